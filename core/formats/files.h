#pragma once

#include "core/domain/error.h"

#include <QByteArray>
#include <QString>

namespace traitmark {

/// The limits that docs/files.md states.
namespace limits {
constexpr qint64 megabyte = 1 << 20;
constexpr qint64 documentBytes = 200 * megabyte;
/// A table or a zip, which hold many essays; and all that a zip or workbook unpacks to.
constexpr qint64 collectionBytes = 1000 * megabyte;
/// The text and markup of one document, once unpacked.
constexpr qint64 markupBytes = 50 * megabyte;
constexpr int essayWords = 50'000;
constexpr int essayCharacters = 2'000'000;
constexpr int pdfPages = 500;
/// Of elements in a document.
constexpr int nesting = 200;
/// Of zips in zips.
constexpr int zipNesting = 2;
constexpr int columns = 16'384;
constexpr qint64 cells = 20'000'000;
} // namespace limits

/// A file's bytes. The Error gives the cause and leaves naming the file to the caller.
QByteArray readBytes(const QString& path, qint64 limit);

/// Gives what `read` gives, and puts `source` before the message of any Error that it throws.
template <typename Read>
auto naming(const QString& source, const Read& read)
{
    try {
        return read();
    } catch (const Error& error) {
        throw Error(source + ": " + error.what());
    }
}

/// Replaces the file with all of `bytes`, or throws and leaves it as it was.
void writeAtomically(const QString& path, const QByteArray& bytes);

/// Throws the Error for something larger than `limit`.
void checkSize(qint64 size, qint64 limit);
/// Throws the Error for an essay of more than limits::essayWords.
void checkWords(QStringView text);
/// Throws the Error for a depth of more than limits::nesting.
void checkNesting(qint64 depth);
/// Throws the Error for a table of more than limits::cells.
void checkCells(qint64 count);

struct DecodedText {
    QString text;
    /// A name that QStringEncoder knows.
    QByteArray encoding;
};

/// Text in whatever encoding it was saved, without its byte-order mark.
DecodedText decodeText(const QByteArray& bytes);

} // namespace traitmark
