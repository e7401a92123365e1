#pragma once

#include "core/training/recipes.h"
#include "ui/models/trainer.h"
#include "ui/shared/dialogs.h"

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace traitmark {

class Banner;
class RecipeForm;

enum class RunPurpose { Train, CrossValidate, AddPrompts };

/// Sets a run up. It names any obstacle at once, and is accepted only after the time has been
/// shown.
class TrainDialog : public Dialog {
    Q_OBJECT

public:
    /// `model` is the one whose recipe is cross-validated, or that gets more prompts.
    TrainDialog(QWidget* parent, Session& session, RunPurpose purpose,
                std::optional<ModelFile> model = {});

    /// Throws where a setting has a value that it cannot have.
    TrainingRequest request() const;

    void accept() override;

private:
    struct Ratings;
    QLayout* makeForm();
    void addFoldRows();
    QStringList chosenRubrics() const;
    void loadRatings();
    void showRatings(std::shared_ptr<const Ratings> ratings);
    void listRubrics();
    void listColumns();
    void takeRecipe();
    /// Forgets the estimate, and looks for obstacles.
    void check();
    void estimate();
    void showVerdict(const Notice& notice, bool mayGoOn);

    Session& m_session;
    RunPurpose m_purpose;
    std::optional<ModelFile> m_model;
    /// Null while they are loading, or where there are none.
    std::shared_ptr<const Ratings> m_ratings;
    bool m_estimated = false;
    bool m_recipeEdited = false;

    QFormLayout* m_form;
    QLineEdit* m_name;
    QListWidget* m_rubrics;
    QComboBox* m_recipe;
    QLabel* m_reason;
    QComboBox* m_holdOut;
    QSpinBox* m_folds;
    QComboBox* m_dev;
    RecipeForm* m_settings;
    Banner* m_verdict;
    Job m_loading;
    Job m_checking;
};

} // namespace traitmark
