#include "core/review/language.h"

#include "core/domain/error.h"
#include "core/text/arabic.h"
#include "core/text/english.h"

#include <QSet>

namespace traitmark {
namespace {

/// Words that even the weakest English has, spelled right, and that its neighbours lack.
bool isCoreEnglish(const Token& word)
{
    return word.isAny({"the",   "and",  "of",    "to",     "that", "it",      "you",
                       "they",  "is",   "are",   "was",    "have", "with",    "for",
                       "not",   "be",   "my",    "we",     "this", "she",     "can",
                       "but",   "when", "there", "what",   "had",  "because", "if",
                       "their", "your", "would", "people", "his",  "at",      "from"});
}

/// A small word of a language that is written in Latin letters, or any word with other letters.
bool isForeign(const Token& word)
{
    static const QSet<QString> small = [] {
        const QStringList list =
            QString("que de la el en los las por para con una es se del lo pero como muy " // es
                    "le les des et est un une pas pour dans je il nous qui du sont "       // fr
                    "der die das und ist nicht ich ein eine zu mit sie den auf "           // de
                    "um uma os da em com mais che di non per gli sono "                    // pt, it
                    "het een van dat niet zijn och att det som og er "     // nl, sv, da
                    "ang ng mga sa na yang dan ini untuk tidak ya wa kwa " // tl, id, sw
                    "nie jest bir ve bu iyo oo ku mwen li yo pou")         // pl, tr, so, ht
                .split(u' ');
        return QSet(list.begin(), list.end());
    }();
    return std::ranges::any_of(word.text, [](char c) { return c & 0x80; }) ||
           small.contains(QString::fromStdString(word.text));
}

struct Tally {
    int words = 0;
    int core = 0;
    int foreign = 0;
    /// Many short strings are in the dictionary, so only longer words are evidence.
    int longer = 0;
    int longerSpelled = 0;

    void add(const Token& word, EssayLanguage language)
    {
        ++words;
        if (language == EssayLanguage::Arabic) {
            core +=
                word.spelled && (!word.is(Tag::NN) || isDefinite(word) || isEverydayArabic(word));
            // No word starts so, but a PDF that is read backwards has many.
            core -= word.text.starts_with("ة") || word.text.starts_with("ى") ? 2 : 0;
            foreign += !word.spelled;
            return;
        }
        core += isCoreEnglish(word);
        foreign += isForeign(word);
        longer += word.text.size() > 2;
        longerSpelled += word.text.size() > 2 && word.spelled;
    }

    bool isIn(EssayLanguage language) const
    {
        if (language == EssayLanguage::Arabic)
            return core * 5 >= words && foreign < core * 2;
        const double spelled = longer > 0 ? 1.0 * longerSpelled / longer : core > 0;
        if (foreign > core && foreign * 8 > words)
            return false;
        return spelled >= (core * 8 >= words ? 0.25 : core > 0 ? 0.5 : 0.65);
    }
};

/// No counts of Arabic ship, but its grammar rules out some neighbours: what follows a preposition
/// is a noun. In shuffled words, other things follow as often as they come at all.
std::optional<Flag> arabicSaladFlag(const Passage& passage)
{
    using enum Tag;
    static const ArabicWords prepositions("في من إلى على عن مع");
    const auto cannotFollow = [](const Token& token) {
        return token.isAny({",", ".", "في", "على", "إلى", "الى", "عن", "مع", "من"}) ||
               (token.isAny(tagSet(CC, MD, VB)) && !token.is("ثم")) ||
               token.text.starts_with("وال");
    };
    double opening = 0;
    double broken = 0;
    for (std::size_t at = 0; at + 1 < passage.tokens.size(); ++at) {
        if (prepositions.has(passage.tokens[at])) {
            ++opening;
            broken += cannotFollow(passage.tokens[at + 1]);
        }
    }
    const double byChance =
        opening * std::ranges::count_if(passage.tokens, cannotFollow) / passage.tokens.size();
    if (broken < 3 || broken * 2 < byChance)
        return {};
    return Flag{"word_salad", Tr::tr("Its words seem to follow one another by chance, not as they "
                                     "do in sentences.")};
}

} // namespace

std::optional<Flag> languageFlag(const Passage& passage)
{
    constexpr std::size_t stretch = 20;
    const std::size_t count = std::ranges::count(passage.tokens, Token::Kind::Word, &Token::kind);
    std::vector<Tally> stretches(std::max<std::size_t>(1, count / stretch));
    for (std::size_t at = 0; const Token& token : passage.tokens) {
        if (token.kind == Token::Kind::Word)
            stretches[at++ * stretches.size() / count].add(token, passage.language);
    }
    Tally other;
    for (const Tally& tally : stretches) {
        if (!tally.isIn(passage.language)) {
            other.words += tally.words;
            other.foreign += tally.foreign;
        }
    }

    const double share = count > 0 ? 1.0 * other.words / count : 1;
    const bool foreign = other.foreign * 10 > other.words;
    const bool arabic = passage.language == EssayLanguage::Arabic;
    if (share > 0.8 && foreign)
        return Flag{"other_language",
                    Tr::tr("It is written in another language, and only English and Arabic can be "
                           "scored."),
                    true};
    if (share > 0.8)
        return Flag{"no_words",
                    arabic ? Tr::tr("Hardly any of it is Arabic words: it may be random letters, "
                                    "another language, or a file that was not read properly.")
                           : Tr::tr("Hardly any of it is English words: it may be random letters, "
                                    "another language, or a file that was not read properly."),
                    true};
    if (share < 0.2 || other.words < 40)
        return {};
    const int percent = qRound(share * 100);
    if (foreign)
        return Flag{"other_language",
                    Tr::tr("About %1% of it is in another language.").arg(percent)};
    if (arabic)
        return Flag{"no_words", Tr::tr("About %1% of it is not Arabic words.").arg(percent)};
    return Flag{"no_words", Tr::tr("About %1% of it is not English words.").arg(percent)};
}

std::optional<Flag> wordSaladFlag(const Passage& passage)
{
    if (passage.language == EssayLanguage::Arabic)
        return arabicSaladFlag(passage);
    // Each token's gain is how much likelier, in nats, it is in its place than anywhere. Prose
    // gains on average and shuffled words lose, so look for the stretch that loses most.
    constexpr double neutralGain = -0.25;
    constexpr double largestGain = 2.5;
    constexpr double enoughLoss = 34;
    double total = 0;
    double loss = 0;
    double worstLoss = 0;
    int length = 0;
    int worstLength = 0;
    for (const Sentence sentence : passage.sentences) {
        for (const Usage::Odds& odds :
             English::shipped().usage.odds(sentence, Usage::View::Skeleton)) {
            const double gain = std::clamp(odds.inPlace - odds.anywhere, -largestGain, largestGain);
            total += neutralGain - gain;
            loss = std::max(0.0, loss + neutralGain - gain);
            length = loss > 0 ? length + 1 : 0;
            if (loss > worstLoss) {
                worstLoss = loss;
                worstLength = length;
            }
        }
    }
    const double tokens = passage.tokens.size();
    const bool throughout = passage.words >= 15 && total > 1.5;
    if (!throughout && worstLoss < enoughLoss)
        return {};
    return Flag{"word_salad",
                Tr::tr("In about %1% of it the words follow one another as if by chance, not as "
                       "they do in sentences.")
                    .arg(qRound(100 * worstLength / tokens))};
}

} // namespace traitmark
