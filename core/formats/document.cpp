#include "core/formats/document.h"

#include "core/formats/document_formats.h"
#include "core/formats/files.h"
#include "core/formats/unwrapping.h"
#include "core/formats/zip.h"

#include <QFileInfo>

namespace traitmark {
namespace {

/// What a file that is not read is, and how to get one that is.
QString refusal(const QString& suffix)
{
    const auto among = [&](const QString& suffixes) {
        return suffixes.split(u' ').contains(suffix);
    };
    if (among("doc dot wps"))
        return Tr::tr("This is an old Word document. Open it and save it as .docx.");
    if (among("pages"))
        return Tr::tr("This is an Apple Pages document. In Pages, choose File > Export To > Word.");
    if (among("gdoc"))
        return Tr::tr("This is only a link to a Google Doc. In Google Docs, choose File > Download "
                      "> Microsoft Word.");
    if (among("jpg jpeg png gif heic heif tif tiff bmp webp"))
        return Tr::tr("This is a picture, and pictures are not read. Ask for the typed document.");
    if (among("xls ods numbers gsheet"))
        return Tr::tr("This spreadsheet is not read. Save it as .xlsx or CSV.");
    if (among("csv tsv xlsx zip"))
        return Tr::tr("This is a table or a zip, where one document is needed.");
    return Tr::tr("This kind of file is not read. Save the essay as .docx, .odt, .rtf, .pdf, "
                  ".html, .md or .txt.");
}

QString packageText(const QByteArray& bytes, const QString& suffix)
{
    const Package package(bytes, limits::markupBytes);
    if (package.has("META-INF/manifest.xml") && suffix != "ods")
        return odtText(package);
    if (package.mainPart().contains("document", Qt::CaseInsensitive) ||
        (suffix == "docx" && !package.mainPart().isEmpty()))
        return docxText(package);
    throw Error(refusal(suffix));
}

/// The first bytes outrank the name: many a ".doc" is RTF, and many a ".docx" a renamed PDF.
QString linesOf(const QByteArray& bytes, const QString& suffix)
{
    if (bytes.startsWith("{\\rtf"))
        return rtfText(bytes);
    if (isZip(bytes))
        return packageText(bytes, suffix);
    if (bytes.startsWith("%PDF-") || suffix == "pdf")
        return pdfText(bytes);
    if (!documentSuffixes().contains(suffix))
        throw Error(refusal(suffix));
    if (isCompoundFile(bytes))
        throw Error(Tr::tr("It has a password, or is an old Word document under a new name. Open "
                           "it and save it as .docx, without a password."));
    if (suffix == "docx" || suffix == "odt" || suffix == "rtf")
        throw Error(Tr::tr("It is damaged, or is not the .%1 file that its name says. Open it and "
                           "save it again.")
                        .arg(suffix));
    checkSize(bytes.size(), limits::markupBytes);
    const QString text = decodeText(bytes).text;
    if (suffix.startsWith("htm"))
        return htmlText(text);
    checkWords(text);
    return suffix == "md" || suffix == "markdown" ? markdownText(text) : text;
}

} // namespace

QString readDocument(const QString& path)
{
    return parseDocument(readBytes(path, limits::documentBytes), path);
}

QString parseDocument(const QByteArray& bytes, const QString& name)
{
    if (bytes.isEmpty())
        throw Error(Tr::tr("The file is empty."));
    const QString lines = linesOf(bytes, QFileInfo(name).suffix().toLower());
    checkWords(lines);
    QString text = unwrapped(lines);
    if (text.isEmpty())
        throw Error(Tr::tr("The document has no text: it is empty, or holds only pictures."));
    return text;
}

QStringList documentSuffixes()
{
    return {"docx", "odt", "rtf", "pdf", "html", "htm", "md", "markdown", "txt", "text"};
}

} // namespace traitmark
