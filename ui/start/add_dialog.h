#pragma once

#include "core/workflow/prompt_import.h"
#include "ui/session/session.h"
#include "ui/shared/dialogs.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace traitmark {

class TextField;

/// Which essays to add, and to what.
struct Addition {
    QStringList inputs;
    QString className;
    /// Empty to add them to the assignment that is open.
    std::optional<Assignment> assignment;
    /// The earlier assignment whose standard a new one carries, or 0.
    qint64 carries = 0;
    /// The column by which a table's essays go to several assignments like that one, or empty.
    QString promptColumn;
    /// Where to create a project; empty if one is open.
    QString projectPath;
};

/// Asks for an Addition: the essays, and for a new assignment its title, rubric and prompt.
class AddDialog : public Dialog {
    Q_OBJECT

public:
    enum class Target { OpenAssignment, NewAssignment };
    AddDialog(Session& session, QWidget* parent, const QStringList& inputs, Target target);

    Addition addition() const;
    /// Waits until it is known whether a chosen table has several prompts.
    void accept() override;

private:
    struct RubricChoice {
        Rubric rubric;
        QString summary;
        /// The assignment that it comes from, or 0.
        qint64 assignment = 0;
    };

    QLayout* inputsRow();
    QLayout* placeRow();
    void listRubrics();
    void addRubric(const QString& label, const RubricChoice& choice);
    void chooseRubricFile();
    void setInputs(const QStringList& inputs);
    void lookForPrompts();
    bool isNew() const;
    bool divides() const;
    QString title() const;
    QString place() const;
    void refresh();

    Session& m_session;
    QStringList m_inputs;
    std::vector<RubricChoice> m_rubrics;
    QString m_chosenPlace;
    std::optional<PromptColumn> m_promptColumn;
    QFormLayout* m_form;
    QLabel* m_inputNames;
    QCheckBox* m_divide;
    QComboBox* m_target;
    QLineEdit* m_class;
    QLineEdit* m_title;
    QComboBox* m_rubric;
    QLabel* m_rubricSummary;
    QCheckBox* m_carry;
    TextField* m_prompt;
    QLabel* m_place;
    QLayout* m_placeRow;
    Job m_looking;
    bool m_acceptWhenLooked = false;
};

void chooseEssayFiles(QWidget* parent, const std::function<void(const QStringList&)>& chosen);

} // namespace traitmark
