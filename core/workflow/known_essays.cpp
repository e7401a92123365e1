#include "core/workflow/known_essays.h"

#include <algorithm>

namespace traitmark {
namespace {

/// "a/b/c.txt", "b/c.txt" and "c.txt": a zip often wraps the folder that was imported before.
QStringList pathEnds(const QString& id)
{
    QStringList ends{id};
    for (qsizetype slash = id.indexOf('/'); slash >= 0; slash = id.indexOf('/', slash + 1))
        ends << id.mid(slash + 1);
    return ends;
}

/// Empty for an essay without a student.
QString studentTag(const Student& student)
{
    if (!student.id.isEmpty())
        return "id " + student.id;
    return student.name.isEmpty() ? QString() : "name " + student.name.toCaseFolded();
}

bool differ(const Student& a, const Student& b)
{
    if (!a.id.isEmpty() && !b.id.isEmpty())
        return a.id != b.id;
    return !a.name.isEmpty() && !b.name.isEmpty() &&
           a.name.compare(b.name, Qt::CaseInsensitive) != 0;
}

} // namespace

KnownEssays::KnownEssays(std::vector<EssayIdentity> known, QString className)
    : m_known(std::move(known)), m_className(std::move(className))
{
    for (const EssayIdentity& essay : m_known) {
        m_ids.insert(essay.id);
        for (const QString& end : pathEnds(essay.id))
            m_byPathEnd.insert(end, &essay);
        if (const QString tag = studentTag(essay.student); !tag.isEmpty())
            m_byStudent.insert(tag, &essay);
    }
}

std::vector<const EssayIdentity*> KnownEssays::sameFile(const Essay& essay) const
{
    std::vector<const EssayIdentity*> found;
    for (const QString& end : pathEnds(essay.id)) {
        if (end != essay.id && !m_ids.contains(end))
            continue;
        for (const EssayIdentity* known : m_byPathEnd.values(end)) {
            if ((end == essay.id || end == known->id) && !differ(known->student, essay.student))
                found.push_back(known);
        }
    }
    return found;
}

std::vector<const EssayIdentity*> KnownEssays::sameStudent(const Essay& essay) const
{
    const auto found = m_byStudent.values(studentTag(essay.student));
    return {found.begin(), found.end()};
}

bool KnownEssays::claimUnchanged(const Essay& essay)
{
    if (m_known.empty())
        return false;
    const QByteArray digest = digestOf(essay.text);
    const auto claimAmong = [&](const std::vector<const EssayIdentity*>& candidates) {
        const auto same = std::ranges::find_if(candidates, [&](const EssayIdentity* known) {
            return std::ranges::contains(known->digests, digest);
        });
        if (same != candidates.end())
            claim((*same)->key);
        return same != candidates.end();
    };
    return claimAmong(sameFile(essay)) || claimAmong(sameStudent(essay));
}

qint64 KnownEssays::earlierDraftOf(const Essay& essay) const
{
    const auto onlyOne = [&](std::vector<const EssayIdentity*> candidates) {
        std::erase_if(candidates, [&](const EssayIdentity* known) {
            // With no class named, a student's id finds them in any class.
            const bool inClass = known->className == m_className ||
                                 (m_className.isEmpty() && !essay.student.id.isEmpty());
            return !inClass || m_claimed.contains(known->key);
        });
        const auto exact = std::ranges::find(candidates, essay.id, &EssayIdentity::id);
        if (exact != candidates.end())
            return (*exact)->key;
        return candidates.size() == 1 ? candidates.front()->key : 0;
    };
    const qint64 key = onlyOne(sameFile(essay));
    return key != 0 ? key : onlyOne(sameStudent(essay));
}

QString KnownEssays::takeId(const QString& id)
{
    QString free = id;
    if (m_ids.contains(free) && !m_className.isEmpty())
        free = m_className + '/' + id;
    for (int number = 2; m_ids.contains(free); ++number)
        free = QString::number(number) + '/' + id;
    m_ids.insert(free);
    return free;
}

} // namespace traitmark
