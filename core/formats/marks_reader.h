#pragma once

#include "core/domain/error.h"
#include "core/domain/essay.h"
#include "core/domain/rubric.h"
#include "core/formats/table.h"

#include <QMultiHash>
#include <QStringList>
#include <array>
#include <span>
#include <vector>

namespace traitmark {

/// The headers that a column of essays' ids may have, the likeliest first.
QStringList essayIdHeaders();

/// Finds the essay that a cell of a table means. That is the essay with that id or else, where it
/// fits just one, the essay with that file name, with or without its ending; that number, whatever
/// the leading zeros; or that student's id or name.
class EssayFinder {
public:
    /// Only the essays' ids and students are looked at.
    explicit EssayFinder(std::span<const Essay> essays);

    std::optional<std::size_t> find(const QString& cell) const;
    /// Why find() gives nothing, for the user.
    QString failure(const QString& cell) const;

private:
    QList<std::size_t> candidates(const QString& cell) const;

    /// From the strictest kind of key to the loosest.
    std::array<QMultiHash<QString, std::size_t>, 4> m_keys;
};

/// The same for "Last, First" and "first last", with or without accents.
QString nameKey(const QString& name);

/// Empties the cells of an exported table whose "TRAIT source" says that they are the model's, so
/// that they cannot come back as a person's. Gives one Problem if there were any.
std::vector<Problem> dropModelScores(Table& table);

struct MarksOfEssays {
    /// One for each essay, in the same order, and by the rubric's own spelling of each trait.
    std::vector<Marks> marks;
    /// The rows that are about none of the essays, or could be about two.
    std::vector<Problem> problems;
};

/// Reads a table of `id` and one column a trait; empty cells and other columns are passed over.
/// Ids are matched by an EssayFinder. Throws, naming the row, at a mark that is not a level of its
/// trait and at two different marks for the same thing.
MarksOfEssays readMarks(const QString& path, const Rubric& rubric, std::span<const Essay> essays);

} // namespace traitmark
