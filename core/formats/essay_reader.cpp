#include "core/formats/essay_reader.h"

#include "core/domain/parallel.h"
#include "core/formats/document.h"
#include "core/formats/essay_files.h"
#include "core/formats/files.h"
#include "core/formats/marks_reader.h"
#include "core/formats/table.h"
#include "core/formats/unwrapping.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>
#include <algorithm>
#include <atomic>
#include <span>
#include <variant>

namespace traitmark {
namespace {

constexpr std::size_t batchSize = 500;

using Outcome = std::variant<Essay, Problem>;

const QStringList textHeaders{"text", "essay_text", "full_text", "essay", "response"};

Outcome essayOf(const EssayFile& file)
{
    try {
        if (!file.failure.isEmpty())
            throw Error(file.failure);
        if (file.submission.kind == Submission::Kind::Link)
            throw Error(Tr::tr("The student handed in a link. Download the document that it "
                               "leads to."));
        Essay essay{.id = file.id,
                    .student = file.submission.student,
                    .text = parseDocument(file.bytes(limits::documentBytes), file.path)};
        if (file.submission.kind == Submission::Kind::CanvasEntry)
            takeCanvasHeading(essay);
        if (essay.text.isEmpty())
            throw Error(Tr::tr("The student typed nothing."));
        return essay;
    } catch (const Error& error) {
        return Problem{file.path, error.what()};
    }
}

/// The table reader's messages begin with the file and row, which a Problem holds apart.
Problem problemOf(const Error& error, const QString& path)
{
    const QString message = error.what();
    const qsizetype end = message.startsWith(path) ? message.indexOf(": ", path.size()) : -1;
    return end < 0 ? Problem{path, message} : Problem{message.first(end), message.sliced(end + 2)};
}

/// A table with one essay a row.
class EssayTable {
public:
    explicit EssayTable(Table table) : m_table(std::move(table))
    {
        if (m_table.find({"trait"}) && m_table.find({"max"}))
            throw Error(Tr::tr("This is a rubric, not a table of essays, so it was not scored."));
        const auto text = m_table.find(textHeaders);
        if (!text)
            throw Error(Tr::tr("This table has no column “text”, so it was not scored. Its columns "
                               "are: %1.")
                            .arg(m_table.header.join(", ").left(400)));
        if (m_table.rows.empty())
            throw Error(Tr::tr("The table has a header and no essays."));
        m_text = *text;
        m_id = m_table.find(essayIdHeaders());
        m_name = m_table.find({"student", "student name", "name", "full name"});
        m_studentId = m_table.find({"student id"});
        for (const Row& row : m_table.rows)
            if (m_id && !m_firstRows.contains(row.cells[*m_id]))
                m_firstRows.insert(row.cells[*m_id], row.number);
    }

    std::size_t size() const { return m_table.rows.size(); }

    /// Empties the row, so that a large table is not held twice. Threads may take different rows.
    Outcome take(std::size_t index)
    {
        const Row row = std::move(m_table.rows[index]);
        const auto cell = [&](std::optional<qsizetype> column) {
            return column ? row.cells[*column] : QString();
        };
        Essay essay{.id = m_id ? cell(m_id) : QString::number(index + 1),
                    .student = {cell(m_name), cell(m_studentId)}};
        try {
            if (essay.id.isEmpty())
                throw Error(Tr::tr("The id is missing."));
            if (const int first = m_firstRows.value(essay.id, row.number); first != row.number)
                throw Error(Tr::tr("Row %1 has the id “%2” too. Give each essay its own.")
                                .arg(QString::number(first), essay.id));
            checkWords(cell(m_text));
            essay.text = unwrapped(cell(m_text));
            if (essay.text.isEmpty())
                throw Error(Tr::tr("The text of essay “%1” is empty.").arg(essay.id));
        } catch (const Error& error) {
            return Problem{m_table.place(row), error.what()};
        }
        for (qsizetype column = 0; column < row.cells.size(); ++column)
            if (column != m_text && column != m_id && column != m_name && column != m_studentId &&
                !m_table.header.at(column).isEmpty())
                essay.attributes.emplace(m_table.header.at(column), row.cells[column]);
        return essay;
    }

private:
    Table m_table;
    qsizetype m_text = 0;
    std::optional<qsizetype> m_id;
    std::optional<qsizetype> m_name;
    std::optional<qsizetype> m_studentId;
    QHash<QString, int> m_firstRows;
};

class Reader {
public:
    Reader(const std::function<void(EssayBatch)>& take, const Progress& progress)
        : m_take(take), m_progress(progress)
    {
    }

    void read(std::span<const EssayFile> files, std::size_t filesAfter)
    {
        const auto isTable = [](const EssayFile& file) {
            return file.failure.isEmpty() && isTableName(file.path);
        };
        while (!files.empty()) {
            const std::size_t documents = std::ranges::find_if(files, isTable) - files.begin();
            m_total = m_done + files.size() + filesAfter;
            if (documents > 0)
                readAll(
                    documents, [&](std::size_t i) { return essayOf(files[i]); },
                    [&](std::size_t i, const QString&) { return files[i].path; });
            else
                readRows(files.front());
            files = files.subspan(std::max<std::size_t>(documents, 1));
        }
    }

private:
    void readRows(const EssayFile& file)
    {
        std::optional<EssayTable> table;
        try {
            table.emplace(
                parseTable(file.bytes(limits::collectionBytes), file.path, essayTableHeaders()));
        } catch (const Error& error) {
            m_take({{}, {problemOf(error, file.path)}});
            return;
        }
        m_total += table->size() - 1;
        readAll(
            table->size(), [&](std::size_t i) { return table->take(i); },
            [&](std::size_t, const QString& id) { return file.path + u'/' + id; });
    }

    /// An essay whose id an earlier input has used gets its `longId`.
    void readAll(std::size_t count, const std::function<Outcome(std::size_t)>& readOne,
                 const std::function<QString(std::size_t, const QString& id)>& longId)
    {
        for (std::size_t first = 0; first < count; first += batchSize) {
            std::vector<Outcome> outcomes(std::min(batchSize, count - first));
            parallelFor(outcomes.size(), [&](std::size_t i) {
                outcomes[i] = readOne(first + i);
                m_progress.report(Stage::Reading, ++m_done, m_total);
            });
            EssayBatch batch;
            for (Outcome& outcome : outcomes) {
                if (auto* essay = std::get_if<Essay>(&outcome)) {
                    essay->id = unusedId(essay->id,
                                         longId(first + (&outcome - outcomes.data()), essay->id));
                    batch.essays.push_back(std::move(*essay));
                } else {
                    batch.problems.push_back(std::get<Problem>(outcome));
                }
            }
            m_take(std::move(batch));
        }
    }

    QString unusedId(const QString& id, const QString& whole)
    {
        QString result = id;
        for (int copy = 1; m_ids.contains(result); ++copy)
            result = copy == 1 ? whole : QString("%1 (%2)").arg(whole, QString::number(copy));
        m_ids.insert(result);
        return result;
    }

    const std::function<void(EssayBatch)>& m_take;
    const Progress& m_progress;
    std::atomic<std::size_t> m_done = 0;
    std::size_t m_total = 0;
    QSet<QString> m_ids;
};

} // namespace

EssayBatch readEssays(const QStringList& inputs, const Progress& progress)
{
    EssayBatch all;
    readEssaysInBatches(
        inputs,
        [&](EssayBatch batch) {
            std::ranges::move(batch.essays, std::back_inserter(all.essays));
            std::ranges::move(batch.problems, std::back_inserter(all.problems));
        },
        progress);
    return all;
}

void readEssaysInBatches(const QStringList& inputs, const std::function<void(EssayBatch)>& take,
                         const Progress& progress)
{
    Reader reader(take, progress);
    for (qsizetype first = 0; first < inputs.size();) {
        // Documents named one by one are read together: in parallel, and as one bulk download.
        const auto single = [](const QString& input) {
            return !QFileInfo(input).isDir() && !input.endsWith(".zip", Qt::CaseInsensitive);
        };
        const qsizetype end =
            std::max(qsizetype(std::find_if_not(inputs.begin() + first, inputs.end(), single) -
                               inputs.begin()),
                     first + 1);
        reader.read(listEssayFiles(inputs.sliced(first, end - first), progress),
                    inputs.size() - end);
        first = end;
    }
}

QStringList essayTableHeaders()
{
    return textHeaders + essayIdHeaders();
}

QStringList essayFilePatterns()
{
    QStringList patterns;
    for (const QString& suffix : documentSuffixes() + QStringList{"zip", "csv", "tsv", "xlsx"})
        patterns.append("*." + suffix);
    return patterns;
}

} // namespace traitmark
