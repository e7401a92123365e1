#include "app/commands.h"
#include "core/analysis/report.h"
#include "core/analysis/report_json.h"
#include "core/analysis/table_evidence.h"
#include "core/analysis/verdict.h"
#include "core/formats/numbers.h"

#include <QJsonDocument>

namespace traitmark {
namespace {

void declare(QCommandLineParser& parser)
{
    parser.addPositionalArgument("TABLE", Tr::tr("CSV, TSV or .xlsx, with a row for each essay."));
    parser.addOptions({
        {"human", Tr::tr("A column of human ratings. May repeat; the first is the reference."),
         "COLUMN"},
        {"model", Tr::tr("The model's column. Without it, two humans are compared."), "COLUMN"},
        {"group", Tr::tr("Check fairness by the groups of this column."), "COLUMN"},
        {"step", Tr::tr("The distance between levels: 1, or 0.5 where there are half points."),
         "N"},
        {"min", Tr::tr("The lowest level. Ratings under it are refused."), "N"},
        {"max", Tr::tr("The highest level. Ratings over it are refused."), "N"},
        {"json", Tr::tr("Print every figure as JSON.")},
    });
}

std::optional<double> numberOption(const QCommandLineParser& parser, const QString& name)
{
    if (!parser.isSet(name))
        return std::nullopt;
    if (const auto number = parseNumber(parser.value(name)))
        return number;
    throw Error(Tr::tr("--%1 takes a number, not “%2”.").arg(name, parser.value(name)));
}

ScoreColumns columnsOf(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().isEmpty() || !parser.isSet("human"))
        throw Error(Tr::tr("Name a table and its --human column. See traitmark agreement --help."));
    for (const char* name : {"model", "group"}) {
        if (parser.values(name).size() > 1)
            throw Error(Tr::tr("--%1 takes one column. Run once for each.").arg(name));
    }
    // In `--human a b`, the parser takes b for an argument.
    ScoreColumns columns{parser.values("human") + parser.positionalArguments().mid(1),
                         parser.value("model"),
                         parser.value("group"),
                         numberOption(parser, "step"),
                         numberOption(parser, "min"),
                         numberOption(parser, "max")};
    if (columns.step && *columns.step <= 0)
        throw Error(Tr::tr("--step must be greater than 0."));
    if (columns.min && columns.max && *columns.min >= *columns.max)
        throw Error(Tr::tr("--min must be less than --max."));
    return columns;
}

QString readableReport(const Study& study, const TraitStudy& trait)
{
    const TraitVerdict verdict = verdictOn(study, trait);
    QStringList opening{Tr::tr("%1, on levels %2 apart")
                            .arg(comparisonTitle(study), formatNumber(*trait.scale.step())),
                        verdict.headline() + ". " + verdict.reasons};
    QStringList parts{(opening + study.notes()).join('\n') + '\n'};
    std::vector tables{statisticsTable(study, trait), scoresTable(study, trait),
                       groupTable(study, trait)};
    if (trait.raters.raters.size() > 2) {
        ReportTable raters = raterTable(study, trait);
        raters.header.removeLast(); // A table has no times, and so no drift.
        for (auto& row : raters.rows)
            row.pop_back();
        tables.insert(tables.end(), {raters, raterPairTable(study, trait)});
    }
    tables.push_back(disagreementTable(study, trait, 5));
    for (const ReportTable& table : tables) {
        if (!table.rows.empty())
            parts << plainText(table);
    }
    return parts.join('\n') + '\n' + Tr::tr("In brackets: 95% intervals.") + '\n';
}

ExitCode run(const QCommandLineParser& parser)
{
    const ScoreColumns columns = columnsOf(parser);
    QStringList expected = columns.humans + QStringList{columns.model, columns.group};
    expected.removeAll(QString());
    TableEvidence read = evidenceOf(readTable(parser.positionalArguments()[0], expected), columns);
    const Study study =
        studyAgreement(std::make_shared<Evidence>(std::move(read.evidence)), read.plan);
    const TraitStudy& trait = study.traits.front();
    print(parser.isSet("json") ? QJsonDocument(reportAsJson(study, trait)).toJson()
                               : readableReport(study, trait).toUtf8());
    return tellProblems(read.problems);
}

} // namespace

Command agreementCommand()
{
    return {"agreement", Tr::tr("Measure how well the columns of a table of scores agree."),
            declare, run};
}

} // namespace traitmark
