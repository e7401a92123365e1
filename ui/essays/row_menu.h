#pragma once

#include "ui/session/session.h"

#include <QMenu>

class QTableView;

namespace traitmark {

class EssayActions;
class EssayTableModel;

/// What can be done to the essays selected in the table, and the ways to sort it.
class RowMenu : public QMenu {
    Q_OBJECT

public:
    /// It becomes the table's context menu.
    RowMenu(Session& session, EssayActions& actions, QTableView* table, EssayTableModel& model);

    std::vector<qint64> selection() const;

private:
    using Essays = std::vector<qint64>;
    /// It is enabled while `applies` holds for any essay selected.
    void add(const QString& text, const char* name, std::function<void(const Essays&)> action,
             std::function<bool(const EssayRow&)> applies = {});
    void listColumns(QMenu* menu);
    qint64 current() const;

    Session& m_session;
    QTableView* m_table;
    EssayTableModel& m_model;
};

} // namespace traitmark
