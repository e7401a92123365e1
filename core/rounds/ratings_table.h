#pragma once

#include "core/domain/rubric.h"
#include "core/formats/table.h"
#include "core/formats/table_writer.h"
#include "core/store/ratings.h"

namespace traitmark {

/// How to read a table of ratings. A long one has a single column of levels, whose trait and rater
/// other columns name; a wide one has a column for each trait and rater. Mixtures work too.
struct RatingsLayout {
    /// A name that holds for a whole column, or the column that gives it row by row.
    using Source = std::variant<QString, qsizetype>;

    struct Levels {
        qsizetype column = 0;
        Source trait;
        Source rater;

        bool operator==(const Levels&) const = default;
    };

    qsizetype id = 0;
    std::vector<Levels> levels;
};

/// Reads a table, finding its header by the rubric's traits and the usual column names.
Table readRatingsTable(const QString& path, const Rubric& rubric);

/// The layout that the headers suggest. It may have no columns of levels.
RatingsLayout guessLayout(const Table& table, const Rubric& rubric);
/// A line for each column of levels, saying how it is read.
QStringList describeLayout(const Table& table, const RatingsLayout& layout);

struct TableRatings {
    struct Entry {
        /// As in Row.
        int row = 0;
        qint64 essay = 0;
        QString trait;
        QString rater;
        double level = 0;
    };
    std::vector<Entry> entries;
    /// Each value that is off its scale, or about no essay or trait, named by its row.
    std::vector<Problem> problems;
};

/// Of the essays, only the keys, ids and students are looked at.
TableRatings extractRatings(Table table, const RatingsLayout& layout, const Rubric& rubric,
                            std::span<const Essay> essays);

/// For a table that spans assignments: looks for each essay in the whole project.
TableRatings extractRatings(Table table, const RatingsLayout& layout, Project& project);

/// Stores them outside any round. A rater with "model", "system" or "machine" as a word of the
/// name is taken for a model.
RatingsImport importRatings(Project& project, qint64 assignment, const TableRatings& ratings,
                            OnConflict onConflict = OnConflict::Keep);

/// The same for essays of any assignments.
RatingsImport importRatings(Project& project, const TableRatings& ratings,
                            OnConflict onConflict = OnConflict::Keep);

/// A long table of all the ratings that count, with their raters, rounds and times.
OutputTable longRatingsTable(Project& project, qint64 assignment);
/// The same for every rating ever given or taken back, oldest first, with whether it counts.
OutputTable ratingHistoryTable(Project& project, qint64 assignment);

} // namespace traitmark
