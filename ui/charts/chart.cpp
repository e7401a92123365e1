#include "ui/charts/chart.h"

#include "core/formats/files.h"
#include "ui/charts/recorder.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/job.h"
#include "ui/shared/saved_notice.h"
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

class Painting : public QCPAbstractItem {
public:
    Painting(Chart* chart, std::function<void(QCPPainter&)> paint)
        : QCPAbstractItem(chart), m_paint(std::move(paint))
    {
    }

    double selectTest(const QPointF&, bool, QVariant*) const override { return -1; }

protected:
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    std::function<void(QCPPainter&)> m_paint;
};

} // namespace

void ChartPicture::paint(QPainter& painter, const QRectF& target) const
{
    // Playing scales by the ratio of the resolutions, which is taken out again here.
    const double scale =
        target.width() / size.width() * strokes.logicalDpiX() / painter.device()->logicalDpiX();
    painter.save();
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    painter.translate(target.topLeft());
    painter.scale(scale, scale);
    painter.drawPicture(0, 0, strokes);
    painter.restore();
}

void ChartPicture::save(const QString& path) const
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter writer(&bytes);
        writer.setTitle(title);
        writer.setResolution(strokes.logicalDpiX());
        writer.setPageSize(QPageSize(QSizeF(size) / strokes.logicalDpiX(), QPageSize::Inch, {},
                                     QPageSize::ExactMatch));
        writer.setPageMargins({});
        QPainter painter(&writer);
        paint(painter, QRect({}, size));
    } else {
        QImage image(2 * size, QImage::Format_RGB32);
        QPainter painter(&image);
        paint(painter, image.rect());
        painter.end();
        image.save(&bytes, "PNG");
    }
    writeAtomically(path, bytes.data());
}

Chart::Chart(const QString& title)
{
    setAccessibleName(title);
    setFocusPolicy(Qt::TabFocus);
    setLayoutDirection(Qt::LeftToRight);
    setLocale(QLocale());
    xAxis->grid()->setVisible(false);
    redraw(colours());
}

void Chart::setDrawing(std::function<void(Chart&, const Colours&)> draw)
{
    m_draw = std::move(draw);
    redraw(colours());
}

void Chart::setKeys(const QString& help, std::function<bool(const QKeyEvent&)> onKey)
{
    setAccessibleDescription(help);
    setFocusPolicy(Qt::StrongFocus);
    m_onKey = std::move(onKey);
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
    // An entry clips its name, and Arabic letters reach further down than the font's own.
    for (QCPLayoutElement* entry : legend->elements(false)) {
        if (entry)
            entry->setMinimumMargins({0, 0, 0, QFontMetrics(small).descent()});
    }
    replot(rpQueuedReplot);
}

void Chart::redrawIfStale()
{
    if (isVisible() && std::exchange(m_stale, false))
        redraw(colours());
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

void Chart::addPainting(std::function<void(QCPPainter&)> paint)
{
    new Painting(this, std::move(paint));
}

QPointF Chart::pixelOf(QPointF place) const
{
    return {xAxis->coordToPixel(place.x()), yAxis->coordToPixel(place.y())};
}

QPointF Chart::placeOf(QPointF pixel) const
{
    return {xAxis->pixelToCoord(pixel.x()), yAxis->pixelToCoord(pixel.y())};
}

ChartPicture Chart::picture(QSize size)
{
    ChartPicture picture{accessibleName(), size, QPicture()};
    redraw(lightColours());
    {
        Recorder recorder(picture.strokes);
        QCPPainter painter(&recorder);
        painter.setLayoutDirection(Qt::LayoutDirectionAuto);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
        toPainter(&painter, size.width(), size.height());
    }
    redraw(colours());
    return picture;
}

QAction* Chart::offerSaving(Activity& activity)
{
    auto* job = new Job(activity);
    job->setParent(this);
    const auto save = [this, job, &activity](const QString& path) {
        job->start(
            tr("Saving the chart"),
            [path, drawn = picture(size())](const Progress&) { drawn.save(path); },
            [path, &activity] { activity.tell(savedNotice(path)); });
    };
    setContextMenuPolicy(Qt::ActionsContextMenu);
    return addAction(tr("Save chart…"), this, [this, save] {
        chooseSavePath(this, tr("Save chart"), accessibleName(), tr("Image (*.png);;PDF (*.pdf)"),
                       save);
    });
}

bool Chart::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && m_tip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainTip(m_tip(placeOf(help->pos()))), this);
        return true;
    }
    // One change of theme sends several events, to hidden charts too.
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        if (!std::exchange(m_stale, true))
            QMetaObject::invokeMethod(this, &Chart::redrawIfStale, Qt::QueuedConnection);
    } else if (event->type() == QEvent::Show) {
        redrawIfStale();
    }
    return QCustomPlot::event(event);
}

void Chart::paintEvent(QPaintEvent* event)
{
    QCustomPlot::paintEvent(event);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        QPainter painter(this);
        painter.setPen(QPen(colours().accent, 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void Chart::keyPressEvent(QKeyEvent* event)
{
    if (!m_onKey || !m_onKey(*event))
        QCustomPlot::keyPressEvent(event);
}

} // namespace traitmark
