#include "ui/essays/next_step.h"

#include "core/domain/error.h"
#include "core/workflow/review_queue.h"
#include "ui/essays/score_text.h"
#include "ui/session/scoring.h"

#include <QLocale>
#include <algorithm>

namespace traitmark {

namespace {

struct OpenTraits {
    QStringList provisional;
    /// Those that some essay has no score for.
    QStringList left;
};

OpenTraits openTraits(const Rubric& rubric, const std::vector<EssayRow>& rows)
{
    OpenTraits open;
    for (const EssayRow& row : rows) {
        if (open.provisional.size() + open.left.size() == std::ssize(rubric.traits))
            break;
        const bool withheld = std::ranges::any_of(row.scores.flags, &Flag::withholds);
        if (withheld || (row.scores.traits.size() == rubric.traits.size() && !hasProvisional(row)))
            continue;
        for (const Trait& trait : rubric.traits) {
            if (open.provisional.contains(trait.name) || open.left.contains(trait.name))
                continue;
            if (isProvisional(row, trait.name))
                open.provisional.append(trait.name);
            else if (!row.standing(trait.name))
                open.left.append(trait.name);
        }
    }
    return open;
}

} // namespace

Notice nextStep(Session& session)
{
    const Rubric& rubric = session.assignment().rubric;
    const auto& rows = session.essays();
    const auto goTo = [&session](PageId page) {
        return [&session, page] { session.showPage(page); };
    };

    const std::size_t unscored =
        std::ranges::count_if(rows, [](const EssayRow& row) { return row.scores.model.isEmpty(); });
    if (unscored > 0 && session.scoring().running())
        return {Tone::Info, Tr::tr("Scores fill in as they are ready. They are provisional "
                                   "until they have been fitted to your own marks.")};
    if (unscored > 0)
        return {Tone::Warning, Tr::tr("Not scored yet: %1.").arg(essayCount(unscored)),
                Tr::tr("Score now"), [&session] { session.scoring().score(); }};

    const auto [provisional, left] = openTraits(rubric, rows);
    if (!provisional.isEmpty()) {
        const QString which = provisional.size() + left.size() == std::ssize(rubric.traits)
                                  ? Tr::tr("These scores are provisional.")
                                  : Tr::tr("Scores for %1 are provisional.")
                                        .arg(QLocale().createSeparatedList(provisional));
        return {Tone::Info,
                which + ' ' +
                    Tr::tr("Mark ten essays, strong and weak, and the rest are "
                           "fitted to your standard."),
                Tr::tr("Mark essays"), goTo(PageId::Mark)};
    }
    if (!left.isEmpty())
        return {Tone::Info,
                Tr::tr("Left for you to mark: %1.").arg(QLocale().createSeparatedList(left)),
                Tr::tr("Mark essays"), goTo(PageId::Mark)};
    if (const std::size_t waiting = reviewQueue(rubric, rows).size())
        return {Tone::Info, Tr::tr("Worth reading yourself: %1.").arg(essayCount(waiting)),
                Tr::tr("Review"), goTo(PageId::Review)};
    if (std::ranges::any_of(rows, [&](const auto& row) { return awaitsAcceptance(rubric, row); }))
        return {Tone::Info, Tr::tr("The scores are fitted to your marks. Accept those that "
                                   "you agree with, and you can hand them back.")};
    if (const std::size_t blank = std::ranges::count_if(rows, [&](const EssayRow& row) {
            return row.scores.traits.empty() && row.finals.empty() && !fullyMarked(rubric, row);
        }))
        return {Tone::Warning,
                Tr::tr("Without a score until you mark them: %1.").arg(essayCount(blank)),
                Tr::tr("Mark essays"), goTo(PageId::Mark)};
    return {Tone::Done, Tr::tr("Every score is yours or has been accepted."), Tr::tr("Hand back"),
            goTo(PageId::HandBack)};
}

} // namespace traitmark
