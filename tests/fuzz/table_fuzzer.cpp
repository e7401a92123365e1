#include "core/formats/delimited.h"
#include "core/formats/essay_reader.h"
#include "core/formats/marks_reader.h"
#include "core/formats/rubric_reader.h"
#include "core/formats/zip.h"
#include "tests/fuzz/fuzzing.h"

namespace traitmark::fuzzing {

void read(const QByteArray& file)
{
    static const Rubric rubric = defaultRubric();
    static const std::vector<Essay> essays{{.id = "1"}, {.id = "007"}, {.id = "class/a.docx"}};
    const QString path = scratchFile("table.csv", file);
    refusable([&] { readRubric(path); });
    refusable([&] {
        const Table table = readTable(path);
        readEssays({path});
        refusable([&] { table.numbers(table.header.size() - 1); });
        readMarks(path, rubric, essays);
    });
    if (isZip(file))
        return;
    const QString text = QString::fromUtf8(file);
    replaceCells(text, u',', {{{1, 0}, 1.5}, {{2, 3}, QString("=a")}});
    if (text.contains(u'<'))
        refusable([&] { parsePastedRubric(text, text); });
}

} // namespace traitmark::fuzzing
