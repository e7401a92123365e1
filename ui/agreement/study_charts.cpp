#include "ui/agreement/study_charts.h"

#include "core/analysis/report.h"
#include "core/analysis/verdict.h"
#include "core/domain/error.h"
#include "ui/agreement/plots.h"
#include "ui/charts/chart.h"
#include "ui/shared/level_text.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

namespace traitmark {
namespace {

Chart* qwkChart(const Study& study, const QString& title, std::span<const QwkRow> rows)
{
    if (rows.empty())
        return nullptr;
    IntervalPlot plot{.title = title,
                      .axis = Tr::tr("QWK and its 95% interval; the rule asks for 0.70"),
                      .limits = {acceptance::leastQwk},
                      .range = {0, 1}};
    for (const QwkRow& row : rows) {
        plot.rows << row.name;
        const auto figures = qwkSeries(study, row);
        plot.series.resize(figures.size());
        for (std::size_t i = 0; i < figures.size(); ++i) {
            plot.series[i].name = figures[i].first;
            plot.series[i].figures.push_back(figures[i].second);
        }
    }
    return makeChart(std::move(plot));
}

QStringList levelNames(const Scale& scale)
{
    QStringList names;
    for (const double level : scale.levels())
        names << numberText(level);
    return names;
}

QString nameOf(const Study& study, const RaterFigures& rater)
{
    return study.evidence->sources[rater.rater].label();
}

} // namespace

Chart* traitQwkChart(const Study& study)
{
    auto rows =
        study.traits | std::views::transform(&TraitStudy::qwk) | std::ranges::to<std::vector>();
    for (QwkRow& row : rows)
        row.name = traitTitle(row.name);
    return qwkChart(study, Tr::tr("QWK by trait"), rows);
}

Chart* promptQwkChart(const Study& study, const TraitStudy& trait)
{
    return qwkChart(study, Tr::tr("QWK by prompt"), trait.prompts);
}

Chart* confusionChart(const Study& study, const TraitStudy& trait,
                      const std::function<void(std::size_t, std::size_t)>& clicked)
{
    if (trait.essays.empty())
        return nullptr;
    HeatMap map{Tr::tr("Level by level"), study.reference().label(), study.other().label(),
                levelNames(trait.scale)};
    const auto counts = trait.confusion();
    const double most = std::ranges::max(counts | std::views::join);
    for (std::size_t row = 0; row < counts.size(); ++row) {
        for (std::size_t column = 0; column < counts.size(); ++column) {
            if (const int count = counts[row][column]; count > 0) {
                map.cells.push_back({row, column, std::sqrt(count / most), numberText(count),
                                     Tr::tr("%1: %2\n%3: %4\nEssays: %5")
                                         .arg(map.rowAxis, map.labels[row], map.columnAxis,
                                              map.labels[column], numberText(count))});
            }
        }
    }
    return makeChart(std::move(map), clicked);
}

Chart* distributionChart(const Study& study, const TraitStudy& trait)
{
    if (trait.essays.empty())
        return nullptr;
    const QStringList levels = levelNames(trait.scale);
    const std::array names{study.reference().label(), study.other().label()};
    std::array counts{QVector<double>(levels.size()), QVector<double>(levels.size())};
    for (const ComparedEssay& essay : trait.essays) {
        counts[0][levelIndex(trait.scale, essay.scores.reference)] += 1;
        counts[1][levelIndex(trait.scale, essay.scores.other)] += 1;
    }
    auto* chart = new Chart(Tr::tr("Essays at each level"));
    putLegendAbove(*chart, 2);
    labelAxis(*chart, Qt::Horizontal, levels, 12);
    const double most = std::max(std::ranges::max(counts[0]), std::ranges::max(counts[1]));
    chart->yAxis->setRange(0, 1.08 * most);
    const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    wholeNumbers->setTickCount(3);
    chart->yAxis->setTicker(wholeNumbers);
    chart->setDrawing([=](Chart& on, const Colours& theme) {
        for (std::size_t side = 0; side < 2; ++side) {
            QVector<double> places(levels.size());
            std::iota(places.begin(), places.end(), side == 0 ? -0.2 : 0.2);
            QCPBars* bars = on.addBars(places, counts[side], side ? seriesColour(0) : theme.muted);
            bars->setWidth(0.38);
            bars->setName(names[side]);
        }
    });
    chart->setTips([=](QPointF place) {
        const int level = qRound(place.x());
        if (level < 0 || level >= levels.size())
            return QString();
        return Tr::tr("Essays at level %1\n%2: %3\n%4: %5")
            .arg(levels[level], names[0], numberText(counts[0][level]), names[1],
                 numberText(counts[1][level]));
    });
    return chart;
}

Chart* raterMatrixChart(const Study& study, const TraitStudy& trait)
{
    if (trait.raters.pairs.empty())
        return nullptr;
    HeatMap map{.title = Tr::tr("QWK, rater by rater"),
                .columnAxis = Tr::tr("A stronger colour is a higher QWK")};
    std::map<std::size_t, std::size_t> places;
    for (const RaterFigures& rater : trait.raters.raters) {
        places[rater.rater] = map.labels.size();
        map.labels << nameOf(study, rater);
    }
    for (const RaterPair& pair : trait.raters.pairs) {
        const std::size_t a = places[pair.first];
        const std::size_t b = places[pair.second];
        const QString tip =
            Tr::tr("%1 and %2\nQWK: %3")
                .arg(map.labels[a], map.labels[b], textOf(FigureCell{pair.qwk, 3, true}));
        const QString text = pair.qwk.value ? QLocale().toString(*pair.qwk.value, 'f', 2) : "–";
        const double shade = std::max(pair.qwk.value.value_or(0), 0.0);
        map.cells.insert(map.cells.end(), {{a, b, shade, text, tip}, {b, a, shade, text, tip}});
    }
    const auto raters = static_cast<int>(map.labels.size());
    Chart* chart = makeChart(std::move(map));
    chart->yAxis->setRangeReversed(true);
    chart->setMinimumHeight(chart->fontMetrics().height() * std::clamp(8 + raters, 16, 36));
    return chart;
}

Chart* severityChart(const Study& study, const TraitStudy& trait)
{
    if (trait.raters.pairs.empty())
        return nullptr;
    const double step = (trait.scale.max() - trait.scale.min()) / (trait.scale.size() - 1.0);
    IntervalPlot plot{.title = Tr::tr("Severity"),
                      .axis = Tr::tr("Points: lenient to the left, harsh to the right"),
                      .series = {{Tr::tr("Severity")}},
                      .limits = {0},
                      .range = {-step / 2, step / 2}};
    for (const RaterFigures& rater : trait.raters.raters) {
        plot.rows << raterLabel(study, trait, rater);
        plot.series[0].figures.push_back(rater.severity);
    }
    return makeChart(std::move(plot));
}

Chart* driftChart(const Study& study, const TraitStudy& trait)
{
    std::vector<std::pair<QString, RaterFigures>> raters;
    for (const RaterFigures& rater : trait.raters.raters) {
        if (!rater.course.empty())
            raters.emplace_back(nameOf(study, rater), rater);
    }
    if (raters.empty())
        return nullptr;
    // The surest drifts get a colour and a name; more than a few would be a tangle.
    constexpr std::size_t mostNamed = 6;
    std::ranges::stable_sort(raters, std::greater(), [](const auto& rater) {
        const Interval interval = rater.second.drift.interval.value_or(Interval());
        return std::max(interval.low, -interval.high);
    });
    const auto placeOf = [](std::size_t run, const RaterFigures& rater) {
        return QPointF(100 * (run + 0.5) / rater.course.size(), rater.course[run]);
    };
    auto* chart = new Chart(Tr::tr("Drift"));
    chart->setMinimumHeight(chart->fontMetrics().height() * 16);
    putLegendAbove(*chart, mostNamed);
    chart->xAxis->setLabel(Tr::tr("Share of each rater's work done, %"));
    chart->yAxis->setLabel(Tr::tr("Severity"));
    chart->setDrawing([=](Chart& on, const Colours& theme) {
        for (std::size_t i = 0; i < raters.size(); ++i) {
            QCPGraph* line = on.addGraph();
            line->setName(raters[i].first);
            line->setPen(i < mostNamed ? QPen(seriesColour(i), 2) : QPen(theme.border));
            line->setScatterStyle({QCPScatterStyle::ssDisc, i < mostNamed ? 5.0 : 3.0});
            for (std::size_t run = 0; run < raters[i].second.course.size(); ++run)
                line->addData(placeOf(run, raters[i].second).x(), raters[i].second.course[run]);
            if (i >= mostNamed) {
                line->removeFromLegend();
                line->setLayer("grid");
            }
        }
        on.yAxis->rescale();
        on.yAxis->setRange(on.yAxis->range().expanded({-0.25, 0.25}));
        on.yAxis->scaleRange(1.1);
        on.xAxis->setRange(0, 100);
    });
    chart->setTips([=](QPointF place) {
        const auto& [name, rater] = std::ranges::min(raters, {}, [&](const auto& entry) {
            const std::vector<double>& course = entry.second.course;
            const double run = std::clamp(place.x(), 0.0, 99.0) / 100 * course.size();
            return std::abs(course[static_cast<std::size_t>(run)] - place.y());
        });
        return Tr::tr("%1\nDrift: %2").arg(name, textOf(FigureCell{rater.drift, 3, true}));
    });
    return chart;
}

Chart* fairnessChart(const Study& study, const TraitStudy& trait)
{
    IntervalPlot plot{.title = Tr::tr("Differences by %1").arg(study.plan.groupBy),
                      .axis = Tr::tr("Standard deviations; the rule allows ±0.10"),
                      .series = {{Tr::tr("SMD")}, {Tr::tr("DSM")}},
                      .limits = {-acceptance::mostSmdInGroup, acceptance::mostSmdInGroup},
                      .range = {-0.3, 0.3}};
    for (const GroupStudy& group : trait.groups) {
        if (group.agreement.n() < GroupStudy::fewestShown)
            continue;
        plot.rows << group.label();
        plot.series[0].figures.push_back(group.agreement[Statistic::Smd]);
        plot.series[1].figures.push_back(group.dsm);
    }
    return plot.rows.isEmpty() ? nullptr : makeChart(std::move(plot));
}

} // namespace traitmark
