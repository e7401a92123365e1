#pragma once

#include <QString>
#include <optional>

namespace traitmark {

/// Whether a cell says that there is no value: nothing, a dash, "NA", "n/a", "NaN" or "null".
bool isBlank(const QString& cell);

/// The decimal mark that a number shows, '.' or ','; none for "12", and for "1,250" and "1.250".
std::optional<QChar> decimalMarkOf(const QString& text);

/// Reads "3.5", "3,5", "3½" or "1 250,5". `decimalMark` settles "1,250" and "1.250"; without it the
/// first is not read and the second has a decimal point.
std::optional<double> parseNumber(const QString& text, std::optional<QChar> decimalMark = {});

/// With a decimal point, and without an exponent or the noise of binary fractions.
QString formatNumber(double value);

} // namespace traitmark
