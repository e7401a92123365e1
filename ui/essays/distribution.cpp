#include "ui/essays/distribution.h"

#include "ui/charts/chart.h"
#include "ui/shared/direction.h"
#include "ui/shared/level_text.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <numeric>

namespace traitmark {

namespace {

/// A mean of raters' scores counts at the nearest level.
std::size_t indexOf(const Scale& scale, const Standing& standing)
{
    return *scale.indexOf(scale.nearest(standing.level));
}

void draw(Chart& chart, const Colours& theme, const Scale& scale, const QVector<double>& counts,
          std::optional<std::size_t> own)
{
    QVector<double> places(counts.size());
    std::iota(places.begin(), places.end(), 0);
    QColor others = theme.accent;
    others.setAlphaF(0.3F);
    chart.addBars(places, counts, others);
    if (own)
        chart.addBars({places[*own]}, {counts[*own]}, theme.accent);

    const std::size_t every = (scale.size() + 11) / 12;
    QStringList labels;
    for (std::size_t index = 0; index < scale.size(); ++index) {
        labels.append(index % every == 0 ? numberText(scale.levels()[index]) : QString());
        if (every > 1 || counts[index] == 0)
            continue;
        auto* count = new QCPItemText(&chart);
        count->position->setCoords(places[index], counts[index]);
        count->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        count->setText(numberText(counts[index]));
        count->setColor(theme.muted);
        count->setClipToAxisRect(false);
    }
    Chart::setCategories(chart.xAxis, labels);
    chart.xAxis->setRangeReversed(QGuiApplication::isRightToLeft());
    chart.yAxis->setRange(0, std::max(1.0, std::ranges::max(counts)) * 1.45);
}

} // namespace

Distribution::Distribution()
    : m_title(makeLabel({}, TextStyle::Strong)), m_detail(makeLabel({}, TextStyle::Caption)),
      m_chart(new Chart(tr("Distribution of the class")))
{
    setRole(this, "card");
    m_chart->setObjectName("distribution");
    m_chart->yAxis->setVisible(false);
    m_chart->axisRect()->setMinimumMargins({});
    m_chart->xAxis->setTickLabelPadding(2);

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(m_title);
    words->addWidget(m_detail);
    words->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(gap::medium, 6, gap::medium, 6);
    layout->addLayout(words, 2);
    layout->addWidget(m_chart, 3);
}

void Distribution::count(const Trait& trait, std::span<const EssayRow> rows,
                         const std::function<bool(const EssayRow&)>& counted)
{
    m_trait = trait;
    m_counts = QVector<double>(trait.scale.size());
    double sum = 0;
    int scored = 0;
    for (const EssayRow& row : rows) {
        if (const auto standing = counted(row) ? row.standing(trait.name) : std::nullopt) {
            ++m_counts[indexOf(trait.scale, *standing)];
            ++scored;
            sum += standing->level;
        }
    }
    m_title->setText(tr("%1 across the class").arg(embedded(traitTitle(trait.name))));
    m_detail->setText(
        scored == 0
            ? tr("No essay shown has a score for it.")
            : tr("%Ln essay(s), average %1", nullptr, scored).arg(numberText(sum / scored, 1)));
    m_chart->setFixedHeight(fontMetrics().height() * 9 / 2);
    m_chart->setAccessibleDescription(m_detail->text());
    m_chart->setTips([trait, counts = m_counts](QPointF place) {
        const int index = qRound(place.x());
        if (index < 0 || index >= counts.size())
            return QString();
        return tr("%Ln essay(s) at %1", nullptr, qRound(counts[index]))
            .arg(levelText(trait, trait.scale.levels()[index]));
    });
}

void Distribution::pickOut(const EssayRow* row)
{
    if (m_counts.isEmpty())
        return;
    std::optional<std::size_t> own;
    if (const auto standing = row ? row->standing(m_trait.name) : std::nullopt)
        own = indexOf(m_trait.scale, *standing);
    m_chart->setDrawing(
        [scale = m_trait.scale, counts = m_counts, own](Chart& chart, const Colours& theme) {
            draw(chart, theme, scale, counts, own);
        });
}

} // namespace traitmark
