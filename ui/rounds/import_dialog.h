#pragma once

#include "core/rounds/ratings_table.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/job.h"

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QListView;

namespace traitmark {

class Session;

/// Shows how a table of ratings will be read, lets the user change that, and imports it.
class ImportDialog : public Dialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* parent, Session& session, Table table);

private:
    /// The choices for one of the table's columns.
    struct Choices {
        QComboBox* trait;
        QComboBox* rater;
    };

    void addColumn(QGridLayout* grid, qsizetype column, const RatingsLayout& guess);
    RatingsLayout chosenLayout() const;
    void preview();

    Session& m_session;
    std::shared_ptr<const Table> m_table;
    std::shared_ptr<const TableRatings> m_ratings;
    QComboBox* m_id;
    QCheckBox* m_everywhere;
    std::map<qsizetype, Choices> m_columns;
    QLabel* m_summary;
    QListView* m_problems;
    Job m_job;
};

/// Says how an import or a merge went. Conflicts are listed, with a button that calls `replace`.
void tellImported(QWidget* parent, Session& session, const RatingsImport& result,
                  const std::function<void()>& replace);

} // namespace traitmark
