#include "core/scoring/ties.h"

#include "core/text/arabic_script.h"

#include <QRegularExpression>
#include <QSet>
#include <set>

namespace traitmark {
namespace {

/// Something that rubrics assess, and the words that they use for it.
struct Quality {
    Quality(QStringList traits, const QString& words, const QString& onlyInNames = {})
        : knownAs(std::move(traits)), inDescription(pattern(words)),
          inName(pattern(onlyInNames.isEmpty() ? words : words + '|' + onlyInNames))
    {
    }

    /// An Arabic word may have a conjunction, a preposition and the article joined before it.
    static QRegularExpression pattern(const QString& words)
    {
        return QRegularExpression("(?:\\b|(?<!\\S)و?(?:ب?ال|لل)?\\K)(?:" + skeletonOf(words) + ')');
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
         "deadline|on time|participat|effort|peer|illustrations|diagram|factual|calculat|margins|"
         "توثيق|نظافة|وضوح الخط|جمال الخط|مشاركة|جهد",
         "references|format|presentation|layout|creativ|original|timel|punctual|late\\b|research|"
         "knowledge|accuracy of|historical|scientific|math|draft|revis|process|length|word count|"
         "خط(?!\\S)|مراجع(?!\\S)|تنسيق|إخراج|إبداع|أصالة|موعد|طول|عدد الكلمات"},
        {{"overall"},
         "holistic",
         "overall|total|score$|grade$|marks?$|writing(?: "
         "quality)?$|quality$|إجمالي|مجموع|كلي|(?:درجة|علامة|مستوى|تقدير|تقييم)(?: العامة?| "
         "النهائية?)?$"},
        {{"content"},
         "ideas?\\b|detail|evidence|support|argu|reason|elaborat|thesis|claim|example|insight|"
         "أفكار|فكرة|أدلة|حجج|شواهد|أمثلة|تفاصيل",
         "content|develop|analy[sz]|substance|counter|critical thinking|محتوى|مضمون|تحليل"},
        {{"organization", "cohesion"},
         "organi[sz]|paragraph|introduction|conclusion|sequenc|beginning|logical order|"
         "تنظيم|فقرات|مقدمة|خاتمة|تسلسل",
         "structure|(?:text|essay) structure|arrangement|بنية|هيكل|ترتيب"},
        {{"cohesion", "organization"},
         "cohesi|coheren|transition|linking|connective|ترابط|تماسك|اتساق|ربط|روابط",
         "flow"},
        {{"prompt adherence", "content"},
         "on topic|off topic|the prompt|the question|relevan",
         "focus|task|prompt|topic|purpose|موضوع|ملاءمة|صلة"},
        {{"vocabulary", "word choice"},
         "vocabular|word choice|choice of words|diction|lexi[cs]|precise words|"
         "مفردات|ألفاظ|معجم",
         "word(?:s|ing)?\\b"},
        {{"phraseology", "vocabulary"}, "phras|idiom|collocation", "style|expression|أسلوب|تعبير"},
        {{"syntax", "sentence fluency"},
         "synta[xc]|sentence (?:structure|variety|formation|construction)|clause|run on|fragment|"
         "تراكيب|تركيب|(?:بناء|بنية) الجمل",
         "sentence|جمل"},
        {{"sentence fluency", "syntax"}, "sentence fluency|fluen|rhythm"},
        {{"grammar", "conventions"},
         "gramma|tenses?\\b|verb|agreement|pronoun|قواعد|نحو|إعراب|صرف",
         "usage|language|لغة|سلامة اللغة"},
        {{"conventions", "grammar"},
         "spell|punctuat|capitali[sz]|capital letter|mechanic|proofread|"
         "إملا|ترقيم|همز|هجاء|(?:قواعد|سلامة) الإملا",
         "convention|language convention|editing|spag"},
    };
    return all;
}

QString plain(const QString& text)
{
    static const QRegularExpression marks("[^\\p{L}\\p{N}]+");
    const bool arabic = languageOf(text) == EssayLanguage::Arabic;
    return (arabic ? skeletonOf(plainArabic(text)) : text)
        .toCaseFolded()
        .replace(marks, " ")
        .trimmed();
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

std::optional<std::size_t> nearest(const Trait& trait, const ModelInfo& model)
{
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

std::optional<Scale> onlyScale(const ModelCard& card, int trait)
{
    std::set<std::vector<double>> scales;
    for (const LearnedPrompt& prompt : card.prompts) {
        if (prompt.levels.contains(trait))
            scales.insert(prompt.levels.at(trait));
    }
    return scales.size() == 1 ? Scale::ofPoints(*scales.begin()) : std::nullopt;
}

} // namespace

std::vector<KnownTrait> knownTraits(const ModelCard& card)
{
    KnownTrait blend{"overall"};
    const auto overalls = std::ranges::count(card.traits, "overall", &LearnedTrait::name);
    std::vector<KnownTrait> traits;
    for (const LearnedTrait& learned : card.traits) {
        KnownTrait trait{QString::fromStdString(learned.name),
                         QString::fromStdString(learned.rubric), learned.margin};
        trait.scale = onlyScale(card, static_cast<int>(traits.size()));
        const bool blended = overalls > 1 && trait.name == blend.name;
        if (blended) {
            blend.parts.push_back(traits.size());
            blend.corpus += (blend.corpus.isEmpty() ? "" : ", ") + trait.corpus;
            blend.margin = std::max(blend.margin, trait.margin);
        }
        if (blended || std::ranges::contains(traits, trait.name, &KnownTrait::name))
            trait.name += " (" + trait.corpus + ')';
        traits.push_back(std::move(trait));
    }
    if (overalls > 1)
        traits.push_back(std::move(blend));
    return traits;
}

std::optional<std::size_t> tieOf(const Trait& trait, const ModelInfo& model)
{
    if (trait.tie && trait.tie->isEmpty())
        return std::nullopt;
    const std::optional<std::size_t> found = nearest(trait, model);
    if (found && !trait.tie) {
        // A rubric on the very scale of one group of raters is taken to follow them.
        for (const std::size_t part : model.traits[*found].parts) {
            if (model.traits[part].scale == trait.scale)
                return part;
        }
    }
    return found;
}

double positionOf(const Prediction& essay, const ModelInfo& model, std::size_t trait)
{
    const std::vector<std::size_t>& parts = model.traits[trait].parts;
    double position = parts.empty() ? essay.positions[trait] : 0;
    for (const std::size_t part : parts)
        position += essay.positions[part] / static_cast<double>(parts.size());
    return position;
}

} // namespace traitmark
