#pragma once

#include <QString>
#include <vector>

/// Pages for print, as HTML. A page is laid out in the window's direction, and each text on it
/// reads in its own. Text stays text, and keeps its line breaks.
namespace traitmark::paper {

/// `style` is a class of writePdf()'s: title, figure, heading, strong, muted or small.
QString line(const QString& text, const char* style = "");
/// Longer text, set against the side that `direction` starts from.
QString passage(const QString& text, Qt::LayoutDirection direction, const char* style = "");
/// A line set against the far side of the page.
QString closing(const QString& text, const char* style = "");
QString centred(const QString& text, const char* style = "");

struct Cell {
    /// In percent.
    int width = 0;
    QString html;
    /// Its own CSS.
    QString look;
};
QString row(std::vector<Cell> cells);
/// The same under a thin line, with room around each cell.
QString ruledRow(std::vector<Cell> cells);
QString table(const QStringList& rows);

enum class Fit { AnyLength, OnePage };

/// Lays HTML out on the locale's paper. For OnePage the type shrinks as far as stays readable;
/// what is still too long runs on, and is never cut.
void writePdf(const QString& path, const QString& title, const QString& html, Fit fit);

} // namespace traitmark::paper
