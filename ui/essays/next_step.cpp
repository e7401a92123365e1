#include "ui/essays/next_step.h"

#include "core/domain/error.h"
#include "core/domain/in_english.h"
#include "core/scoring/class_scores.h"
#include "core/workflow/review_queue.h"
#include "ui/essays/score_text.h"
#include "ui/session/scoring.h"
#include "ui/shared/direction.h"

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

QString listOf(QStringList traits)
{
    std::ranges::transform(traits, traits.begin(), embedded);
    return QLocale().createSeparatedList(traits);
}

QString markingAdvice(const Rubric& rubric, const std::vector<EssayRow>& rows)
{
    const auto marked =
        std::ranges::count_if(rows, std::bind_front(fullyMarked, std::cref(rubric)));
    if (marked == 0)
        return Tr::tr(
            "Mark ten essays, strong and weak, and the rest are fitted to your standard.");
    if (marked < marksToSettle)
        return Tr::tr("Mark %Ln more essay(s), and the rest are fitted to your standard.", nullptr,
                      int(marksToSettle - marked));
    return Tr::tr("Mark a few more, stronger or weaker than those so far.");
}

} // namespace

Notice nextStep(Session& session, const std::function<void()>& accept)
{
    const Rubric& rubric = session.assignment().rubric;
    const auto& rows = session.essays();
    const auto goTo = [&session](PageId page) {
        return [&session, page] { session.showPage(page); };
    };

    const auto unscored =
        std::ranges::count_if(rows, [](const EssayRow& row) { return row.scores.model.isEmpty(); });
    if (unscored > 0 && session.scoring().running())
        return {Tone::Info, Tr::tr("Scores fill in as they are ready. They are provisional "
                                   "until they have been fitted to your own marks.")};
    if (unscored > 0)
        return {Tone::Warning,
                Tr::tr("%Ln essay(s) (has|have) not been scored yet.", nullptr, int(unscored)),
                Tr::tr("Score now"), [&session] { session.scoring().score(); }};

    for (const EssayRow& row : rows) {
        const auto flag = std::ranges::find_if(row.scores.flags, asksForMarks);
        if (flag != row.scores.flags.end() && !fullyMarked(rubric, row))
            return {Tone::Info, translated(flag->reason), Tr::tr("Mark essays"),
                    goTo(PageId::Mark)};
    }
    const auto [provisional, left] = openTraits(rubric, rows);
    if (!provisional.isEmpty()) {
        const QString which =
            provisional.size() + left.size() == std::ssize(rubric.traits)
                ? Tr::tr("These scores are provisional.")
                : Tr::tr("Scores for %1 are provisional.").arg(listOf(provisional));
        return {Tone::Info, which + ' ' + markingAdvice(rubric, rows), Tr::tr("Mark essays"),
                goTo(PageId::Mark)};
    }
    if (!left.isEmpty())
        return {Tone::Info, Tr::tr("Left for you to mark: %1.").arg(listOf(left)),
                Tr::tr("Mark essays"), goTo(PageId::Mark)};
    if (const std::size_t waiting = reviewQueue(rubric, rows).size())
        return {Tone::Info,
                Tr::tr("%Ln essay(s) (is|are) worth reading yourself.", nullptr, int(waiting)),
                Tr::tr("Review"), goTo(PageId::Review)};
    if (std::ranges::any_of(rows, [&](const auto& row) { return awaitsAcceptance(rubric, row); }))
        return {Tone::Info,
                Tr::tr("The scores are fitted to your marks. Accept those that "
                       "you agree with, and you can hand them back."),
                Tr::tr("Accept scores…"), accept};
    if (const std::size_t blank = std::ranges::count_if(rows, [&](const EssayRow& row) {
            return row.scores.traits.empty() && row.finals.empty() && !fullyMarked(rubric, row);
        }))
        return {Tone::Warning,
                Tr::tr("%Ln essay(s) (has|have) no score until you mark (it|them).", nullptr,
                       int(blank)),
                Tr::tr("Mark essays"), goTo(PageId::Mark)};
    return {Tone::Done, Tr::tr("Every score is yours or has been accepted."), Tr::tr("Hand back"),
            goTo(PageId::HandBack)};
}

} // namespace traitmark
