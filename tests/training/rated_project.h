#pragma once

#include "core/domain/folders.h"
#include "core/formats/essay_reader.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/store/ratings.h"
#include "tests/support/support.h"

#include <QDir>
#include <random>

namespace traitmark::testing {

/// Adds "Task 0", "Task 1"... after the assignments that there are, and gives the last one's key.
/// Their essays are made of the sample class's sentences, and rated "fullness" by how many they
/// have and "flat" all the same.
inline qint64 addRatedPrompts(Project& project, int prompts, int essaysEach,
                              Rater::Kind kind = Rater::Kind::Person)
{
    QStringList sentences;
    for (const Essay& essay : readEssays({resourcePath("sample")}).essays)
        sentences << essay.text.simplified().split(". ");
    const auto first = static_cast<int>(listAssignments(project).size());
    std::mt19937 random(first);
    qint64 assignment = 0;
    project.write([&] {
        const qint64 rater = raterNamed(project, "Rater 1", kind);
        for (int prompt = first; prompt < first + prompts; ++prompt) {
            const QString title = QString("Task %1").arg(prompt);
            assignment =
                addAssignment(project, {0, title, title, {"ours", {{"fullness"}, {"flat"}}}});
            for (int i = 0; i < essaysEach; ++i) {
                const int level = 1 + i % 4;
                std::ranges::shuffle(sentences, random);
                const Essay essay{.id = QString::number(i),
                                  .text = sentences.first(4 * level).join(". "),
                                  .attributes = {{"Fold", QString::number(i % 3)}}};
                const qint64 key = addEssays(project, assignment, {&essay, 1}).front();
                addRatings(project, std::vector<Rating>{{key, "fullness", level, rater},
                                                        {key, "flat", 2, rater}});
            }
        }
    });
    return assignment;
}

/// Fills a folder with the encoder tests' tiny BERT, and a vocabulary of a few words.
inline QString writeTinyBackbone(const QDir& folder)
{
    for (const QString name : {"config.json", "model.safetensors"})
        writeFile(folder.filePath(name),
                  readFile(sourcePath("tests/encoder/fixtures/bert/" + name)));
    writeFile(folder.filePath("vocab.txt"), "[PAD]\n[UNK]\n[CLS]\n[SEP]\n.\n,\nthe\na\nand\n");
    writeFile(folder.filePath("tokenizer_config.json"), "{}");
    return folder.path();
}

} // namespace traitmark::testing
