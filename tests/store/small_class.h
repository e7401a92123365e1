#pragma once

#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/store/ratings.h"
#include "core/store/scores.h"

#include <QTemporaryDir>

namespace traitmark::testing {

inline Assignment schoolGardens()
{
    const Trait ideas{"Ideas", "What is said", {}, {{4, {"Strong", "Every claim has a reason."}}}};
    const Trait grammar{"Grammar", {}, *Scale::even(0, 2, 0.5), {}, "grammar"};
    return {0, "Gardens", "Should schools keep gardens?", {"Two traits", {ideas, grammar}}};
}

inline std::vector<Essay> numberedEssays(int count)
{
    std::vector<Essay> essays;
    for (int i = 1; i <= count; ++i) {
        essays.push_back({0,
                          QString("%1.txt").arg(i),
                          {QString("Student %1").arg(i), QString("00%1").arg(i)},
                          QString("Gardens teach patience, says essay number %1.").arg(i),
                          {{"grade", "8"}}});
    }
    return essays;
}

/// A new project with one assignment.
struct SmallClass {
    explicit SmallClass(int count = 3)
        : essays(addEssays(project, assignment, numberedEssays(count), "Period 1"))
    {
    }

    EssayRow row(std::size_t index) { return listEssays(project, assignment).at(index); }

    ScoredEssay scored(std::size_t index, double level, const QString& model = "lite")
    {
        const EssayScores scores{model,
                                 "int8",
                                 7,
                                 {{"too_short", "Only 7 words."}},
                                 {{"Ideas", {level, level + 0.1, level - 1, level + 1}}}};
        return {essays[index], scores, true, digestOf(loadEssay(project, essays[index]).text)};
    }

    void score(const ScoredEssay& essay)
    {
        storeScores(project, assignment, schoolGardens().rubric, {&essay, 1});
    }

    QTemporaryDir folder;
    QString path = folder.filePath("class.traitmark");
    Project project{path, Project::Mode::Create};
    qint64 assignment = addAssignment(project, schoolGardens());
    std::vector<qint64> essays;
};

} // namespace traitmark::testing
