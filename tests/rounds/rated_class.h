#pragma once

#include "core/rounds/oversight.h"
#include "core/rounds/planning.h"
#include "core/rounds/ratings_table.h"
#include "tests/store/small_class.h"
#include "tests/support/support.h"

namespace traitmark::testing {

/// A small class with a rating round on it.
struct RatedClass : SmallClass {
    using SmallClass::SmallClass;

    void start(const RoundPlan& plan) { key = startRound(project, assignment, plan); }
    Round round() { return loadRound(project, key); }

    std::vector<Task> tasksOf(const QString& name)
    {
        std::vector<Task> tasks = round().tasks;
        const qint64 rater = raterNamed(project, name);
        std::erase_if(tasks, [&](const Task& t) { return t.rater != rater || t.withdrawn; });
        return tasks;
    }

    void rate(const QString& name, std::size_t essay, double ideas, Code code = Code::None)
    {
        const std::vector<Task> tasks = tasksOf(name);
        Task task = *std::ranges::find(tasks, essays[essay], &Task::essay);
        task.marks = {{"Ideas", ideas}, {"Grammar", 1}};
        task.code = code;
        task.seconds = 10 * ideas;
        saveTask(project, key, task);
    }

    QString finalIdeas()
    {
        const OutputTable table = finalScoreTable(round(), listEssays(project, assignment));
        QStringList cells;
        for (const auto& cellsOfRow : table.rows) {
            const auto* level = std::get_if<double>(&cellsOfRow[3]);
            cells << (level ? QString::number(*level) : "-");
        }
        return cells.join(' ');
    }

    TableRatings extract(const QByteArray& csv)
    {
        const Rubric rubric = schoolGardens().rubric;
        const Table table = readRatingsTable(writeFile(folder.filePath("r.csv"), csv), rubric);
        return extractRatings(table, guessLayout(table, rubric), rubric,
                              listEssaysWithoutText(project, assignment));
    }

    qint64 key = 0;
};

inline const RoundPlan everyEssayTwice{"Spring", {"Rater A", "Rater B"}, 1};

} // namespace traitmark::testing
