#include "ui/models/learning_charts.h"

#include "core/library/comparison.h"
#include "ui/charts/chart.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

namespace traitmark {
namespace {

/// A step's loss is noisy, so each point of a line is the mean of the steps in one such part.
constexpr int partsOfRun = 150;
constexpr std::size_t foldsInLegend = 7;

struct Line {
    QString fold;
    QVector<double> epochs;
    QVector<double> values;
};

Line lossOf(const Trainer::Curve& curve, int epochs)
{
    std::map<int, std::tuple<double, double, int>> parts;
    for (const TrainingPoint& point : curve.points) {
        auto& [at, loss, steps] = parts[static_cast<int>(point.at / epochs * partsOfRun)];
        at = point.at;
        loss += point.loss;
        ++steps;
    }
    Line line{curve.fold};
    for (const auto& [at, loss, steps] : parts | std::views::values) {
        line.epochs << at;
        line.values << loss / steps;
    }
    return line;
}

Line agreementOf(const Trainer::Curve& curve)
{
    Line line{curve.fold};
    for (const TrainingPoint& point : curve.points) {
        if (point.devAgreement) {
            line.epochs << point.at;
            line.values << *point.devAgreement;
        }
    }
    return line;
}

void draw(Chart& chart, const std::vector<Line>& lines, int epochs, bool dotted)
{
    QCPRange range(0, 1);
    bool any = false;
    for (std::size_t index = 0; const Line& line : lines) {
        QCPGraph* graph = chart.addGraph();
        graph->setName(LearningCharts::tr("Fold %1").arg(line.fold));
        graph->setData(line.epochs, line.values);
        const QColor colour = seriesColour(index++);
        graph->setPen(QPen(colour, 2));
        if (dotted)
            graph->setScatterStyle({QCPScatterStyle::ssDisc, colour, 7});
        for (const double value : line.values) {
            if (!std::exchange(any, true))
                range = {value, value};
            range.expand(value);
        }
    }
    const double margin = std::max(0.1 * range.size(), 0.02);
    chart.yAxis->setRange(dotted ? range.lower - margin : 0, range.upper + margin);
    chart.xAxis->setRange(0, epochs * 1.02);
    const auto wholeEpochs = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeEpochs->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    chart.xAxis->setTicker(wholeEpochs);
    chart.legend->setVisible(!dotted && lines.size() > 1 && lines.size() <= foldsInLegend);
}

void showLines(Chart* chart, const std::vector<Line>& lines, int epochs, bool dotted)
{
    chart->setDrawing([=](Chart& self, const Colours&) { draw(self, lines, epochs, dotted); });
    QStringList latest;
    for (const Line& line : lines) {
        if (!line.values.isEmpty())
            latest << qwkText(line.values.last());
    }
    chart->setAccessibleDescription(
        LearningCharts::tr("Latest: %1").arg(QLocale().createSeparatedList(latest)));
}

} // namespace

LearningCharts::LearningCharts(Activity& activity)
    : m_loss(new Chart(tr("Training loss"))), m_agreement(new Chart(tr("Dev QWK")))
{
    m_loss->setObjectName("lossChart");
    m_agreement->setObjectName("agreementChart");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(gap::medium);
    for (Chart* chart : {m_loss, m_agreement}) {
        chart->xAxis->setLabel(tr("Epoch"));
        chart->offerSaving(activity);
        auto* column = new QVBoxLayout;
        column->addWidget(makeLabel(chart->accessibleName(), TextStyle::Strong));
        column->addWidget(chart, 1);
        row->addWidget(makeCard(column), 1);
    }
}

void LearningCharts::showCurves(const std::vector<Trainer::Curve>& curves, int epochs)
{
    std::vector<Line> losses;
    std::vector<Line> agreements;
    for (const Trainer::Curve& curve : curves) {
        losses.push_back(lossOf(curve, epochs));
        agreements.push_back(agreementOf(curve));
    }
    showLines(m_loss, losses, epochs, false);
    showLines(m_agreement, agreements, epochs, true);
}

} // namespace traitmark
