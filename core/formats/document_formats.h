#pragma once

#include "core/formats/package.h"

#include <QStringList>
#include <vector>

namespace traitmark {

// Each gives what the student wrote with a line for each paragraph, as saving the document as plain
// text would, so that every format goes through the same unwrapped().

QString docxText(const Package& package);
QString odtText(const Package& package);
QString rtfText(const QByteArray& bytes);
QString pdfText(const QByteArray& bytes);
QString htmlText(const QString& html);
QString markdownText(const QString& markdown);

/// The cells of each table row in the HTML.
std::vector<QStringList> htmlRows(const QString& html);

} // namespace traitmark
