#include "core/formats/files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>
#include <unicode/ucsdet.h>

namespace traitmark {

QByteArray readBytes(const QString& path, qint64 limit)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(Tr::tr("There is no such file or folder."));
    if (info.isDir())
        throw Error(Tr::tr("This is a folder, where a file is needed."));
    checkSize(info.size(), limit);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("It cannot be opened: %1.").arg(file.errorString()));
    // A pipe has no size to check beforehand.
    QByteArray bytes;
    bytes.reserve(info.size());
    for (QByteArray piece; !(piece = file.read(limits::megabyte)).isEmpty();)
        checkSize(bytes.append(piece).size(), limit);
    if (file.error() != QFile::NoError)
        throw Error(Tr::tr("It cannot be read: %1.").arg(file.errorString()));
    return bytes;
}

void writeAtomically(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        throw Error(Tr::tr("Could not write %1: %2.").arg(path, file.errorString()));
}

void checkSize(qint64 size, qint64 limit)
{
    if (size > limit)
        throw Error(Tr::tr("It is over the limit of %1 MB.").arg(limit / limits::megabyte));
}

void checkWords(QStringView text)
{
    if (text.size() > limits::essayCharacters)
        throw Error(Tr::tr("It is over the limit of %L1 words or %L2 characters for one essay.")
                        .arg(limits::essayWords)
                        .arg(limits::essayCharacters));
    qsizetype words = 0;
    for (qsizetype i = 0; i < text.size(); ++i)
        words += !text[i].isSpace() && (i == 0 || text[i - 1].isSpace()) ? 1 : 0;
    if (words > limits::essayWords)
        throw Error(Tr::tr("It has %L1 words, which is over the limit of %L2 for one essay.")
                        .arg(words)
                        .arg(limits::essayWords));
}

void checkNesting(qint64 depth)
{
    if (depth > limits::nesting)
        throw Error(Tr::tr("It is nested deeper than the limit of %1.").arg(limits::nesting));
}

void checkCells(qint64 count)
{
    if (count > limits::cells)
        throw Error(Tr::tr("It is over the limit of %L1 cells.").arg(limits::cells));
}

DecodedText decodeText(const QByteArray& bytes)
{
    // ICU trusts UTF-8 only from four of its characters, and many an essay has one curly quote.
    const QByteArray shown = bytes.repeated(bytes.size() < 16 * limits::megabyte ? 4 : 1);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), shown.constData(), int(shown.size()), &status);
    const QString name = ucsdet_getName(ucsdet_detect(detector.getAlias(), &status), &status);
    // These it tells apart by language, which a table of names does not have.
    static const QRegularExpression latin("^(ISO-8859-[129]|windows-125[04]|IBM.*)$");
    QStringDecoder decoder(name.contains(latin) ? "windows-1252" : name);
    DecodedText decoded{decoder.decode(bytes), decoder.name()};
    if (!bytes.isEmpty() && (decoder.hasError() || decoded.text.contains(QChar::Null)))
        throw Error(Tr::tr("It is not text, or it mixes encodings. Save it as UTF-8."));
    return decoded;
}

} // namespace traitmark
