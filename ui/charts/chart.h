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

struct Colours;

/// A plot in the window's theme, with tooltips and a context menu that saves it as PNG or PDF.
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

    /// Labels the places 0, 1, 2... of an axis, and sets its range to hold them.
    static void setCategories(QCPAxis* axis, const QStringList& labels);
    /// Bars of one colour, without an outline.
    QCPBars* addBars(const QVector<double>& keys, const QVector<double>& values, QColor colour);

    /// Runs `use` with the chart in light colours, as for paper.
    void onPaper(const std::function<void()>& use);
    /// Writes a .pdf, or else a PNG, in light colours. Throws Error.
    void save(const QString& path);
    /// Asks where to, and saves.
    void saveAs();

protected:
    bool event(QEvent* event) override;

private:
    void redraw(const Colours& theme);

    std::function<void(Chart&, const Colours&)> m_draw;
    std::function<QString(QPointF)> m_tip;
};

} // namespace traitmark
