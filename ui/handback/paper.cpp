#include "ui/handback/paper.h"

#include "core/formats/files.h"
#include "ui/shared/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QTextDocument>

namespace traitmark {

QString asHtml(const QString& text)
{
    return text.toHtmlEscaped().replace(u'\n', "<br>");
}

QString safeFileName(const QString& name)
{
    static const QRegularExpression unsafe(R"([/\\:*?"<>|\p{C}]+|^[. ]+|[. ]+$)");
    const QString safe = name.left(50).replace(unsafe, " ").simplified();
    return safe.isEmpty() || safe.startsWith(u'.') ? u'_' + safe : safe;
}

void writePdf(const QString& path, const QString& title, const QString& html, Fit fit)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    const bool letter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    writer.setPageSize(QPageSize(letter ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins({18, 16, 18, 16}, QPageLayout::Millimeter);
    writer.setResolution(300);
    writer.setTitle(title);
    writer.setCreator("Traitmark");

    const Colours& ink = lightColours();
    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    document.setDocumentMargin(0);
    document.setDefaultStyleSheet(
        QString(
            "h1, h2, p { margin: 0 } h2 { font-size: large; margin-top: 16px; margin-bottom: 4px }"
            "table { border-collapse: collapse } .muted { color: %1 } .accent { color: %2 }"
            "td.row { border-top: 1px solid %3; padding: 5px 8px 5px 0 }")
            .arg(ink.muted.name(), ink.accent.name(), ink.border.name()));
    const QSizeF page(writer.width(), writer.height());
    for (int halfPoints = 21; halfPoints >= 14; --halfPoints) {
        QFont font;
        font.setPointSizeF(halfPoints / 2.0);
        document.setDefaultFont(font);
        document.setHtml(html);
        document.setPageSize(page);
        if (fit == Fit::AnyLength || document.pageCount() == 1)
            break;
    }

    QPainter painter(&writer);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, ink.text);
    for (int number = 0; number < document.pageCount(); ++number) {
        if (number > 0)
            writer.newPage();
        context.clip = QRectF({0, number * page.height()}, page);
        painter.resetTransform();
        painter.translate(0, -context.clip.top());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
    }
    painter.end();
    writeAtomically(path, buffer.data());
}

} // namespace traitmark
