#pragma once

#include "core/analysis/study.h"
#include "ui/agreement/missing_scores.h"
#include "ui/session/page.h"

class QComboBox;

namespace traitmark {

class Scope;
class StudyView;

/// How well any two of the models, the raters and the final scores agree.
class AgreementPage : public Page {
    Q_OBJECT

public:
    explicit AgreementPage(Session& session);

protected:
    void refresh() override;

private:
    /// What the user has chosen to compare, in terms that outlast a change of the evidence.
    struct Choice {
        std::optional<ScoreSource> reference;
        std::optional<ScoreSource> other;
        QString groupBy;

        std::optional<StudyPlan> planFor(const Evidence& evidence) const;
    };
    struct Result {
        std::vector<qint64> assignments;
        std::shared_ptr<const Evidence> evidence;
        QStringList groupings;
        /// Null where there are not two things to compare.
        std::shared_ptr<const Study> study;
    };

    QLayout* makeControls();
    void chooseSides();
    /// Loads the evidence too, unless it is given.
    void analyse(std::shared_ptr<const Evidence> evidence);
    void showResult(Result result);
    void showNothingToCompare();
    /// In the place of the figures, so that other assignments can still be chosen.
    void explain(const EmptyState::Content& content);
    void showTrait();
    void addRoster();
    void saveReport();

    Scope* m_scope;
    QWidget* m_saveReport;
    QStackedLayout* m_body;
    EmptyState* m_explanation;
    /// In the place of the tabs.
    EmptyState* m_noPairs;
    QComboBox* m_other;
    QComboBox* m_reference;
    QComboBox* m_group;
    QComboBox* m_trait;
    QWidget* m_traitLabel;
    Banner* m_notes;
    Banner* m_unscored;
    StudyView* m_view;
    Choice m_choice;
    Result m_shown;
    /// The project has changed since the evidence that is shown was loaded.
    bool m_outdated = true;
    MissingScores m_missing;
    Job m_analysis;
    Job m_roster;
    Job m_report;
};

} // namespace traitmark
