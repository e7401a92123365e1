#include "core/scoring/ties.h"

#include <QRegularExpression>
#include <QSet>

namespace traitmark {
namespace {

/// Something that rubrics assess, and the words that they use for it.
struct Quality {
    Quality(QStringList traits, const QString& words, const QString& onlyInNames = {})
        : knownAs(std::move(traits)), inDescription(pattern(words)),
          inName(pattern(onlyInNames.isEmpty() ? words : words + '|' + onlyInNames))
    {
    }

    static QRegularExpression pattern(const QString& words)
    {
        return QRegularExpression("\\b(?:" + words + ')');
    }

    /// What models call it, the best stand-in first; nothing for what no model can judge.
    QStringList knownAs;
    QRegularExpression inDescription;
    QRegularExpression inName;
};

/// In a name, the earliest word wins, and of two that start together the longer.
const std::vector<Quality>& qualities()
{
    static const std::vector<Quality> all{
        {{},
         "cit(?:ation|e|ing)|referencing|bibliograph|mla\\b|apa\\b|plagiar|handwrit|neat|legib|"
         "deadline|on time|participat|effort|peer|illustrations|diagram|factual|calculat|margins",
         "references|format|presentation|layout|creativ|original|timel|punctual|late\\b|research|"
         "knowledge|accuracy of|historical|scientific|math|draft|revis|process|length|word count"},
        {{"overall"},
         "holistic",
         "overall|total|score$|grade$|marks?$|writing(?: quality)?$|quality$"},
        {{"content"},
         "ideas?\\b|detail|evidence|support|argu|reason|elaborat|thesis|claim|example|insight",
         "content|develop|analy[sz]|substance|counter|critical thinking"},
        {{"organization", "cohesion"},
         "organi[sz]|paragraph|introduction|conclusion|sequenc|beginning|logical order",
         "structure|(?:text|essay) structure|arrangement"},
        {{"cohesion", "organization"}, "cohesi|coheren|transition|linking|connective", "flow"},
        {{"prompt adherence", "content"},
         "on topic|off topic|the prompt|the question|relevan",
         "focus|task|prompt|topic|purpose"},
        {{"vocabulary", "word choice"},
         "vocabular|word choice|choice of words|diction|lexi[cs]|precise words",
         "word(?:s|ing)?\\b"},
        {{"phraseology", "vocabulary"}, "phras|idiom|collocation", "style|expression"},
        {{"syntax", "sentence fluency"},
         "synta[xc]|sentence (?:structure|variety|formation|construction)|clause|run on|fragment",
         "sentence"},
        {{"sentence fluency", "syntax"}, "sentence fluency|fluen|rhythm"},
        {{"grammar", "conventions"}, "gramma|tenses?\\b|verb|agreement|pronoun", "usage|language"},
        {{"conventions", "grammar"},
         "spell|punctuat|capitali[sz]|capital letter|mechanic|proofread",
         "convention|language convention|editing|spag"},
    };
    return all;
}

QString plain(const QString& text)
{
    static const QRegularExpression marks("[^\\p{L}]+");
    return text.toCaseFolded().replace(marks, " ").trimmed();
}

const Quality* byName(const QString& name)
{
    const Quality* best = nullptr;
    std::pair<qsizetype, qsizetype> bestPlace;
    for (const Quality& quality : qualities()) {
        const QRegularExpressionMatch match = quality.inName.match(name);
        if (match.hasMatch() && quality.knownAs.isEmpty())
            return &quality;
        const std::pair place(match.capturedStart(), -match.capturedLength());
        if (match.hasMatch() && (!best || place < bestPlace)) {
            best = &quality;
            bestPlace = place;
        }
    }
    return best;
}

/// A description has to use two different words of a quality, and more than of any other.
const Quality* byDescription(const Trait& trait)
{
    QString text = trait.description;
    for (const auto& [level, about] : trait.levels)
        text += ' ' + about.description;
    text = plain(text);

    const Quality* best = nullptr;
    qsizetype most = 1;
    for (const Quality& quality : qualities()) {
        QSet<QString> words;
        for (const QRegularExpressionMatch& match : quality.inDescription.globalMatch(text))
            words << match.captured();
        if (words.size() >= most)
            best = words.size() > most ? &quality : nullptr;
        most = std::max(most, words.size());
    }
    return best;
}

std::optional<std::size_t> named(const QString& name, const ModelInfo& model)
{
    const auto found = std::ranges::find_if(model.traits, [&](const KnownTrait& known) {
        return known.name == name || (!plain(name).isEmpty() && plain(known.name) == plain(name));
    });
    return found == model.traits.end() ? std::nullopt
                                       : std::optional<std::size_t>(found - model.traits.begin());
}

} // namespace

std::optional<std::size_t> tieOf(const Trait& trait, const ModelInfo& model)
{
    if (trait.tie && trait.tie->isEmpty())
        return std::nullopt;
    // A choice that was made for another model says what the trait is like.
    const QString name = trait.tie.value_or(trait.name);
    if (const auto same = named(name, model))
        return same;
    const Quality* quality = byName(plain(name));
    if (!quality)
        quality = byDescription(trait);
    for (const QString& standIn : quality ? quality->knownAs : QStringList()) {
        if (const auto found = named(standIn, model))
            return found;
    }
    return std::nullopt;
}

} // namespace traitmark
