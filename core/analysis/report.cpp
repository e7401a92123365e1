#include "core/analysis/report.h"

#include "core/analysis/verdict.h"
#include "core/domain/error.h"
#include "core/domain/in_english.h"

#include <QDir>
#include <algorithm>

namespace traitmark {
namespace {

using Cells = std::vector<ReportCell>;

QString nameOf(Statistic statistic)
{
    const std::array names{Tr::tr("QWK"),      Tr::tr("Correlation"), Tr::tr("Kappa"),
                           Tr::tr("Exact, %"), Tr::tr("Adjacent, %"), Tr::tr("SMD"),
                           Tr::tr("RMSE"),     Tr::tr("R²")};
    return names[static_cast<std::size_t>(statistic)];
}

FigureCell cellOf(const Agreement& agreement, Statistic statistic)
{
    const bool percent = statistic == Statistic::Exact || statistic == Statistic::Adjacent;
    return {agreement[statistic], percent ? 1 : 3};
}

ReportCell countOf(std::size_t count)
{
    return static_cast<double>(count);
}

ReportTable qwkTable(const Study& study, ReportTable table, std::span<const QwkRow> rows)
{
    for (const QwkRow& row : rows) {
        Cells& cells = table.rows.emplace_back(1, row.name);
        for (const auto& [name, figure] : qwkSeries(study, row)) {
            cells.emplace_back(FigureCell{figure, 3, true});
            if (table.rows.size() == 1)
                table.header << name;
        }
    }
    return table;
}

ReportTable confusionTable(const Study& study, const TraitStudy& trait)
{
    ReportTable table{
        .header = {study.reference().label(), study.other().label(), Tr::tr("Essays")}};
    const auto counts = trait.confusion();
    for (std::size_t h = 0; h < counts.size(); ++h) {
        for (std::size_t m = 0; m < counts.size(); ++m) {
            if (counts[h][m] > 0) {
                table.rows.push_back(
                    {trait.scale.levels()[h], trait.scale.levels()[m], countOf(counts[h][m])});
            }
        }
    }
    return table;
}

/// Whether the two sides are the first and the second rating, or the only two raters.
bool sidesAreThePeople(const Study& study)
{
    return std::ranges::all_of(
        study.traits, [](const TraitStudy& trait) { return trait.people == trait.agreement; });
}

} // namespace

QString comparisonTitle(const Study& study)
{
    return Tr::tr("%1 against %2").arg(study.other().label(), study.reference().label());
}

std::vector<std::pair<QString, Figure>> qwkSeries(const Study& study, const QwkRow& row)
{
    std::vector<std::pair<QString, Figure>> series{{study.other().label(), row.compared}};
    for (std::size_t i = 0; i < study.otherModels.size(); ++i)
        series.emplace_back(study.evidence->sources[study.otherModels[i]].label(),
                            row.otherModels[i]);
    if (!sidesAreThePeople(study))
        series.emplace_back(Tr::tr("Between two raters"), row.people);
    series.emplace_back(Tr::tr("Word count alone"), row.wordCount);
    return series;
}

QString raterLabel(const Study& study, const TraitStudy& trait, const RaterFigures& rater)
{
    const QString name = study.evidence->sources[rater.rater].label();
    return trait.raters.panels > 1 && rater.severity.value
               ? Tr::tr("%1 (panel %2)").arg(name, textOf(countOf(rater.panel + 1)))
               : name;
}

ReportTable verdictTable(const Study& study)
{
    ReportTable table{Tr::tr("Verdict"),
                      Tr::tr("The usual acceptance rule: QWK and correlation at least 0.70 and at "
                             "most 0.10 under those of two raters; SMD within ±0.15, and within "
                             "±0.10 for each group."),
                      {Tr::tr("Trait"), Tr::tr("Essays"), Tr::tr("Verdict"), Tr::tr("Why")}};
    for (const TraitStudy& trait : study.traits) {
        const TraitVerdict verdict = verdictOn(study, trait);
        table.rows.push_back(
            {trait.name, countOf(trait.agreement.n()), verdict.headline(), verdict.reasons});
    }
    return table;
}

ReportTable traitQwkTable(const Study& study)
{
    const auto rows =
        study.traits | std::views::transform(&TraitStudy::qwk) | std::ranges::to<std::vector>();
    return qwkTable(study,
                    {Tr::tr("QWK by trait"),
                     Tr::tr("Quadratic weighted kappa, with its 95% interval: 1 is perfect "
                            "agreement and 0 is chance."),
                     {Tr::tr("Trait")}},
                    rows);
}

ReportTable promptTable(const Study& study, const TraitStudy& trait)
{
    return qwkTable(study, {Tr::tr("QWK by prompt"), {}, {Tr::tr("Prompt")}}, trait.prompts);
}

ReportTable statisticsTable(const Study& study, const TraitStudy& trait)
{
    ReportTable table{Tr::tr("Statistics"),
                      Tr::tr("With 95% intervals. Degradation is the model's figure minus the "
                             "second rater's, both against the first rating of the same essays."),
                      {Tr::tr("Statistic"), study.other().label()}};
    std::vector columns{&trait.agreement};
    const bool ratedTwice =
        std::ranges::any_of(study.traits, [](const TraitStudy& any) { return any.people.n() > 0; });
    if (ratedTwice && !sidesAreThePeople(study)) {
        columns.push_back(&trait.people);
        table.header << Tr::tr("Between two raters");
    }
    if (ratedTwice && study.judgesModel()) {
        columns.push_back(&trait.degradation);
        table.header << Tr::tr("Degradation");
    } else {
        table.note = Tr::tr("With 95% intervals.");
    }
    const auto betweenLevels = [&](const ComparedEssay& essay) {
        return !trait.scale.indexOf(essay.scores.reference) ||
               !trait.scale.indexOf(essay.scores.other);
    };
    if (std::ranges::any_of(trait.essays, betweenLevels)) {
        table.note += ' ' + Tr::tr("For kappa, exact, adjacent and the heat map, a score between "
                                   "levels counts at the nearest, and half way goes up.");
    }
    table.rows.push_back({Tr::tr("Essays")});
    for (const Agreement* column : columns)
        table.rows.back().push_back(countOf(column->n()));
    for (const Statistic statistic : allStatistics) {
        table.rows.push_back({nameOf(statistic)});
        for (const Agreement* column : columns)
            table.rows.back().emplace_back(cellOf(*column, statistic));
    }
    const auto addFigure = [&](const QString& name, const Figure& figure, std::size_t column) {
        Cells& cells = table.rows.emplace_back(table.header.size());
        cells[0] = name;
        cells[column] = FigureCell{figure, 3, figure.n != columns[column - 1]->n()};
    };
    if (study.judgesModel())
        addFigure(Tr::tr("PRMSE"), trait.trueScores.prmse, 1);
    addFigure(Tr::tr("QWK of word count"), trait.qwk.wordCount, 1);
    if (ratedTwice)
        addFigure(Tr::tr("Krippendorff's alpha"), trait.alpha, sidesAreThePeople(study) ? 1 : 2);
    return table;
}

ReportTable scoresTable(const Study& study, const TraitStudy& trait)
{
    ReportTable table{
        Tr::tr("Scores"),
        {},
        {Tr::tr("Given by"), Tr::tr("Mean"), Tr::tr("SD"), Tr::tr("Lowest"), Tr::tr("Highest")}};
    const std::array labels{study.reference().label(), study.other().label()};
    for (std::size_t side = 0; side < 2 && !trait.essays.empty(); ++side) {
        const Summary& summary = trait.summaries[side];
        table.rows.push_back({labels[side], summary.mean, summary.sd, summary.min, summary.max});
    }
    return table;
}

ReportTable groupTable(const Study& study, const TraitStudy& trait)
{
    ReportTable table{
        Tr::tr("Fairness by %1").arg(study.plan.groupBy),
        Tr::tr("SMD is how far the two sides differ within a group, in standard deviations. DSM is "
               "what is left once their difference over all essays is taken out; below zero, the "
               "group loses by it. Groups of under %L1 are held back, and a verdict takes %L2.")
            .arg(GroupStudy::fewestShown)
            .arg(acceptance::fewestInGroup),
        {Tr::tr("Group"), Tr::tr("Essays"), nameOf(Statistic::Qwk), nameOf(Statistic::Smd),
         Tr::tr("DSM"), Tr::tr("Verdict")}};
    for (const GroupStudy& group : trait.groups) {
        table.rows.push_back({group.label(), countOf(group.agreement.n()),
                              cellOf(group.agreement, Statistic::Qwk),
                              cellOf(group.agreement, Statistic::Smd), FigureCell{group.dsm},
                              study.sidesOverlap() ? TraitVerdict().headline()
                                                   : TraitVerdict{outcomeOf(group)}.headline()});
    }
    return table;
}

ReportTable raterTable(const Study& study, const TraitStudy& trait)
{
    ReportTable table{Tr::tr("Raters"),
                      Tr::tr("Severity is how many points lower than the average rater someone "
                             "puts the same essay. Drift is how much it rose from their first "
                             "shared essay to their last."),
                      {Tr::tr("Rater"), Tr::tr("Ratings"), Tr::tr("Mean"), Tr::tr("Shared"),
                       Tr::tr("Severity"), Tr::tr("Drift")}};
    if (trait.raters.panels > 1) {
        table.note += ' ' + Tr::tr("Raters of different panels share no essays, so their "
                                   "severities cannot be compared.");
    }
    for (const RaterFigures& rater : trait.raters.raters) {
        table.rows.push_back({raterLabel(study, trait, rater), countOf(rater.ratings), rater.mean,
                              countOf(rater.severity.n), FigureCell{rater.severity},
                              FigureCell{rater.drift}});
    }
    return table;
}

ReportTable raterPairTable(const Study& study, const TraitStudy& trait)
{
    ReportTable table{Tr::tr("Rater by rater"),
                      Tr::tr("QWK on the essays that two raters share."),
                      {Tr::tr("Rater"), Tr::tr("Other rater"), Tr::tr("Essays"), Tr::tr("QWK")}};
    const auto& sources = study.evidence->sources;
    for (const RaterPair& pair : trait.raters.pairs) {
        table.rows.push_back({sources[pair.first].label(), sources[pair.second].label(),
                              countOf(pair.qwk.n), FigureCell{pair.qwk}});
    }
    return table;
}

ReportTable essayTable(const Study& study, std::span<const ComparedEssay> essays)
{
    const Evidence& evidence = *study.evidence;
    ReportTable table{.header = {Tr::tr("Essay"), study.reference().label(), study.other().label(),
                                 Tr::tr("Difference")}};
    if (evidence.prompts.size() > 1)
        table.header << Tr::tr("Prompt");
    for (const auto& [essay, scores] : essays) {
        table.rows.push_back({evidence.essays[essay].id, scores.reference, scores.other,
                              scores.other - scores.reference});
        if (evidence.prompts.size() > 1)
            table.rows.back().emplace_back(evidence.prompts[evidence.essays[essay].prompt]);
    }
    return table;
}

ReportTable disagreementTable(const Study& study, const TraitStudy& trait, std::size_t count)
{
    std::vector<ComparedEssay> essays;
    for (const ComparedEssay& essay : trait.essays) {
        if (essays.size() < count &&
            trait.scale.nearest(essay.scores.reference) != trait.scale.nearest(essay.scores.other))
            essays.push_back(essay);
    }
    ReportTable table = essayTable(study, essays);
    table.title = Tr::tr("Largest disagreements");
    return table;
}

void writeReportTables(const Study& study, const QString& folder)
{
    if (!QDir().mkpath(folder))
        throw Error(Tr::tr("Could not make the folder %1.").arg(folder));
    const InEnglish english;
    const auto write = [&](const QString& name, const ReportTable& table) {
        writeTable(QDir(folder).filePath(name + ".csv"), spreadOut(table));
    };
    const auto writeForAllTraits = [&](const QString& name, const auto& tableOf) {
        ReportTable all{.header = {Tr::tr("Trait")}};
        for (const TraitStudy& trait : study.traits) {
            ReportTable table = tableOf(study, trait);
            if (table.header.size() >= all.header.size())
                all.header = QStringList(Tr::tr("Trait")) + table.header;
            for (Cells& row : table.rows) {
                row.insert(row.begin(), trait.name);
                all.rows.push_back(std::move(row));
            }
        }
        write(name, all);
    };
    write("verdicts", verdictTable(study));
    write("qwk-by-trait", traitQwkTable(study));
    writeForAllTraits("qwk-by-prompt", promptTable);
    writeForAllTraits("statistics", statisticsTable);
    writeForAllTraits("scores", scoresTable);
    writeForAllTraits("confusion", confusionTable);
    writeForAllTraits("groups", groupTable);
    writeForAllTraits("raters", raterTable);
    writeForAllTraits("rater-by-rater", raterPairTable);
    writeForAllTraits("essays", [](const Study& whole, const TraitStudy& trait) {
        return essayTable(whole, trait.essays);
    });
}

} // namespace traitmark
