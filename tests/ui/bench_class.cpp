#include "tests/ui/bench_class.h"

#include "core/formats/rubric_reader.h"
#include "core/formats/zip.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "tests/support/support.h"

#include <algorithm>

namespace traitmark::testing {

namespace {

QStringList asapTexts(const QString& corpora, int count)
{
    Project project(corpora);
    std::vector<qint64> keys;
    for (const Assignment& assignment : listAssignments(project)) {
        for (const EssayRow& row : listEssays(project, assignment.key)) {
            if (row.attributes.contains("asap_prompt"))
                keys.push_back(row.key);
        }
    }
    const std::size_t wanted = std::min<std::size_t>(count, keys.size());
    std::vector<qint64> chosen;
    chosen.reserve(wanted);
    for (std::size_t i = 0; i < wanted; ++i)
        chosen.push_back(keys[i * keys.size() / wanted]);
    return loadTexts(project, chosen);
}

} // namespace

BenchClass makeBenchClass(const QString& corpora, int count, const QString& folder)
{
    const Rubric rubric = defaultRubric();
    std::vector<ZipEntry> files;
    QString worksheet = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed\n";
    QString marks = "id";
    for (const Trait& trait : rubric.traits)
        marks += u',' + trait.name;
    for (int number = 1; const QString& text : asapTexts(corpora, count)) {
        const QString path = QString("Student %1_%1_assignsubmission_file/essay.txt").arg(number);
        files.push_back({path, text.toUtf8()});
        worksheet += QString("Participant %1,Student %1,Submitted,,100.00,Yes\n").arg(number);
        const QString level = QString(",%1").arg(std::clamp<qsizetype>(text.size() / 500, 1, 6));
        if (number++ <= 10)
            marks += u'\n' + path + level.repeated(std::ssize(rubric.traits));
    }
    return {writeFile(folder + "/class.zip", zipOf(files)),
            writeFile(folder + "/worksheet.csv", worksheet.toUtf8()),
            writeFile(folder + "/marks.csv", marks.toUtf8()), int(files.size())};
}

} // namespace traitmark::testing
