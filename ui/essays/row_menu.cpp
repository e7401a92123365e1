#include "ui/essays/row_menu.h"

#include "core/workflow/review_queue.h"
#include "ui/essays/essay_actions.h"
#include "ui/essays/essay_table_model.h"
#include "ui/essays/naming.h"
#include "ui/shared/widgets.h"

#include <QHeaderView>
#include <QTableView>
#include <algorithm>

namespace traitmark {

RowMenu::RowMenu(Session& session, EssayActions& actions, QTableView* table, EssayTableModel& model)
    : QMenu(table), m_session(session), m_table(table), m_model(model)
{
    add(tr("&Mark this essay"), "markRow",
        [this](const Essays&) { m_session.showEssay(current(), PageId::Mark); });
    add(
        tr("&Accept scores…"), "acceptRows",
        [&actions](const Essays& essays) { actions.accept(essays); },
        [this](const EssayRow& row) {
            return awaitsAcceptance(m_session.assignment().rubric, row);
        });
    add(
        tr("&Withdraw acceptance"), "withdrawRows",
        [this](const Essays& essays) { m_session.withdrawAcceptance(essays); },
        [](const EssayRow& row) { return !row.accepted.empty(); });
    addSeparator();
    QMenu* columns = addMenu(tr("&Sort by"));
    connect(this, &QMenu::aboutToShow, this, [this, columns] { listColumns(columns); });
    addSeparator();
    add(tr("Re&name the student…"), "renameStudent",
        [this](const Essays&) { askStudentName(m_session, m_table, current()); });
    add(tr("Move to a &class…"), "moveToClass",
        [this](const Essays& essays) { askClassOf(m_session, m_table, essays); });
    addSeparator();
    add(tr("&Remove from this assignment…"), "removeRows",
        [&actions](const Essays& essays) { actions.removeEssays(essays); });
    add(tr("Remove this student from the &project…"), "removeStudent",
        [this, &actions](const Essays&) { actions.removeStudent(current()); });

    table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(table, &QWidget::customContextMenuRequested, this,
            [this](QPoint place) { popup(m_table->viewport()->mapToGlobal(place)); });
}

void RowMenu::add(const QString& text, const char* name, std::function<void(const Essays&)> action,
                  std::function<bool(const EssayRow&)> applies)
{
    QAction* added = addAction(text, this, [this, action = std::move(action)] {
        if (const Essays essays = selection(); !essays.empty())
            action(essays);
    });
    added->setObjectName(name);
    connect(this, &QMenu::aboutToShow, added, [this, added, applies = std::move(applies)] {
        added->setEnabled(std::ranges::any_of(selection(), [&](qint64 essay) {
            const EssayRow* row = m_session.find(essay);
            return row && (!applies || applies(*row));
        }));
    });
}

void RowMenu::listColumns(QMenu* menu)
{
    menu->clear();
    const QHeaderView* header = m_table->horizontalHeader();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const bool present = header->sortIndicatorSection() == column;
        const bool reverses = present && header->sortIndicatorOrder() == Qt::AscendingOrder;
        const QString heading =
            m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().simplified();
        QAction* action = menu->addAction(plainCaption(heading), this, [this, column, reverses] {
            m_table->sortByColumn(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
        action->setCheckable(true);
        action->setChecked(present);
    }
}

qint64 RowMenu::current() const
{
    // The current row may have been taken out of the selection.
    const QModelIndex index = m_table->currentIndex();
    return m_table->selectionModel()->isSelected(index) ? m_model.keys().at(index.row())
                                                        : selection().front();
}

std::vector<qint64> RowMenu::selection() const
{
    std::vector<qint64> keys;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        const auto first = m_model.keys().begin() + range.top();
        keys.insert(keys.end(), first, first + range.height());
    }
    return keys;
}

} // namespace traitmark
