#include "core/store/essays.h"
#include "core/store/ratings.h"
#include "core/store/scores.h"
#include "ui/session/change_value.h"
#include "ui/session/scoring.h"
#include "ui/session/session.h"
#include "ui/shared/direction.h"

namespace traitmark {

namespace {

/// Makes `change` undoable. Undo and Redo each swap the essays' acceptances with those put aside,
/// so the very levels return, whatever the model has said since.
QUndoCommand* changeAcceptance(Session& session, const QString& text,
                               const std::vector<qint64>& essays,
                               void (*change)(Project&, std::span<const qint64>))
{
    // Only the project's thread touches it.
    const auto aside = std::make_shared<std::optional<std::vector<Acceptance>>>();
    const auto swap = [=](Project& project) {
        std::vector<Acceptance> present;
        project.write([&] {
            present = listAcceptances(project, essays);
            if (*aside)
                setAcceptances(project, essays, **aside);
            else
                change(project, essays);
        });
        *aside = std::move(present);
    };
    return new ChangeValue<bool>(text, false, true,
                                 [&session, swap](bool) { session.write(&session, swap); });
}

} // namespace

void Session::edit(const Edit& shown, std::function<void(Project&)> stored,
                   const std::function<void()>& done)
{
    const auto saved = [this, done] {
        m_unsaved.pop_front();
        Q_EMIT savingChanged();
        if (done)
            done();
    };
    const auto failed = [this] {
        m_unsaved.pop_front();
        Q_EMIT savingChanged();
        reload();
    };
    const auto task = [stored = std::move(stored), saved](Project& project) {
        stored(project);
        return Finish(saved);
    };
    m_unsaved.push_back(shown);
    shown(m_contents);
    post(this, task, failed);
    Q_EMIT savingChanged();
    Q_EMIT changed();
}

void Session::editRow(qint64 essay, const std::function<void(EssayRow&)>& shown,
                      std::function<void(Project&)> stored, const std::function<void()>& done)
{
    const auto change = [essay, shown](Contents& contents) {
        if (EssayRow* row = contents.find(essay))
            shown(*row);
    };
    edit(change, std::move(stored), done);
}

void Session::setMark(qint64 essay, const QString& trait, std::optional<double> level)
{
    using Level = std::optional<double>;
    const EssayRow* current = find(essay);
    if (!current)
        return;
    const Level before = current->marks.contains(trait) ? current->marks.at(trait) : Level();
    const auto set = [this, essay, trait](Level value) {
        const auto shown = [trait, value](EssayRow& row) {
            if (value)
                row.marks[trait] = *value;
            else
                row.marks.erase(trait);
        };
        editRow(
            essay, shown,
            [=](Project& project) { traitmark::setMark(project, essay, trait, value); },
            [this] { m_scoring->refit(); });
        Q_EMIT marked(essay, trait);
    };
    if (before != level)
        m_undoStack.push(
            new ChangeValue<Level>(tr("mark for %1").arg(embedded(trait)), before, level, set));
    else if (current->marksOutdated)
        set(level);
}

void Session::setReviewed(qint64 essay, bool reviewed)
{
    const auto set = [this, essay](bool value) {
        editRow(
            essay, [value](EssayRow& row) { row.reviewed = value; },
            [=](Project& project) { traitmark::setReviewed(project, essay, value); });
    };
    m_undoStack.push(new ChangeValue<bool>(tr("review"), !reviewed, reviewed, set));
}

void Session::setComment(qint64 essay, const QString& comment)
{
    if (const EssayRow* current = find(essay); !current || current->comment == comment)
        return;
    editRow(
        essay, [comment](EssayRow& row) { row.comment = comment; },
        [=](Project& project) { traitmark::setComment(project, essay, comment); });
}

void Session::setAssignment(const QString& action, const Assignment& edited,
                            const TraitRenames& renames)
{
    if (edited == assignment())
        return;
    TraitRenames back;
    for (const auto& [now, before] : renames)
        back[before] = now;
    using Version = std::pair<Assignment, TraitRenames>;
    const auto set = [this](const Version& to) { storeAssignment(to.first, to.second); };
    m_undoStack.push(
        new ChangeValue<Version>(action, {assignment(), back}, {edited, renames}, set));
}

void Session::storeAssignment(const Assignment& edited, const TraitRenames& renames)
{
    const Assignment& old = assignment();
    const bool otherTask =
        edited.prompt != old.prompt || edited.sources != old.sources || edited.frames != old.frames;
    const bool otherRubric = edited.rubric != old.rubric;
    const auto shown = [edited](Contents& contents) {
        contents.assignment = edited;
        for (Assignment& listed : contents.assignments) {
            if (listed.key == edited.key)
                listed = edited;
        }
    };
    const auto done = [this, otherTask, otherRubric] {
        reload();
        if (otherTask)
            m_scoring->score();
        else if (otherRubric)
            m_scoring->refit();
    };
    edit(shown, [=](Project& project) { saveAssignment(project, edited, renames); }, done);
}

void Session::accept(const std::vector<qint64>& essays)
{
    if (m_scoring->checkStored())
        m_undoStack.push(changeAcceptance(*this, tr("accepting scores"), essays, acceptScores));
}

void Session::withdrawAcceptance(const std::vector<qint64>& essays)
{
    m_undoStack.push(changeAcceptance(*this, tr("withdrawing acceptance"), essays,
                                      traitmark::withdrawAcceptance));
}

} // namespace traitmark
