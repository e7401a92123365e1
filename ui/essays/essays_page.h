#pragma once

#include "ui/session/page.h"

class QComboBox;
class QLineEdit;
class QTableView;

namespace traitmark {

class Distribution;
class EssayActions;
class EssayPanel;
class EssayTableModel;
class RowMenu;

/// The class as a table, with the chosen essay beside it.
class EssaysPage : public Page {
    Q_OBJECT

public:
    explicit EssaysPage(Session& session);

    void showEssay(qint64 essay) override;

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* filterBar();
    void setUpTable();
    void acceptShown();
    void applyFilter();
    void fitColumns();
    void restoreSelection();
    void choose(qint64 essay);
    void showDistribution();
    void showSummary();
    void showClasses();

    EssayActions* m_actions;
    EssayTableModel* m_model;
    Banner* m_nextStep;
    QLineEdit* m_search;
    QComboBox* m_kind;
    QComboBox* m_class;
    QTableView* m_table;
    RowMenu* m_rowMenu;
    QLabel* m_legend;
    Distribution* m_distribution;
    EssayPanel* m_panel;
    QStringList m_classes;
    qint64 m_chosen = 0;
    /// The chosen essay was asked for while filtered out, and is yet to be scrolled to.
    bool m_reveal = false;
};

} // namespace traitmark
