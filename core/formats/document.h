#pragma once

#include <QByteArray>
#include <QStringList>

namespace traitmark {

/// All that the student wrote in one document, unwrapped, with a blank line between paragraphs.
/// The Error for an unreadable or empty one gives the cause, and leaves naming it to the caller.
QString readDocument(const QString& path);
/// The same for a file's bytes.
QString parseDocument(const QByteArray& bytes, const QString& name);

/// The endings of the files that are read, such as "docx".
QStringList documentSuffixes();

} // namespace traitmark
