#pragma once

#include <QString>

namespace traitmark {

/// Users' text for a page's HTML, in which it stays text and keeps its line breaks.
QString asHtml(const QString& text);

/// A name for a file or folder that every system takes, and that leads nowhere else.
QString safeFileName(const QString& name);

enum class Fit { AnyLength, OnePage };

/// Lays HTML out on the locale's paper. For OnePage the type shrinks as far as stays readable;
/// what is still too long runs on, and is never cut.
void writePdf(const QString& path, const QString& title, const QString& html, Fit fit);

} // namespace traitmark
