#pragma once

#include <QRectF>
#include <QString>
#include <vector>

namespace traitmark {

/// Letters that stand together on a page, from left to right whatever the script.
struct PdfWord {
    QString text;
    QRectF box;
    bool spaceAfter = false;
    /// The box of each character, where any is Arabic or Hebrew.
    std::vector<QRectF> letters;
};

bool hasRightToLeft(QStringView text);

/// Puts a page's Arabic words wholly in left-to-right order. A PDF gives the letters of a ligature
/// the other way round, and a vowel sign apart from its word.
void mendRightToLeft(std::vector<PdfWord>& words);

/// A line as it was typed, from the line as it looks.
QString inTypedOrder(const QString& line, bool rightToLeft);

} // namespace traitmark
