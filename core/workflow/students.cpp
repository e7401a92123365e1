#include "core/workflow/students.h"

#include "core/formats/marks_reader.h"
#include "core/store/assignments.h"

#include <QFileInfo>
#include <algorithm>

namespace traitmark {
namespace {

struct Candidate : StudentsEssay {
    qint64 assignmentKey = 0;
    /// The nameKey()s of the student's name, or else the file's, with the surname last and first.
    QStringList names;

    const Student& student() const { return essay.student; }
    bool anonymous() const { return student() == Student(); }
};

QStringList namesOf(const EssayIdentity& essay)
{
    const QString name =
        essay.student == Student() ? QFileInfo(essay.id).completeBaseName() : essay.student.name;
    const QString surnameFirst = name.contains(u',')
                                     ? QString(name).remove(u',')
                                     : name.section(u' ', -1) + name.section(u' ', 0, -2);
    return nameKey(name).isEmpty() ? QStringList()
                                   : QStringList{nameKey(name), nameKey(surnameFirst)};
}

bool sameName(const Candidate& a, const Candidate& b)
{
    // Both turned round would be the same test again; one turned round is Canvas's "lastfirst".
    return !a.names.isEmpty() && !b.names.isEmpty() &&
           (a.names.contains(b.names[0]) || b.names.contains(a.names[0]));
}

bool sameId(const Candidate& a, const Candidate& b)
{
    return !a.student().id.isEmpty() && a.student().id == b.student().id;
}

/// Whether one assignment has this name in this class under two ids.
bool hasNamesake(const Candidate& one, const std::vector<Candidate>& all)
{
    std::map<qint64, QString> ids;
    return std::ranges::any_of(all, [&](const Candidate& other) {
        const QString& id = other.student().id;
        return other.essay.className == one.essay.className && !id.isEmpty() &&
               sameName(one, other) && ids.emplace(other.assignmentKey, id).first->second != id;
    });
}

/// Marks as likely all that leads on from `one`: an id may lead to another spelling of the name,
/// and that to another id.
void follow(Candidate& one, std::vector<Candidate>& all)
{
    one.likely = true;
    if (one.anonymous())
        return;
    const bool nameSuffices = !hasNamesake(one, all);
    for (Candidate& other : all) {
        if (other.likely || other.anonymous())
            continue;
        const bool sameClass = one.essay.className == other.essay.className;
        const bool named = sameName(one, other);
        if (sameId(one, other) ? !sameClass && !named : !(sameClass && named && nameSuffices))
            continue;
        if (other.student() == one.student() && sameClass)
            other.likely = true;
        else
            follow(other, all);
    }
}

bool resembles(const Candidate& known, const Candidate& other)
{
    const auto inFileName = [&](const QString& name) { return other.names[0].contains(name); };
    return sameName(known, other) ||
           (!known.student().name.isEmpty() && other.anonymous() && !other.names.isEmpty() &&
            std::ranges::any_of(known.names, inFileName)) ||
           sameId(known, other);
}

} // namespace

std::vector<StudentsEssay> essaysOfStudent(Project& project, qint64 essay)
{
    std::vector<Candidate> all;
    project.read([&] {
        for (const Assignment& assignment : listAssignments(project))
            for (const EssayIdentity& each : listIdentities(project, assignment.key))
                all.push_back({{each, assignment.title}, assignment.key, namesOf(each)});
    });
    const auto asked =
        std::ranges::find(all, essay, [](const Candidate& each) { return each.essay.key; });
    if (asked == all.end())
        return {};
    follow(*asked, all);

    std::vector<Candidate> likely;
    std::ranges::copy_if(all, std::back_inserter(likely), &Candidate::likely);
    std::vector<StudentsEssay> found;
    for (const Candidate& each : all) {
        const auto resemblesEach = [&](const Candidate& known) { return resembles(known, each); };
        if (each.likely || std::ranges::any_of(likely, resemblesEach))
            found.push_back(each);
    }
    return found;
}

} // namespace traitmark
