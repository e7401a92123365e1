#pragma once

#include "core/scoring/model_info.h"
#include "ui/session/page.h"

class QListWidget;
class QMenu;
class QPushButton;

namespace traitmark {

class TaskEditor;
class TraitEditor;

/// The assignment's traits and levels, and its prompt.
class RubricPage : public Page {
    Q_OBJECT

public:
    explicit RubricPage(Session& session);

protected:
    void refresh() override;

private:
    QWidget* traitsTab();
    QMenu* replaceMenu();
    void showTraits();

    void editTrait(const Trait& trait);
    void changeScale();
    void addTrait();
    void deleteTrait();
    void moveTrait(int by);
    void replaceWith(const std::function<Rubric()>& read);
    void saveAsFile();
    /// Stores the rubric; where ratings would be set aside, only once the user has agreed.
    void changeCarefully(const QString& action, const Rubric& rubric);
    void change(const QString& action, const Rubric& rubric, const TraitRenames& renames = {});

    QListWidget* m_list;
    TraitEditor* m_editor;
    TaskEditor* m_task;
    QPushButton* m_delete;
    /// The trait in the editor.
    std::size_t m_index = 0;
    std::optional<QString> m_modelName;
    ModelInfo m_model;
    Job m_describing;
    Job m_file;
};

} // namespace traitmark
