#pragma once

#include <QtPrintSupport>
#include <functional>

// QCustomPlot's header uses the keywords that QT_NO_KEYWORDS switches off.
#define signals Q_SIGNALS
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define foreach(variable, container) for (variable : container)
#include <qcustomplot.h>
#undef foreach
#undef signals

namespace traitmark {

class Activity;
struct Colours;

/// A chart as it is to look on paper. Any thread may paint it.
struct ChartPicture {
    QString title;
    QSize size;
    QPicture strokes;

    /// Fills `target`, whatever the device's resolution.
    void paint(QPainter& painter, const QRectF& target) const;
    /// Writes a .pdf, or else a PNG. Throws Error.
    void save(const QString& path) const;
};

/// A plot in the window's theme, with tooltips. Its axes run left to right in any language.
/// This header is slow to compile: include it from .cpp files only.
class Chart : public QCustomPlot {
    Q_DECLARE_TR_FUNCTIONS(traitmark::Chart)

public:
    /// `title` is its name for screen readers and for a saved file.
    explicit Chart(const QString& title);

    /// Fills the chart with `draw`, now and whenever the colours change. Plottables and items are
    /// cleared before each call, and the axes and legend take their colours after it.
    void setDrawing(std::function<void(Chart&, const Colours&)> draw);
    /// `tip` gives the plain text for a place, in the axes' coordinates; empty for none.
    void setTips(std::function<QString(QPointF)> tip) { m_tip = std::move(tip); }
    /// `onKey` says whether it took the key. `help` tells a screen reader which keys work.
    void setKeys(const QString& help, std::function<bool(const QKeyEvent&)> onKey);

    /// Labels the places 0, 1, 2... of an axis, and sets its range to hold them.
    static void setCategories(QCPAxis* axis, const QStringList& labels);
    /// Bars of one colour, without an outline.
    QCPBars* addBars(const QVector<double>& keys, const QVector<double>& values, QColor colour);
    /// Adds an item that `paint` draws, in pixels: for more things than could each be an item.
    void addPainting(std::function<void(QCPPainter&)> paint);

    QPointF pixelOf(QPointF place) const;
    QPointF placeOf(QPointF pixel) const;

    /// In light colours.
    ChartPicture picture(QSize size);
    /// Adds an action to the context menu that asks where to save the chart, and gives it.
    QAction* offerSaving(Activity& activity);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw(const Colours& theme);
    void redrawIfStale();

    std::function<void(Chart&, const Colours&)> m_draw;
    std::function<QString(QPointF)> m_tip;
    std::function<bool(const QKeyEvent&)> m_onKey;
    /// The theme has changed since it was drawn.
    bool m_stale = false;
};

} // namespace traitmark
