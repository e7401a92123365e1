#include "core/text/arabic.h"

#include "core/text/arabic_script.h"
#include "core/text/hash.h"

namespace traitmark {
namespace {

std::uint64_t hashOf(QStringView text)
{
    return traitmark::hashOf(text.toUtf8().toStdString());
}

QString skeletonOf(const Token& word)
{
    return traitmark::skeletonOf(QString::fromStdString(word.text));
}

/// How many of a skeleton's first letters are the article and what is joined before it.
qsizetype articleLength(QStringView word)
{
    const qsizetype joined = word.startsWith(u'و') || word.startsWith(u'ف') ? 1 : 0;
    for (const QStringView article : {u"ال", u"بال", u"كال", u"لل"}) {
        if (word.sliced(joined).startsWith(article) && word.size() >= joined + article.size() + 2)
            return joined + article.size();
    }
    return 0;
}

/// Light stemming: a skeleton without its article and its commonest endings.
QStringView lightStem(QStringView word)
{
    const qsizetype article = articleLength(word);
    word = word.sliced(article > 0 ? article : word.size() > 3 && word.startsWith(u'و'));
    for (const QStringView ending :
         {u"ها", u"هم", u"نا", u"ان", u"ات", u"ون", u"ين", u"ه", u"ا", u"ي", u"ت"}) {
        if (word.size() >= ending.size() + 3 && word.endsWith(ending))
            word.chop(ending.size());
    }
    return word;
}

/// Each of the words with each of the pronouns that are joined to a word's end.
QString withPronouns(const QString& words)
{
    QStringList forms;
    for (const QString& word : words.split(u' ')) {
        for (const char* pronoun : {"ه", "ها", "هم", "هما", "هن", "نا", "ك", "كم"})
            forms << word + pronoun;
    }
    return forms.join(u' ');
}

Tag tagOf(const Token& word)
{
    static const std::vector<std::pair<Tag, ArabicWords>> classes{
        {Tag::IN, ArabicWords("في من إلى على عن مع حتى منذ بين عند لدى حول خلال عبر ضد نحو دون "
                              "بدون قبل بعد فوق تحت أمام وراء أثناء تجاه لي " +
                              withPronouns("في من إلي علي عن مع بين عند لدي ب ل"))},
        {Tag::CC, ArabicWords("و أو ثم أم بل لكن أما إما " + withPronouns("لكن"))},
        {Tag::RP, ArabicWords("أن لأن بأن إذا إذ لو لولا كي لكي كما عندما بينما حين حينما حيث مما "
                              "بما لما كلما مهما لعل ليت أنني لأنني " +
                              withPronouns("أن لأن بأن"))},
        {Tag::WP, ArabicWords("الذي التي الذين اللذان اللتان اللذين اللتين اللاتي اللواتي ما")},
        {Tag::WRB, ArabicWords("هل ماذا لماذا كيف أين متى كم")},
        {Tag::DT, ArabicWords("هذا هذه ذلك تلك هؤلاء أولئك هذان هاتان هنا هناك هنالك بهذا بهذه "
                              "لهذا لهذه بذلك لذلك كذلك هكذا")},
        {Tag::PDT, ArabicWords("كل بعض جميع معظم أغلب أي عدة غير نفس مثل بكل لكل البعض")},
        {Tag::PRP, ArabicWords("أنا نحن أنت أنتم هو هي هم هن هما")},
        {Tag::UH, ArabicWords("لا لم لن ليس ليست ليسوا إلا بلا عدم")},
        {Tag::MD, ArabicWords("قد لقد سوف يجب يمكن ينبغي ربما لابد يمكننا يستطيع تستطيع نستطيع")},
        {Tag::VB, ArabicWords("كان كانت كانوا كنت كنا يكون تكون نكون أصبح أصبحت يصبح تصبح صار "
                              "صارت ظل بات باتت زال يزال")},
    };
    for (const auto& [tag, words] : classes) {
        if (words.has(word))
            return tag;
    }
    return Tag::NN;
}

/// For each of ArabicConnective::kinds, its phrases with a bar between them.
constexpr std::array<QStringView, ArabicConnective::kinds.size()> connectives{
    u"أيضا|كذلك|بالإضافة|إضافة إلى|علاوة على|فضلا عن|كما أن|كما أنه|كما أنها|إلى جانب|ناهيك|"
    u"لا سيما|لاسيما|ليس فقط|فحسب",
    u"لكن|لكنه|لكنها|بل|بينما|رغم|بالرغم|على الرغم|إلا أن|غير أن|مع ذلك|في المقابل|بالمقابل|"
    u"على العكس|بالعكس|على عكس|في حين|ناحية أخرى|جهة أخرى|جانب آخر|على النقيض|بدلا من|أما",
    u"لأن|لأنه|لأنها|لأنهم|بسبب|نظرا|إذ|حيث|بفضل|من أجل|لكي|كي|بهدف|بما أن|جراء",
    u"لذلك|لذا|لهذا|بالتالي|نتيجة|مما|من ثم|إذن|هكذا|بناء على|الأمر الذي|بذلك",
    u"مثل|مثلا|على سبيل المثال|مثال|أمثلة|خاصة|خصوصا|بمعنى|أي أن|الدليل|قال تعالى",
    u"أولا|ثانيا|ثالثا|رابعا|ثم|بعد ذلك|في البداية|بداية|من ناحية|من جهة|لاحقا|سابقا",
    u"في رأيي|برأيي|وجهة نظري|أعتقد|أرى|لا شك|بلا شك|بالطبع|في الواقع|في الحقيقة|الجدير بالذكر|"
    u"من المؤكد|من الواضح|لا يخفى",
    u"أخيرا|في الختام|ختاما|في النهاية|في نهاية|خلاصة|الخلاصة|باختصار|نستنتج|مما سبق",
};

/// A connective's first word, which may have a conjunction joined to it, and the others.
struct Phrase {
    std::size_t kind;
    ArabicWords first;
    std::vector<std::uint64_t> rest;

    bool opens(Sentence tokens) const
    {
        return tokens.size() > rest.size() && first.has(tokens[0]) &&
               std::ranges::equal(rest, tokens.subspan(1, rest.size()), {}, {}, &Token::hash);
    }
};

/// The longest first.
std::vector<Phrase> connectivePhrases()
{
    std::vector<Phrase> phrases;
    for (std::size_t kind = 0; kind < connectives.size(); ++kind) {
        for (const QStringView text : connectives[kind].split(u'|')) {
            QStringList words = traitmark::skeletonOf(text.toString()).split(u' ');
            Phrase& phrase = phrases.emplace_back(kind, ArabicWords(words.takeFirst()));
            for (const QString& word : words)
                phrase.rest.push_back(hashOf(word));
        }
    }
    std::ranges::stable_sort(phrases, std::greater(),
                             [](const Phrase& phrase) { return phrase.rest.size(); });
    return phrases;
}

} // namespace

ArabicWords::ArabicWords(const QString& list)
{
    for (const QString& word : skeletonOf(list).split(u' ')) {
        for (const QString& form : {word, "و" + word, "ف" + word})
            m_hashes.insert(hashOf(QStringView(form)));
    }
}

bool ArabicWords::has(const Token& word) const
{
    return m_hashes.contains(word.hash);
}

std::vector<Token> arabicTokensOf(QStringView text)
{
    std::vector<Token> tokens = tokensOf(text);
    for (Token& token : tokens) {
        const QString plain = plainArabic(QString::fromStdString(token.text));
        const QString skeleton = skeletonOf(plain);
        token.text = plain.toStdString();
        token.hash = hashOf(QStringView(skeleton));
        if (!isArabicWord(token))
            continue;
        token.spelled = true;
        token.tag = tagOf(token);
        token.stem = hashOf(lightStem(skeleton));
    }
    std::erase_if(tokens, [](const Token& token) { return token.text.empty(); });
    return tokens;
}

bool isArabicWord(const Token& token)
{
    const QString text = QString::fromStdString(token.text);
    return !text.isEmpty() && std::ranges::all_of(text, isArabicLetter);
}

bool isDefinite(const Token& word)
{
    return word.is(Tag::NN) && articleLength(skeletonOf(word)) > 0;
}

bool isEverydayArabic(const Token& word)
{
    static const QSet<std::uint64_t> stems = [] {
        const QString list =
            "ناس شخص أشخاص إنسان رجل امرأة ولد أولاد بنت طفل أطفال شباب أب أم أخ أخت أهل أسرة "
            "عائلة صديق أصدقاء معلم طالب طلاب مدرسة درس دراسة كتاب بيت منزل مكان مدينة بلد بلاد "
            "دولة دول عالم وطن أرض بحر ماء طعام أكل سيارة هاتف صورة صور لعب لعبة مال عمل حياة "
            "وقت يوم أيام ليل صباح ساعة سنة عام مرة الآن دائما أحيانا جدا فقط أيضا شيء شي أشياء "
            "أمر أمور طريق طريقة شكل بشكل نوع سبب بسبب أسباب مشكلة مشاكل فائدة فوائد خير شر كلام "
            "كلمة اسم خبر أخبار كبير صغير كثير قليل جديد قديم جميل جيد سيء سهل صعب سريع بعيد "
            "قريب طويل قصير مهم أهم مفيد صحيح خطأ أول آخر أخرى واحد أحد أكثر أقل أكبر أفضل عديد "
            "قال يقول ذهب يذهب جاء يأتي رأى يرى نرى عرف يعرف نعرف يعمل يفعل يأكل يلعب يحب أحب "
            "يريد أريد يوجد توجد يجعل تجعل يساعد تساعد يستخدم نستخدم استخدام يتكلم يجلس يعيش "
            "يأخذ يعطي يكتب يقرأ يتعلم الله";
        QSet<std::uint64_t> hashes;
        for (const QString& one : skeletonOf(list).split(u' '))
            hashes.insert(hashOf(lightStem(one)));
        return hashes;
    }();
    return stems.contains(word.stem);
}

std::vector<ArabicConnective> arabicConnectivesIn(const Passage& passage)
{
    static const std::vector<Phrase> phrases = connectivePhrases();
    std::vector<ArabicConnective> found;
    for (Sentence rest = passage.tokens; !rest.empty();) {
        const auto phrase =
            std::ranges::find_if(phrases, [&](const Phrase& one) { return one.opens(rest); });
        const std::size_t length = phrase == phrases.end() ? 1 : 1 + phrase->rest.size();
        if (phrase != phrases.end())
            found.push_back({phrase->kind, rest.first(length)});
        rest = rest.subspan(length);
    }
    return found;
}

} // namespace traitmark
