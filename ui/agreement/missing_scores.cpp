#include "ui/agreement/missing_scores.h"

#include "core/domain/part_progress.h"
#include "core/store/essays.h"
#include "ui/session/scoring.h"
#include "ui/session/session.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/direction.h"

namespace traitmark {
namespace {

/// Gives the reason for each assignment that the model cannot score, as MLPAS cannot a new prompt.
QStringList scoreAll(ProjectThread& store, const std::vector<qint64>& assignments,
                     const QString& model, const Progress& progress)
{
    std::vector<std::size_t> starts{0};
    store.call([&](Project& project) {
        for (const qint64 key : assignments)
            starts.push_back(starts.back() + essayKeys(project, key).size());
    });
    std::shared_ptr<const Scorer> scorer;
    QStringList refusals;
    for (std::size_t i = 0; i < assignments.size(); ++i) {
        scorer = openScorer(store, assignments[i], {model, {}}, progress, scorer.get());
        const Progress part =
            progressOfPart(progress, starts[i], starts[i + 1] - starts[i], starts.back());
        try {
            fitScores(store, readClass(store, assignments[i], *scorer, part));
        } catch (const std::runtime_error& refusal) {
            refusals << refusal.what();
        }
    }
    return refusals;
}

} // namespace

MissingScores::MissingScores(QWidget* page, Session& session)
    : m_page(page), m_session(session), m_job(session.activity())
{
    // After Cancel or a failure too, since each assignment's scores are stored as they come.
    QObject::connect(&m_job, &Job::ended, &session, &Session::reload);
}

void MissingScores::look(std::span<const qint64> assignments, const Evidence& evidence)
{
    const std::vector<EssayRow>& rows = m_session.essays();
    const auto scored =
        std::ranges::find_if(rows, [](const EssayRow& row) { return !row.scores.model.isEmpty(); });
    m_model = scored == rows.end() ? QString() : scored->scores.model;
    std::vector<bool> hasEssays(assignments.size());
    for (const StudiedEssay& essay : evidence.essays)
        hasEssays[essay.prompt] = true;
    m_assignments.clear();
    m_scoredByOthers = 0;
    for (std::size_t i = 0; i < assignments.size(); ++i) {
        const QStringList& models = evidence.modelsByPrompt[i];
        if (hasEssays[i] && (m_model.isEmpty() ? models.isEmpty() : !models.contains(m_model))) {
            m_assignments.push_back(assignments[i]);
            m_scoredByOthers += models.isEmpty() ? 0 : 1;
        }
    }
}

Notice MissingScores::notice()
{
    const auto count = static_cast<int>(m_assignments.size());
    if (count == 0 || running() || m_session.scoring().running())
        return {};
    return {Tone::Warning,
            m_model.isEmpty()
                ? tr("%Ln assignment(s) (has|have) not been scored by a model.", nullptr, count)
                : tr("%Ln assignment(s) (has|have) not been scored by “%1”.", nullptr, count)
                      .arg(embedded(m_model)),
            tr("Score now"), [this] { m_scoredByOthers > 0 ? ask() : score(); }};
}

void MissingScores::ask()
{
    confirm(m_page, tr("Score with “%1”?").arg(embedded(m_model)),
            tr("%Ln assignment(s) will then show its scores in the place of another model's. Those "
               "are kept for comparing, and marks and accepted scores do not change.",
               nullptr, m_scoredByOthers),
            tr("Score now"), [this] { score(); });
}

void MissingScores::score()
{
    const auto work = [store = m_session.store(), assignments = m_assignments,
                       model = m_session.scoring().model()](const Progress& progress) {
        return scoreAll(*store, assignments, model, progress);
    };
    m_job.start(tr("Scoring essays"), work, [this](const QStringList& refusals) {
        if (!refusals.isEmpty()) {
            m_session.activity().tell(
                {Tone::Warning, tr("%Ln assignment(s) could not be scored. %1", nullptr,
                                   static_cast<int>(refusals.size()))
                                    .arg(refusals.front())});
        }
    });
    m_session.reload();
}

} // namespace traitmark
