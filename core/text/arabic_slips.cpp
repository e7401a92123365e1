#include "core/text/arabic.h"

#include <QRegularExpression>
#include <optional>

namespace traitmark {
namespace {

/// What may be joined before a noun: a conjunction, a preposition and the article.
const QString joinedBefore = "^[وف]?(?:[بك]?ال|لل|[بل])?";

/// Common words that begin with a hamza on or under an alif, written here with the bare alif.
const QRegularExpression& lacksHamza()
{
    static const QRegularExpression pattern(
        "^[وف]?(?:(?:[بل]?ان|الي)(?:ه|ها|هم|نا|ني|ك)?|او|الى|اي|اذا|اذ|اما|الا|انا|انت|اين|ايضا|"
        "الان|اولا|اخيرا|احيانا|ابدا|امام|اثناء|اصبح(?:ت|نا|وا)?|اعتقد|ارى|اريد|اتمنى)$|"
        "(?!واحد$|فاخر$|فاهم$)" +
        joinedBefore +
        "ا(?:كثر|كبر|فضل|قل|هم|همية|غلب|ول|ولى|خر|خرى|خرين|حد|حدى|مر|مور|ثر|ثار|رض|سرة|هل|نسان|"
        "شخاص|شياء|طفال|فراد|صدقاء|بناء|ولاد|باء|يام|وقات|خبار|فكار|سباب|نواع|عمال|ماكن|مراض|ضرار|"
        "هداف|خلاق|جيال|سلام|علام|ضافة|مارات|يجابي(?:ة|ا|ات)?|ساسي(?:ة|ا)?|لكتروني(?:ة)?)$");
    return pattern;
}

/// The verbal nouns of the seventh, eighth and tenth forms start with an alif that has no hamza.
const QRegularExpression& hasStrayHamza()
{
    static const QRegularExpression pattern(
        joinedBefore + "(?:إ(?:ست..ا.|.ت.ا.|ن..ا.|تصال|تفاق|تحاد|تجاه|سم$|بن$|ثن[اي]ن$)|" +
        "أ(?:جتماع|قتصاد|ستخدام|هتمام|نتشار))");
    return pattern;
}

/// After the article no pronoun can be joined on, so a last ha is for a ta marbuta, but in the few
/// words whose own letter it is.
const QRegularExpression& lacksTaMarbuta()
{
    static const QRegularExpression pattern(
        "^[وف]?(?:[بك]?ال|لل)(?!(?:فقه|فقيه|وجه|وجوه|وجيه|[مت]وجه|توجيه|ترفيه|تنبيه|تشبيه|تشويه|"
        "تمويه|تنويه|تنزه|منتزه|متنزه|شبه|شبيه|م?ت?شابه|منبه|[اإ]تجاه|[اإ]نتباه|مياه|فواكه|"
        "[اأ]فواه|شفاه|[اإ]له|جنيه|تافه|كريه|مكروه|نزيه|سفيه|دكتوراه|[اإ]كراه|رفاه|ديه|"
        "تزام.*|تحاقه)$).{3,}ه$");
    return pattern;
}

std::optional<ArabicSlip::Kind> slipIn(const Token& word)
{
    using enum ArabicSlip::Kind;
    static const ArabicWords misspelt(
        "لاكن لاكنه لاكنها هاذا هاذه هاذي ذالك لذالك كذالك لهاذا "
        "هاكذا هاؤلاء اللذي اللتي أيظا أيضن جدن شكرن مثلن دائمن "
        "أحيانن بعظ البعظ أفظل ضاهرة ضهور نضر الحفاض شي الشي شئ الشئ");
    static const ArabicWords colloquial("اللي وايد عشان علشان ليش شو إيش شلون وين مش مو مب كده كدا "
                                        "بس هاي هيك هدا هادا هذي احنا انتو دلوقتي الحين عايز بدي "
                                        "كتير كمان برضو شوي مافي");
    if (misspelt.has(word) || word.isAny({"هذة", "لة", "بة", "انة", "أنة"}))
        return Misspelling;
    if (colloquial.has(word))
        return Colloquial;
    if (word.isAny({"و", "ف", "ال"}))
        return Detached;
    const QString text = QString::fromStdString(word.text);
    if (text.contains(lacksHamza()))
        return MissingHamza;
    if (text.contains(hasStrayHamza()))
        return StrayHamza;
    return text.contains(lacksTaMarbuta()) ? std::optional(TaMarbuta) : std::nullopt;
}

} // namespace

std::vector<ArabicSlip> arabicSlipsIn(const Passage& passage)
{
    std::vector<ArabicSlip> slips;
    for (const Token& token : passage.tokens) {
        if (const auto kind = token.spelled ? slipIn(token) : std::nullopt)
            slips.push_back({*kind, token.span});
    }
    return slips;
}

} // namespace traitmark
