#pragma once

#include "core/domain/essay.h"
#include "core/formats/delimited.h"

namespace traitmark {

/// A teacher's own export from her learning platform, to be filled in and uploaded again.
class Gradebook {
public:
    enum class Kind { Canvas, CanvasCriteria, Moodle };

    /// Where a grade can go: an assignment's column or, by criterion, a criterion's points.
    struct Column {
        qsizetype index = 0;
        QString title;
        std::optional<double> possible;
        /// By criterion, the column for the level's name.
        std::optional<qsizetype> rating;
    };

    struct Entry {
        Student student;
        /// Its ids in the school's other systems.
        QStringList otherIds;
        Row row;
        /// The platform would not take a new grade.
        bool locked = false;
    };

    /// Throws Error for any other table.
    explicit Gradebook(const QString& path);

    Kind kind() const { return m_kind; }
    const std::vector<Column>& columns() const { return m_columns; }
    const std::vector<Entry>& entries() const { return m_entries; }

    /// The file with those cells changed and every other byte as it was. One that the platform
    /// would not take as it is, such as a workbook, becomes plain CSV.
    QByteArray filled(CellEdits edits) const;

private:
    bool readCanvas(const Table& table);
    bool readCanvasCriteria(const Table& table);
    bool readMoodle(const Table& table);

    QByteArray m_bytes;
    Table m_table;
    QChar m_separator;
    Kind m_kind = Kind::Canvas;
    std::vector<Column> m_columns;
    std::vector<Entry> m_entries;
    bool m_decimalComma = false;
};

} // namespace traitmark
