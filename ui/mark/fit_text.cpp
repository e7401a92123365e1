#include "ui/mark/fit_text.h"

#include "core/domain/error.h"
#include "ui/essays/score_text.h"
#include "ui/session/essay_name.h"
#include "ui/shared/direction.h"
#include "ui/shared/dotted.h"
#include "ui/shared/widgets.h"

namespace traitmark {

QString matchSentence(const Rubric& rubric, const ClassFit& fit)
{
    int marks = 0;
    int same = 0;
    for (const Trait& trait : rubric.traits) {
        if (const auto found = fit.traits.find(trait.name);
            found != fit.traits.end() && found->second.scored) {
            marks += found->second.marks;
            same += found->second.sameLevel;
        }
    }
    if (marks == 0)
        return {};
    return Tr::
        tr("Without seeing them, Traitmark gave the same level as you on %L1 of your %L2 marks.")
            .arg(same)
            .arg(marks);
}

QString traitSentence(const TraitFit& fit)
{
    if (fit.awaitsMarks())
        return Tr::tr("Not scored until your marks show that it can be.");
    if (!fit.scored)
        return Tr::tr("Left for you to mark.");
    if (fit.marks == 0)
        return {};
    const QString sentence = fit.provisional
                                 ? Tr::tr("The same level as you on %L1 of %L2; still provisional.")
                                 : Tr::tr("The same level as you on %L1 of %L2.");
    return sentence.arg(fit.sameLevel).arg(fit.marks);
}

QString comparison(const Rubric& rubric, const EssayRow& row)
{
    QStringList hers;
    QStringList models;
    for (const Trait& trait : rubric.traits) {
        const Score* score = modelScore(row, trait);
        hers.append(numberText(row.marks.at(trait.name)));
        models.append(score ? numberText(score->level) : QString("–"));
    }
    if (row.scores.traits.empty())
        return Tr::tr("%1: you gave %2.").arg(embedded(essayName(row)), dotted(hers));
    return Tr::tr("%1: you gave %2, Traitmark %3.")
        .arg(embedded(essayName(row)), dotted(hers), dotted(models));
}

} // namespace traitmark
