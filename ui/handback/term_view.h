#pragma once

#include "core/handback/term.h"
#include "ui/shared/job.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace traitmark {

class Session;
class TextTable;

/// Each student's totals in all of the project's assignments, and the chosen student's levels.
class TermView : public QWidget {
    Q_OBJECT

public:
    explicit TermView(Session& session);

    void reload();

private:
    void showTerm(Term term);
    void showStudent();
    void save();

    Session& m_session;
    Job m_job;
    std::shared_ptr<const Term> m_term = std::make_shared<Term>();
    TextTable* m_totals;
    TextTable* m_levels;
    QTableView* m_students;
    QLabel* m_name;
};

} // namespace traitmark
