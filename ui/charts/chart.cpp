#include "ui/charts/chart.h"

#include "core/formats/files.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

namespace traitmark {

namespace {

void colourAxis(QCPAxis* axis, const Colours& theme, const QFont& font)
{
    axis->setBasePen(QPen(theme.border));
    axis->setTickPen(Qt::NoPen);
    axis->setSubTickPen(Qt::NoPen);
    axis->setTickLabelColor(theme.muted);
    axis->setLabelColor(theme.muted);
    axis->setTickLabelFont(font);
    axis->setLabelFont(font);
    axis->grid()->setPen(QPen(theme.hover));
    axis->grid()->setZeroLinePen(QPen(theme.border));
}

} // namespace

Chart::Chart(const QString& title)
{
    setAccessibleName(title);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Save chart…"), this, [this] { saveAs(); });
    xAxis->grid()->setVisible(false);
    redraw(colours());
}

void Chart::setDrawing(std::function<void(Chart&, const Colours&)> draw)
{
    m_draw = std::move(draw);
    redraw(colours());
}

void Chart::redraw(const Colours& theme)
{
    if (m_draw) {
        clearPlottables();
        clearItems();
        m_draw(*this, theme);
    }
    QFont small = QApplication::font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    setBackground(theme.surface);
    for (const QCPAxisRect* rect : axisRects()) {
        for (QCPAxis* axis : rect->axes())
            colourAxis(axis, theme, small);
    }
    legend->setBrush(theme.surface);
    legend->setBorderPen(Qt::NoPen);
    legend->setTextColor(theme.text);
    legend->setFont(small);
    replot(rpQueuedReplot);
}

void Chart::setCategories(QCPAxis* axis, const QStringList& labels)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (qsizetype place = 0; place < labels.size(); ++place)
        ticker->addTick(place, labels[place]);
    axis->setTicker(ticker);
    axis->setRange(-0.5, labels.size() - 0.5);
}

QCPBars* Chart::addBars(const QVector<double>& keys, const QVector<double>& values, QColor colour)
{
    auto* bars = new QCPBars(xAxis, yAxis);
    bars->setData(keys, values);
    bars->setPen(Qt::NoPen);
    bars->setBrush(colour);
    return bars;
}

void Chart::onPaper(const std::function<void()>& use)
{
    const auto restore = qScopeGuard([this] { redraw(colours()); });
    redraw(lightColours());
    use();
}

void Chart::save(const QString& path)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    onPaper([&] {
        if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
            toPixmap(0, 0, 2).save(&bytes, "PNG");
            return;
        }
        QPdfWriter writer(&bytes);
        writer.setResolution(logicalDpiX());
        writer.setPageSize(QPageSize(QSizeF(size()) / logicalDpiX(), QPageSize::Inch));
        writer.setPageMargins({});
        QCPPainter painter(&writer);
        painter.setMode(QCPPainter::pmVectorized);
        toPainter(&painter, width(), height());
    });
    writeAtomically(path, bytes.data());
}

void Chart::saveAs()
{
    const auto write = [this](const QString& path) {
        try {
            save(path);
        } catch (const std::exception& error) {
            inform(this, tr("The chart was not saved"), QString::fromUtf8(error.what()));
        }
    };
    chooseSavePath(this, tr("Save chart"), accessibleName(), tr("Image (*.png);;PDF (*.pdf)"),
                   write);
}

bool Chart::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && m_tip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QPointF place(xAxis->pixelToCoord(help->x()), yAxis->pixelToCoord(help->y()));
        QToolTip::showText(help->globalPos(), plainTip(m_tip(place)), this);
        return true;
    }
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        redraw(colours());
    return QCustomPlot::event(event);
}

} // namespace traitmark
