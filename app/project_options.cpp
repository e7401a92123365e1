#include "app/project_options.h"

#include "core/store/assignments.h"

namespace traitmark {
namespace {

QString titlesOf(const std::vector<Assignment>& assignments)
{
    QString lines;
    for (const Assignment& assignment : assignments)
        lines += QString("\n  #%1  %2").arg(assignment.key).arg(assignment.title);
    return lines;
}

} // namespace

void declareAssignment(QCommandLineParser& parser)
{
    parser.addOption({"assignment",
                      Tr::tr("Which of the project's assignments, by its title or as #NUMBER."),
                      "TITLE"});
}

std::optional<Assignment> findAssignment(ProjectThread& store, const QString& title)
{
    std::vector<Assignment> found = store.call(listAssignments);
    std::erase_if(found, [&](const Assignment& assignment) {
        return !title.isEmpty() && title.compare(assignment.title, Qt::CaseInsensitive) != 0 &&
               title != QString("#%1").arg(assignment.key);
    });
    if (found.size() > 1)
        throw Error(Tr::tr("Choose one of these with --assignment:") + titlesOf(found));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Assignment requireAssignment(ProjectThread& store, const QString& title)
{
    if (const auto assignment = findAssignment(store, title))
        return *assignment;
    const std::vector<Assignment> all = store.call(listAssignments);
    if (all.empty())
        throw Error(Tr::tr("%1 has no essays yet. Add some with import.").arg(store.path()));
    throw Error(Tr::tr("%1 has no assignment \"%2\". It has:").arg(store.path(), title) +
                titlesOf(all));
}

} // namespace traitmark
