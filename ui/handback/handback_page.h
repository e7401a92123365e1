#pragma once

#include "core/handback/grade.h"
#include "ui/session/page.h"

class QPushButton;
class QScrollArea;
class QTabWidget;
class QTableView;

namespace traitmark {

class TermView;
class TextTable;

/// From levels to grades: confirm the points, accept the model's scores, fill in the gradebook and
/// make the students' PDFs.
class HandBackPage : public Page {
    Q_OBJECT

public:
    explicit HandBackPage(Session& session);

protected:
    void refresh() override;

private:
    struct Line {
        qint64 key = 0;
        QString name;
        Grade grade;
        /// Some of its scores are the model's and not accepted, or have been accepted.
        bool waiting = false;
        bool accepted = false;
        bool inReview = false;
    };

    QLayout* makeGrades();
    QLayout* makeSteps();
    void showGrades();
    void showSteps();
    void read(const QModelIndex& index);
    void showSelection();
    std::vector<qint64> selected(bool Line::* which) const;
    void editPoints();

    /// The rubric that m_points is for.
    Rubric m_rubric;
    PointsTable m_points;
    std::shared_ptr<const std::vector<Line>> m_lines = std::make_shared<std::vector<Line>>();
    TextTable* m_model;
    QTableView* m_table;
    QTabWidget* m_tabs;
    QScrollArea* m_steps = nullptr;
    TermView* m_term;
    QLabel* m_pointsState;
    QLabel* m_acceptState;
    QPushButton* m_editPoints = nullptr;
    QPushButton* m_acceptAll = nullptr;
    QPushButton* m_acceptSelected = nullptr;
    QPushButton* m_withdraw = nullptr;
    QPushButton* m_read = nullptr;
    QList<QPushButton*> m_deliveries;
};

} // namespace traitmark
