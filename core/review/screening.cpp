#include "core/review/screening.h"

#include "core/domain/error.h"
#include "core/domain/in_english.h"
#include "core/review/classmates.h"
#include "core/review/copying.h"
#include "core/review/language.h"
#include "core/review/topic.h"
#include "core/text/features.h"
#include "core/text/prose.h"

#include <ranges>

namespace traitmark {
namespace {

constexpr int fewestWords = 20;

Flag notInLanguageOfModel(EssayLanguage language)
{
    return {"other_language",
            language == EssayLanguage::Arabic
                ? Tr::tr("It is not in Arabic, and this model reads only Arabic.")
                : Tr::tr("It is in Arabic, and this model reads only English."),
            true};
}

void flagCopying(const Copying& copying, int creditedWords, Screening& screening)
{
    const int words = screening.words;
    // Saying a thesis again, or opening with the prompt's words, is no cause for a flag.
    const int repeated = copying.repeated;
    if (repeated >= 10 && repeated * 10 >= words * 3)
        screening.flags.push_back(
            {"repeated", Tr::tr("%1 of its %2 words repeat earlier passages, and earn nothing.")
                             .arg(repeated)
                             .arg(words)});
    if (creditedWords == 0)
        screening.flags.push_back(
            {"copied_prompt", Tr::tr("It is only a copy of the prompt."), true});
    else if (copying.fromPrompt * 2 >= words || copying.fromPrompt >= 60)
        screening.flags.push_back(
            {"copied_prompt", Tr::tr("%1 of its %2 words are copied from the prompt, and earn "
                                     "nothing.")
                                  .arg(copying.fromPrompt)
                                  .arg(words)});
    if (copying.fromSources >= 50 && copying.fromSources * 10 >= creditedWords * 9)
        screening.flags.push_back(
            {"copied_source", Tr::tr("%1 of its %2 words are copied from the sources without "
                                     "quotation marks.")
                                  .arg(copying.fromSources)
                                  .arg(words)});
    if (creditedWords > 0 && creditedWords < fewestWords)
        screening.flags.push_back(
            {"too_short",
             Tr::tr("It is very short: the number of words to score is %1.").arg(creditedWords)});
}

void flagShort(std::span<Screening> essays)
{
    std::vector<int> lengths;
    for (const Screening& essay : essays) {
        if (!essay.withheld())
            lengths.push_back(essay.words);
    }
    if (lengths.size() < 5)
        return;
    std::ranges::sort(lengths);
    const int typical = lengths[lengths.size() / 2];
    for (Screening& essay : essays) {
        if (essay.words >= fewestWords && essay.words * 5 < typical && !essay.withheld())
            essay.flags.push_back(
                {"too_short", Tr::tr("It has %1 words, where the class typically has %2.")
                                  .arg(essay.words)
                                  .arg(typical)});
    }
}

} // namespace

bool Screening::withheld() const
{
    return std::ranges::any_of(flags, &Flag::withholds);
}

Screening screen(const QString& essayText, const Assignment& assignment, EssayLanguage language)
{
    const InEnglish stored;
    Screening screening{.language = language};
    const QString once = withoutSecondCopy(essayText);
    QString flat = flatten(prose(once), language);
    if (flat.isEmpty()) {
        screening.flags = {{"empty",
                            normalised(essayText).isEmpty()
                                ? Tr::tr("It has no text.")
                                : Tr::tr("It has only a heading or a title."),
                            true}};
        return screening;
    }
    // The last full stop is often lost in copying, and must make no difference.
    if (flat.back().isLetterOrNumber())
        flat += u'.';

    const Passage passage(flat, language);
    const bool doubled = once.size() < essayText.size();
    screening.words = doubled ? wordCount(flatten(prose(essayText), language)) : passage.words;
    if (languageOf(essayText) != language)
        screening.flags.push_back(notInLanguageOfModel(language));
    else if (const auto flag = languageFlag(passage))
        screening.flags.push_back(*flag);
    else if (const auto salad = wordSaladFlag(passage))
        screening.flags.push_back(*salad);
    if (screening.withheld())
        return screening;

    Copying copying(flat, passage, assignment);
    copying.repeated += screening.words - passage.words;
    const bool whole = copying.credited.size() == flat.size();
    flagCopying(copying, whole ? passage.words : wordCount(copying.credited), screening);
    if (screening.withheld())
        return screening;

    screening.credited = copying.credited;
    if (screening.credited.back().isLetterOrNumber())
        screening.credited += u'.';
    screening.phrases = std::move(copying.phrases);
    screening.topicWords =
        whole ? topicWordsOf(passage) : topicWordsOf(Passage(copying.credited, language));
    return screening;
}

void flagClassmates(std::span<Screening> essays, const Assignment& assignment,
                    const QStringList& names)
{
    const InEnglish stored;
    for (const EssayLanguage language : {EssayLanguage::English, EssayLanguage::Arabic}) {
        auto places = essays | std::views::filter([&](const Screening& essay) {
                          return essay.language == language;
                      });
        std::vector<Screening> alike;
        std::ranges::move(places, std::back_inserter(alike));
        flagShort(alike);
        (language == EssayLanguage::Arabic ? flagArabicOffTopic : flagOffTopic)(alike, assignment);
        std::ranges::move(alike, places.begin());
    }
    flagDuplicates(essays, names);
}

} // namespace traitmark
