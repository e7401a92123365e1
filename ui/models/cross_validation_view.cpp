#include "ui/models/cross_validation_view.h"

#include "core/formats/table_writer.h"
#include "core/library/comparison.h"
#include "ui/session/session.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/saved_notice.h"
#include "ui/shared/text_table.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <cmath>

namespace traitmark {
namespace {

QString cellOf(const FoldRow& row, int column)
{
    const std::array figures{row.qwk, row.spread, row.exact, row.bias, row.covered, row.scores};
    constexpr std::array decimals{3, 3, 1, 2, 1, 0};
    if (column == 0)
        return row.name;
    const double figure = figures.at(column - 1);
    return std::isnan(figure) ? "–" : QLocale().toString(figure, 'f', decimals.at(column - 1));
}

OutputTable outputOf(const std::vector<FoldTable>& tables)
{
    OutputTable output{{"by", "name", "qwk", "sd", "exact", "bias", "covered", "scores"}};
    for (const FoldTable& table : tables) {
        for (const FoldRow& row : table.rows) {
            output.rows.push_back({&table == &tables.front() ? "trait" : "prompt",
                                   &row == &table.rows.back() ? "mean" : row.name, row.qwk,
                                   row.spread, row.exact, row.bias, row.covered, row.scores});
        }
    }
    return output;
}

} // namespace

CrossValidationView::CrossValidationView(Session& session)
    : m_session(session), m_summary(makeLabel({}, TextStyle::Strong)),
      m_views{makeTable("byTrait", tr("Agreement by trait")),
              makeTable("byPrompt", tr("Agreement by prompt"))},
      m_job(session.activity())
{
    m_summary->setObjectName("validationSummary");
    auto* header = new QHBoxLayout;
    header->addWidget(m_summary, 1);
    header->addWidget(makeButton(tr("Save the tables…"), "saveTables", [this] { save(); }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 12, 0, 0);
    column->setSpacing(12);
    column->addLayout(header);
    auto* tables = new QHBoxLayout;
    for (QTableView* view : m_views) {
        view->setModel(new TextTable(view));
        tables->addWidget(view, 1);
    }
    column->addLayout(tables, 1);
    column->addWidget(makeLabel(
        tr("sd is over the folds. Bias is the model's mean lead over people, in levels. Covered is "
           "how often the 80% interval held the rating."),
        TextStyle::Muted));
}

void CrossValidationView::showRun(const Trainer::Run& run)
{
    m_tables = run.tables;
    m_summary->setText(
        tr("On the held-out essays of %Ln fold(s), the mean QWK is %1 over traits and %2 over "
           "prompts.",
           nullptr, static_cast<int>(run.curves.size()))
            .arg(qwkText(m_tables.front().rows.back().qwk),
                 qwkText(m_tables.back().rows.back().qwk)));
    for (std::size_t index = 0; QTableView* view : m_views) {
        std::vector<FoldRow> rows = m_tables.at(index).rows;
        // The mean first, where a long table does not hide it.
        std::ranges::rotate(rows, rows.end() - 1);
        rows.front().name = index == 0 ? tr("Mean of the traits") : tr("Mean of the prompts");
        static_cast<TextTable*>(view->model())
            ->show({index == 0 ? tr("Trait") : tr("Prompt"), tr("QWK"), tr("sd"), tr("Exact, %"),
                    tr("Bias"), tr("Covered, %"), tr("Scores")},
                   rows.size(), [rows](std::size_t row, int column) {
                       return TextTable::Cell{cellOf(rows[row], column)};
                   });
        view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        ++index;
    }
}

void CrossValidationView::save()
{
    const auto write = [this](const QString& path) {
        m_job.start(
            tr("Saving the tables"),
            [path, table = outputOf(m_tables)](const Progress&) { writeTable(path, table); },
            [this, path] { m_session.activity().tell(savedNotice(path)); });
    };
    chooseSavePath(this, tr("Save the tables"), tr("Cross-validation"),
                   tr("CSV (*.csv);;Excel workbook (*.xlsx)"), write);
}

} // namespace traitmark
