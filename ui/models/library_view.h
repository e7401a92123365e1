#pragma once

#include "core/library/library.h"
#include "ui/shared/job.h"

#include <QWidget>

class QListWidget;
class QPushButton;
class QTableView;

namespace traitmark {

class Session;
class TextTable;

/// The list of models, the facts of the chosen ones side by side, and what can be done with one.
class LibraryView : public QWidget {
    Q_OBJECT

public:
    explicit LibraryView(Session& session);

    /// The models that were selected stay so.
    void showModels(std::vector<ModelFile> models);
    /// Selects this one once it is shown.
    void selectNext(const QString& reference) { m_wanted = reference; }

Q_SIGNALS:
    void libraryChanged();
    void crossValidationWanted(const traitmark::ModelFile& model);
    void promptsWanted(const traitmark::ModelFile& model);

private:
    QLayout* makeButtons();
    std::vector<ModelFile> selected() const;
    bool isInUse(const ModelFile& model) const;
    void showSelection();
    void rename(const ModelFile& model);
    void save(const ModelFile& model);
    void remove(const ModelFile& model);

    Session& m_session;
    std::vector<ModelFile> m_models;
    QString m_wanted;
    QListWidget* m_list;
    QTableView* m_table;
    TextTable* m_facts;
    /// Each with whether it can act on a model.
    std::vector<std::pair<QPushButton*, std::function<bool(const ModelFile&)>>> m_buttons;
    Job m_job;
};

} // namespace traitmark
