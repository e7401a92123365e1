#pragma once

#include "ui/models/trainer.h"

#include <QWidget>
#include <array>

class QLabel;
class QTableView;

namespace traitmark {

/// A cross-validation's tables, by trait and by prompt.
class CrossValidationView : public QWidget {
    Q_OBJECT

public:
    explicit CrossValidationView(Session& session);

    void showRun(const Trainer::Run& run);

private:
    void save();

    Session& m_session;
    std::vector<FoldTable> m_tables;
    QLabel* m_summary;
    std::array<QTableView*, 2> m_views;
    Job m_job;
};

} // namespace traitmark
