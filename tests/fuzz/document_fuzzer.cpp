#include "core/formats/document.h"
#include "core/formats/essay_reader.h"
#include "core/formats/zip.h"
#include "tests/fuzz/fuzzing.h"

namespace traitmark::fuzzing {

void read(const QByteArray& file)
{
    // The first bytes tell the other formats, whatever the name.
    const bool plain = !isZip(file) && !file.startsWith("{\\rtf") && !file.startsWith("%PDF-");
    for (const QString& name :
         plain ? QStringList{"a.txt", "a.md", "a.html"} : QStringList{"a.docx"})
        refusable([&] { parseDocument(file, name); });
    if (isZip(file) && !file.contains(".xml"))
        readEssays({scratchFile("class.zip", file)});
}

} // namespace traitmark::fuzzing
