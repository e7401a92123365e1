#include "ui/essays/score_text.h"

#include "core/domain/error.h"
#include "core/domain/in_english.h"
#include "core/scoring/class_scores.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

#include <algorithm>

namespace traitmark {

const Score* modelScore(const EssayRow& row, const Trait& trait)
{
    const auto found = row.scores.traits.find(trait.name);
    return found == row.scores.traits.end() ? nullptr : &found->second;
}

bool hasProvisional(const EssayRow& row)
{
    return std::ranges::any_of(row.scores.traits, [&](const auto& score) {
        return score.second.provisional && isProvisional(row, score.first);
    });
}

bool isProvisional(const EssayRow& row, const QString& trait)
{
    const auto standing = row.standing(trait);
    return standing && standing->provisional;
}

QString scoreSentence(const EssayRow& row, const Trait& trait)
{
    const auto standing = row.standing(trait.name);
    if (!standing && row.scores.model.isEmpty())
        return Tr::tr("Not scored yet.");
    if (!standing && std::ranges::any_of(row.scores.flags, asksForMarks))
        return Tr::tr("Waiting for your marks.");
    if (!standing)
        return Tr::tr("Left for you to mark.");

    const QString level = levelText(trait, standing->level);
    const Score* score = modelScore(row, trait);
    if (standing->source == Standing::Source::Teacher)
        return Tr::tr("%1: your mark.").arg(level);
    if (standing->source == Standing::Source::Raters)
        return Tr::tr("%1: the raters' final score.").arg(level);
    if (standing->source == Standing::Source::Accepted || !score)
        return Tr::tr("%1: Traitmark's score, which you accepted.").arg(level);
    const QString sentence = standing->provisional
                                 ? Tr::tr("%1: provisional. Likely between %2 and %3.")
                                 : Tr::tr("%1: fitted to your marks. Likely between %2 and %3.");
    return sentence.arg(level, numberText(score->low, 1), numberText(score->high, 1));
}

QStringList cautions(const EssayRow& row)
{
    QStringList sentences;
    for (const Flag& flag : row.scores.flags) {
        if (!asksForMarks(flag))
            sentences.append(translated(flag.reason));
    }
    if (row.marksOutdated)
        sentences.append(Tr::tr("You marked an earlier draft, which this one has replaced."));
    return sentences;
}

QString essayCount(std::size_t count)
{
    return Tr::tr("%Ln essay(s)", nullptr, int(count));
}

} // namespace traitmark
