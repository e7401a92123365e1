#include "ui/handback/paper.h"

#include "core/formats/files.h"
#include "ui/shared/direction.h"
#include "ui/shared/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QEventLoop>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>
#include <algorithm>

namespace traitmark::paper {

namespace {

constexpr int dotsPerInch = 300;

QString paragraph(const QString& text, Qt::LayoutDirection direction, const char* side,
                  const char* style)
{
    return QString("<p dir='%1' align='%2' class='%3'>%4</p>")
        .arg(direction == Qt::RightToLeft ? "rtl" : "ltr", side, style,
             text.toHtmlEscaped().replace(u'\n', "<br>"));
}

const char* startOf(Qt::LayoutDirection direction)
{
    return direction == Qt::RightToLeft ? "right" : "left";
}

QString styleSheet(const Colours& ink)
{
    return QString("p { margin: 0 } table { border-collapse: collapse }"
                   ".title, .figure { font-size: xx-large; font-weight: bold }"
                   ".figure { color: %2; white-space: nowrap } .strong { font-weight: bold }"
                   ".heading { font-size: large; font-weight: bold; margin: 16px 0 4px }"
                   ".muted, .small { color: %1 } .small { font-size: small }")
        .arg(ink.muted.name(), ink.accent.name());
}

/// The heights at which a page may end: between lines of text, and between the rows of a table.
/// Qt's own pages can part a name from its grade where their scripts differ in height.
std::vector<double> possibleBreaks(QTextDocument& document)
{
    constexpr double rowPadding = 6.0 * dotsPerInch / 96;
    const double end = document.size().height();
    const auto topOf = [&](const QTextBlock& block) {
        return document.documentLayout()->blockBoundingRect(block).top();
    };
    std::vector<double> breaks;
    for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
        if (const auto* rows = qobject_cast<QTextTable*>(part.currentFrame())) {
            for (int index = 1; index < rows->rows(); ++index)
                breaks.push_back(topOf(rows->cellAt(index, 1).firstCursorPosition().block()) -
                                 rowPadding);
        } else if (const QTextBlock block = part.currentBlock(); block.length() > 1) {
            for (int index = 0; index < block.layout()->lineCount(); ++index)
                breaks.push_back(topOf(block) + block.layout()->lineAt(index).y());
        }
    }
    breaks.push_back(end);
    return breaks;
}

void drawPages(QTextDocument& document, QPdfWriter& writer)
{
    const std::vector<double> breaks = possibleBreaks(document);
    QPainter painter(&writer);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, lightColours().text);
    double top = 0;
    while (top + 1 < breaks.back()) {
        if (top > 0)
            writer.newPage();
        const auto beyond = std::ranges::upper_bound(breaks, top + writer.height());
        const bool clean = beyond != breaks.begin() && *std::prev(beyond) > top + 1;
        context.clip =
            QRectF(0, top, writer.width(), clean ? *std::prev(beyond) - top : writer.height());
        painter.resetTransform();
        painter.translate(0, -top);
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        top = context.clip.bottom();
    }
}

} // namespace

QString line(const QString& text, const char* style)
{
    return paragraph(text, directionOf(text), startOf(QGuiApplication::layoutDirection()), style);
}

QString passage(const QString& text, Qt::LayoutDirection direction, const char* style)
{
    return paragraph(text, direction, startOf(direction), style);
}

QString closing(const QString& text, const char* style)
{
    return paragraph(text, directionOf(text), QGuiApplication::isRightToLeft() ? "left" : "right",
                     style);
}

QString centred(const QString& text, const char* style)
{
    return paragraph(text, directionOf(text), "center", style);
}

QString row(std::vector<Cell> cells)
{
    // Qt mirrors no table.
    if (QGuiApplication::isRightToLeft())
        std::ranges::reverse(cells);
    QString html;
    for (const Cell& cell : cells) {
        html += QString("<td width='%1%' style='%2'>%3</td>")
                    .arg(QString::number(cell.width), cell.look, cell.html);
    }
    return "<tr>" + html + "</tr>";
}

QString ruledRow(std::vector<Cell> cells)
{
    const QString look =
        QString("border-top: 1px solid %1; padding: 5px 0; padding-%2: 8px")
            .arg(lightColours().border.name(), QGuiApplication::isRightToLeft() ? "left" : "right");
    for (Cell& cell : cells)
        cell.look = look;
    return row(std::move(cells));
}

QString table(const QStringList& rows)
{
    // The time that Qt takes over one table grows with the square of its length.
    constexpr qsizetype most = 40;
    QString html;
    for (qsizetype first = 0; first < rows.size(); first += most)
        html += "<table width='100%'>" + rows.mid(first, most).join(QString()) + "</table>";
    return html;
}

void writePdf(const QString& path, const QString& title, const QString& html, Fit fit)
{
    // Qt's text layout starts timers, for which a plain thread has no dispatcher until this.
    const QEventLoop dispatcher;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    const bool letter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    writer.setPageSize(QPageSize(letter ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins({18, 16, 18, 16}, QPageLayout::Millimeter);
    writer.setResolution(dotsPerInch);
    writer.setTitle(title);
    writer.setCreator("Traitmark");

    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    document.setDocumentMargin(0);
    document.setUndoRedoEnabled(false);
    document.setDefaultStyleSheet(styleSheet(lightColours()));
    document.setTextWidth(writer.width());
    for (int halfPoints = 21; halfPoints >= 14; --halfPoints) {
        QFont font;
        font.setPointSizeF(halfPoints / 2.0);
        document.setDefaultFont(font);
        document.setHtml(html);
        if (fit == Fit::AnyLength || document.size().height() <= writer.height())
            break;
    }

    drawPages(document, writer);
    writeAtomically(path, buffer.data());
}

} // namespace traitmark::paper
