#pragma once

#include <QRectF>
#include <QString>
#include <vector>

namespace traitmark {

/// A line of text on a page. Lengths are in points, from the top left.
struct PdfLine {
    QString text;
    QRectF box;
    double firstWordWidth = 0;
    /// The height of its usual word.
    double size = 0;
    /// 0, or 1 and 2 where the page has two columns.
    int column = 0;
};

struct PdfPage {
    QSizeF size;
    /// In reading order.
    std::vector<PdfLine> lines;
};

std::vector<PdfPage> readPdfPages(const QByteArray& bytes);

} // namespace traitmark
