// import_corpora DATA PROJECT [arabic]: makes a project of the ELLIPSE and ASAP corpora, or of
// ZAEBUC, for `traitmark train` and `traitmark evaluate`. docs/accuracy.md and docs/arabic.md
// describe the data folder.

#include "core/domain/error.h"
#include "core/formats/table.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/store/ratings.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <iostream>

using namespace traitmark;

namespace {

/// A table whose cells are read by the names of their columns.
class Sheet : public Table {
public:
    explicit Sheet(const QString& path)
        : Table(readTable(path, {"trait", "essay_id", "prompt_id", "text"}))
    {
    }

    QString cell(const Row& row, const QString& column)
    {
        if (!m_columns.contains(column))
            m_columns[column] = require({column});
        return row.cells[m_columns[column]];
    }

    Trait trait(const Row& row)
    {
        const auto scale = Scale::even(cell(row, "min").toDouble(), cell(row, "max").toDouble(),
                                       cell(row, "step").toDouble());
        if (!scale)
            throw Error(place(row) + ": not a scale.");
        return {cell(row, "trait"), cell(row, "text"), *scale};
    }

private:
    std::map<QString, qsizetype> m_columns;
};

/// Stores an essay with the published score of each of its assignment's traits.
void addRated(Project& project, const Assignment& assignment, const Essay& essay, Sheet& sheet,
              const Row& row)
{
    const qint64 key = addEssays(project, assignment.key, {&essay, 1}).front();
    const qint64 rater = raterNamed(project, assignment.rubric.name + "'s raters");
    std::vector<Rating> ratings;
    for (const Trait& trait : assignment.rubric.traits) {
        if (const QString level = sheet.cell(row, trait.name); !level.isEmpty())
            ratings.push_back({key, trait.name, level.toDouble(), rater});
    }
    addRatings(project, ratings);
}

/// Stores an assignment for each prompt, and gives them by the prompts' ids.
std::map<QString, Assignment> addPrompts(Project& project, const QDir& data, const Rubric& rubric)
{
    std::map<QString, Assignment> assignments;
    for (Sheet prompts(data.filePath("prompts.csv")); const Row& row : prompts.rows) {
        Assignment assignment{0, prompts.cell(row, "text"), prompts.cell(row, "text"), rubric};
        assignment.key = addAssignment(project, assignment);
        assignments[prompts.cell(row, "prompt_id")] = assignment;
    }
    return assignments;
}

void importEllipse(Project& project, const QDir& data)
{
    Rubric rubric{"ELLIPSE"};
    for (Sheet traits(data.filePath("rubric.csv")); const Row& row : traits.rows)
        rubric.traits.push_back(traits.trait(row));

    const auto assignments = addPrompts(project, data, rubric);
    for (Sheet essays(data.filePath("essays.csv")); const Row& row : essays.rows) {
        Essay essay{.id = essays.cell(row, "essay_id"), .text = essays.cell(row, "text")};
        for (const char* column : {"dev", "gender", "grade", "race_ethnicity", "ses"})
            essay.attributes[column] = essays.cell(row, column);
        essay.attributes["ellipse_fold"] = essays.cell(row, "fold");
        addRated(project, assignments.at(essays.cell(row, "prompt_id")), essay, essays, row);
    }
}

/// Undoes what happened to ASAP's texts after they were written, so that no model learns from it:
/// spare and damaged quotes, and masks in the place of names and numbers.
QString repaired(QString text)
{
    if (text.startsWith('"') && text.endsWith('"'))
        text = text.mid(1).chopped(1).replace("\"\"", "\"");
    static const QRegularExpression apostrophe("(?<=\\p{L})\\x{FFFD}(?=(s|t|d|m|ll|re|ve)\\b)");
    text.replace(apostrophe, "'").replace(QChar::ReplacementCharacter, '"');

    static const std::map<QString, QStringList> standIns{
        {"NUM", {"2", "3", "10", "5"}},
        {"PERCENT", {"60%", "25%", "80%"}},
        {"MONEY", {"$20", "$100"}},
        {"TIME", {"noon", "midnight"}},
        {"MONTH", {"may"}}, // The masking took the verb for the month.
        {"DATE", {"Friday", "2005", "summer"}},
        {"LOCATION", {"Canada", "Ohio", "Spain", "Boston"}},
        {"ORGANIZATION", {"Harvard", "Google", "Congress"}},
    };
    static const QStringList names{"Smith", "Lee", "Brown", "Clark", "Davis", "Hill", "Young"};
    static const QRegularExpression mask("@([A-Z]+)(\\d+)");
    for (auto match = mask.match(text); match.hasMatch(); match = mask.match(text)) {
        const auto kind = standIns.find(match.captured(1));
        const QStringList& words = kind == standIns.end() ? names : kind->second;
        text.replace(match.capturedStart(), match.capturedLength(),
                     words[match.captured(2).toInt() % words.size()]);
    }
    return text;
}

void importAsap(Project& project, const QDir& data)
{
    std::map<QString, Rubric> rubrics;
    for (Sheet traits(data.filePath("rubrics.csv")); const Row& row : traits.rows)
        rubrics[traits.cell(row, "prompt_id")].traits.push_back(traits.trait(row));

    std::map<QString, Assignment> assignments;
    for (Sheet prompts(data.filePath("prompts.csv")); const Row& row : prompts.rows) {
        const QString id = prompts.cell(row, "prompt_id");
        Assignment assignment{
            0, "ASAP " + id, prompts.cell(row, "text"), {"ASAP", rubrics[id].traits}};
        assignment.key = addAssignment(project, assignment);
        assignments[id] = assignment;
    }
    for (int fold = 0; fold < 5; ++fold) {
        Sheet essays(data.filePath(QString("fold_%1/total_test.csv").arg(fold)));
        for (const Row& row : essays.rows) {
            const QString id = essays.cell(row, "essay_id");
            const QString prompt = essays.cell(row, "prompt_id");
            const Essay essay{.id = id,
                              .text = repaired(essays.cell(row, "content_text")),
                              .attributes = {{"asap_fold", QString::number(fold)},
                                             {"asap_prompt", prompt},
                                             {"dev", id.toInt() % 5 == 0 ? "1" : "0"}}};
            addRated(project, assignments.at(prompt), essay, essays, row);
        }
    }
}

void importZaebuc(Project& project, const QDir& data)
{
    const Rubric rubric{
        "ZAEBUC", {{"overall", "The level on the CEFR, from A1 to C2.", *Scale::even(1, 6, 1)}}};
    const auto assignments = addPrompts(project, data, rubric);
    int place = 0;
    for (Sheet essays(data.filePath("essays.csv")); const Row& row : essays.rows) {
        const Essay essay{.id = essays.cell(row, "essay_id"),
                          .text = essays.cell(row, "text"),
                          .attributes = {{"zaebuc_fold", QString::number(place++ % 5)}}};
        addRated(project, assignments.at(essays.cell(row, "prompt_id")), essay, essays, row);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    try {
        const bool arabic = argc == 4 && QString(argv[3]) == "arabic";
        if (argc != 3 && !arabic)
            throw Error("Usage: import_corpora DATA PROJECT [arabic]");
        const QDir data(argv[1]);
        Project project(argv[2], Project::Mode::Create);
        project.write([&] {
            if (arabic)
                return importZaebuc(project, data.filePath("zaebuc_ar"));
            importEllipse(project, data.filePath("ellipse"));
            importAsap(project, data.filePath("asap"));
        });
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
