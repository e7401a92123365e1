#include "core/workflow/prompt_import.h"

#include "core/formats/essay_reader.h"
#include "core/formats/table.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"

#include <QCollator>
#include <QSet>

namespace traitmark {
namespace {

const QStringList promptTextHeaders{"prompt text", "prompt"};
const QStringList promptIdHeaders{"prompt id", "prompt name", "essay set"};

/// A longer cell is cut short in an assignment's title.
constexpr qsizetype titleLength = 60;

QString cellOf(const Essay& essay, const QStringList& headers)
{
    for (const QString& wanted : headers) {
        for (const auto& [header, cell] : essay.attributes) {
            if (headerKey(header) == headerKey(wanted))
                return cell;
        }
    }
    return {};
}

/// The same for cells that differ only as people type them.
QString keyOf(const QString& cell)
{
    return cell.simplified().toCaseFolded();
}

/// The assignment for essays like this one. Which cell an assignment was made for is kept with it,
/// so that importing again finds it after its title or prompt has been edited.
qint64 assignmentFor(Project& project, const Division& division, const Essay& essay)
{
    const QString setting = "divided/cell";
    const QString cell = cellOf(essay, {division.column}).simplified();
    const QByteArray origin = digestOf(division.pattern.title + '\n' + keyOf(cell));
    for (const Assignment& assignment : listAssignments(project)) {
        if (loadSetting(project, assignment.key, setting) == origin)
            return assignment.key;
    }
    Assignment made = division.pattern;
    made.title += ": " + (cell.size() > titleLength ? cell.first(titleLength) + u'…' : cell);
    // A column `prompt` may only number them.
    const QString prompt = cellOf(essay, promptTextHeaders);
    if (std::ranges::any_of(prompt, [](QChar character) { return character.isLetter(); }))
        made.prompt = prompt;
    project.write([&] {
        made.key = addAssignment(project, made);
        saveSetting(project, made.key, setting, origin);
        if (division.carries != 0)
            setCarriedStandards(project, made.key, {division.carries});
    });
    return made.key;
}

template <class Item>
void append(std::vector<Item>& all, std::vector<Item> more)
{
    std::ranges::move(more, std::back_inserter(all));
}

} // namespace

std::optional<PromptColumn> findPromptColumn(const QStringList& inputs)
try {
    if (inputs.size() != 1 || !isTableName(inputs.front()))
        return std::nullopt;
    const Table table = readTable(inputs.front(), essayTableHeaders());
    const auto column = table.find(promptIdHeaders + promptTextHeaders);
    if (!column)
        return std::nullopt;
    QSet<QString> prompts;
    for (const Row& row : table.rows)
        prompts.insert(keyOf(row.cells[*column]));
    prompts.remove({});
    if (prompts.size() < 2)
        return std::nullopt;
    return PromptColumn{table.header[*column], int(prompts.size())};
} catch (const Error&) {
    return std::nullopt;
}

ImportResult importByPrompt(ProjectThread& store, const Division& division,
                            const QStringList& inputs, const QString& className,
                            const Progress& progress)
{
    EssayBatch read = readEssays(inputs, progress);
    ImportResult result{.problems = std::move(read.problems)};
    QHash<QString, std::vector<Essay>> byPrompt;
    for (Essay& essay : read.essays)
        byPrompt[keyOf(cellOf(essay, {division.column}))].push_back(std::move(essay));
    const std::vector<Essay> unplaced = byPrompt.take({});
    if (byPrompt.isEmpty() && !unplaced.empty())
        throw Error(Tr::tr("No essay has anything in a column \"%1\".").arg(division.column));
    for (const Essay& essay : unplaced)
        result.problems.push_back({essay.id, Tr::tr("Its \"%1\" is empty.").arg(division.column)});

    QCollator order(QLocale::English);
    order.setNumericMode(true);
    QStringList prompts = byPrompt.keys();
    std::ranges::sort(prompts, order);
    for (std::size_t done = 0; const QString& prompt : prompts) {
        progress.report(Stage::Writing, done++, prompts.size());
        std::vector<Essay> essays = byPrompt.take(prompt);
        const qint64 assignment = store.call(
            [&](Project& project) { return assignmentFor(project, division, essays.front()); });
        ImportResult part = importEssays(store, assignment, std::move(essays), className);
        result.unchanged += part.unchanged;
        append(result.added, std::move(part.added));
        append(result.resubmissions, std::move(part.resubmissions));
    }
    return result;
}

} // namespace traitmark
