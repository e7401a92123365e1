#include "core/domain/folders.h"
#include "core/formats/rubric_reader.h"
#include "core/review/explain.h"
#include "core/review/screening.h"
#include "core/scoring/class_scores.h"
#include "core/scoring/scorer.h"
#include "core/scoring/ties.h"
#include "core/text/arabic.h"
#include "core/text/features.h"
#include "core/text/prose.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <cmath>
#include <random>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

constexpr auto arabic = EssayLanguage::Arabic;

const QStringList sentences{
    "أعتقد أن القراءة من أهم العادات التي يكتسبها الطالب في المدرسة.",
    "فالكتاب يفتح لنا نوافذ على عوالم بعيدة، ويعرفنا بتجارب لم نعشها.",
    "قالت معلمتي: «من يقرأ 20 صفحة كل يوم يتغير تفكيره»، وقد صدقت.",
    "لكن هل يجد الطلاب وقتا للكتاب مع كثرة الواجبات؟",
    "على سبيل المثال، يقضي أخي ساعات أمام الشاشة؛ فلا يبقى له من يومه شيء.",
    "لذلك ينبغي أن تخصص المدرسة حصة أسبوعية في المكتبة.",
    "وتستطيع الأسرة أيضا أن تجعل من القصة جائزة ينتظرها الصغار.",
    "كما أن الحديث عن الكتاب مع الأصدقاء يثبت معانيه في الذاكرة.",
    "ورغم ارتفاع الأسعار، فإن الاستعارة متاحة لكل راغب في المعرفة.",
    "بالإضافة إلى ذلك، تنمي القراءة الخيال وتصقل الأسلوب وتهذب الذوق.",
    "ومن الواضح أن الأمم التي يقرأ أبناؤها تسبق غيرها إلى الابتكار.",
    "في الختام، أدعو زملائي إلى أن يختاروا كتابا يصحبهم في العطلة.",
};
const QString essay = sentences.join(u' ');

const QString recipe =
    "نغسل الأرز جيدا ثم ننقعه في ماء دافئ نصف ساعة. نقطع البصل والطماطم والجزر، ونقلبها في الزيت "
    "حتى تذبل. نضيف الدجاج والملح والبهارات، ونترك القدر على نار هادئة. بعد ذلك نسكب المرق فوق "
    "الأرز، ونزين الطبق باللوز المحمص والزبيب، ونقدمه ساخنا مع اللبن.";

/// Essays that grow longer and better spelled with their level, from 1 to 5.
struct Class {
    explicit Class(int size)
    {
        std::mt19937 random(1);
        for (int i = 0; i < size; ++i) {
            const int level = 1 + i % 5;
            QStringList own = sentences;
            std::ranges::shuffle(own, random);
            QString text = own.first(2 + 2 * level - i % 2).join(u' ');
            if (level < 3)
                text.replace(u'أ', u'ا').replace(u'ة', u'ه').remove(u'،');
            texts << text;
            levels.push_back(level);
        }
    }

    /// Of the first `count` essays, for a class that may have more.
    std::vector<Marks> marks(int count, qsizetype size) const
    {
        std::vector<Marks> given(size);
        for (int i = 0; i < count; ++i)
            given[i] = {{"overall", levels[i]}};
        return given;
    }

    QStringList texts;
    std::vector<double> levels;
};

Rubric rubric()
{
    return {"one trait", {*defaultRubric().find("overall")}};
}

ClassScores scoresOf(const QStringList& texts, const std::vector<Marks>& marks,
                     const QStringList& models = {"arabic-lite", "lite"})
{
    const auto scorer = Scorer::openFor(texts, models);
    return scoreClass(scorer->info(), rubric(), scorer->read(texts, {}), marks);
}

QString kindsOf(const std::vector<Flag>& flags)
{
    QStringList kinds;
    for (const Flag& flag : flags)
        kinds << flag.kind + (flag.withholds ? "!" : "");
    return kinds.join(u' ');
}

QString englishEssay()
{
    return QString::fromUtf8(readFile(resourcePath("sample/essay-01.txt")));
}

} // namespace

class ArabicTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void theSameWordsAreScoredAsTheSameText_data()
    {
        QTest::addColumn<QString>("text");
        const auto with = [](const char* name, const QStringList& changes) {
            QString text = essay;
            for (qsizetype i = 0; i < changes.size(); i += 2)
                text.replace(changes[i], changes[i + 1]);
            QCOMPARE_NE(text, essay);
            QTest::newRow(name) << text;
        };
        with("tatweel", {"كتاب", "كتـــاب"});
        with("vowel signs", {"كتاب", "كِتَاب", "أيضا", "أيضاً", "وقتا", "وقتًا"});
        with("presentation forms", {"لا", "\ufefb", "ك", "\ufedb", "أيضا", "أيضا\ufe70"});
        with("hamza as a sign", {"أ", "\u0627\u0654"});
        with("direction marks",
             {" ", "\u200f \u061c", "20", QChar(0x202a) + QString("20") + QChar(0x202c)});
        with("Arabic digits", {"20", "٢٠"});
        with("Persian keys", {"20", "۲۰", "ي", "\u06cc", "ك", "\u06a9"});
        with("Latin punctuation", {"،", ",", "؛", ";", "؟", "?", "«", "“", "»", "”"});
        with("spaces before marks", {"،", " ،", ".", " .", "«", "« ", "»", " »"});
        with("no space after marks", {"، ", "،", ". ", ".", ": ", ":"});
        with("paragraphs", {". ", ".\n\n"});
        with("wrapping", {" في ", "\r\nفي "});
        QTest::newRow("twice") << essay + "\n\n" + essay;
        QTest::newRow("heading") << "بسم الله الرحمن الرحيم\nاسم الطالب: الطالب ٧\nالصف: التاسع\n"
                                    "١٤٤٨/٣/٢\n\nفضل القراءة على الطالب\n\n" +
                                        essay;
        QTest::newRow("ending") << essay +
                                       "\n\nالمراجع:\n\nكتاب اللغة العربية، الطبعة الثانية، ٢٠٢٠."
                                       "\n\nعدد الكلمات: ١٢٥";
        QTest::newRow("signature") << essay + "\n\nالطالب السابع";
    }

    void theSameWordsAreScoredAsTheSameText()
    {
        QFETCH(QString, text);
        QCOMPARE(screen(text, {}, arabic).credited, screen(essay, {}, arabic).credited);
    }

    void whatMayBeProseStays()
    {
        QCOMPARE(prose(essay), QString(essay).replace(u'«', u'"').replace(u'»', u'"'));
        for (const QString opening :
             {"السلام عليكم ورحمة الله", "هل تحب القراءة؟", "أنا أحب الكتب", "القراءة غذاء العقل."})
            QVERIFY2(prose(opening + "\n\n" + essay).startsWith(opening), qPrintable(opening));
    }

    void wordsSentencesAndSlipsAreCounted()
    {
        const Passage passage(flatten("قال د. سبعة إن 3٫5 ساعات تكفي؟ نعم، لذلك نقرأ.", arabic),
                              arabic);
        QCOMPARE(passage.words, 10);
        QCOMPARE(passage.sentences.size(), 2U);
        QCOMPARE(arabicConnectivesIn(Passage(u"وعلى سبيل المثال، ولكن", arabic)).size(), 2U);

        QVERIFY(arabicSlipsIn(Passage(essay + " واحد والده المياه إنتاج الاتجاه", arabic)).empty());
        QStringList found;
        for (const ArabicSlip& slip :
             arabicSlipsIn(Passage(u"والاطفال الإستخدام بالمدرسه لاكن عشان و", arabic)))
            found << QString::fromUtf8(ArabicSlip::names[static_cast<int>(slip.kind)]);
        QCOMPARE(found.join(u' '),
                 "missing_hamza stray_hamza ta_marbuta misspelling colloquial detached");
    }

    void everyTextHasTheSameFiniteFeatures()
    {
        const QStringList& names = featureNames(arabic);
        QCOMPARE(QSet(names.begin(), names.end()).size(), 76);
        for (const QString& text :
             {essay, QString(), QString("و"), QString("؟ ـ 1"), QString(9000, u'ب')}) {
            const std::vector<float> features = featuresOf(flatten(text, arabic), arabic);
            QCOMPARE(std::ssize(features), names.size());
            QVERIFY(std::ranges::all_of(features, [](float x) { return std::isfinite(x); }));
        }
    }

    void flagsSayWhatIsWrong_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("kinds");
        QString backwards = essay;
        std::ranges::reverse(backwards);
        QStringList words = (essay + ' ' + recipe).split(u' ');
        std::ranges::sort(words, {}, [](const QString& word) { return word.size(); });
        QTest::newRow("sound") << essay << "";
        QTest::newRow("with English names") << essay + " وأقرأ على Kindle وعلى Google Books." << "";
        QTest::newRow("English") << englishEssay() << "other_language!";
        QTest::newRow("Persian")
            << "من فکر می کنم که کتاب خواندن برای همه بچه ها مهم است، چون چیزهای تازه یاد می گیرند."
            << "other_language!";
        QTest::newRow("keys") << "شسيب تنمك ضصثق عهخح ئءؤر ىةوز سيبل نتمك" << "no_words!";
        QTest::newRow("read backwards") << backwards << "no_words!";
        QTest::newRow("salad") << words.join(u' ') << "word_salad";
        QTest::newRow("the prompt")
            << "اكتب مقالا عن اهميه القراءه في حياه الطالب" << "copied_prompt!";
    }

    void flagsSayWhatIsWrong()
    {
        QFETCH(QString, text);
        const Assignment assignment{.prompt = "اُكْتُبْ مقالاً عن أهمية القراءة في حياة الطالب."};
        QTEST(kindsOf(screen(text, assignment, arabic).flags), "kinds");
    }

    void theClassShowsWhatIsOffTopic()
    {
        std::vector<Screening> essays;
        for (const QString& text : Class(20).texts + QStringList(recipe))
            essays.push_back(screen(text, {}, arabic));
        flagClassmates(essays, {});
        for (const Screening& each : essays)
            QCOMPARE(kindsOf(each.flags).contains("off_topic"), &each == &essays.back());
    }

    void explanationsAreThoseOfArabic()
    {
        const QStringList texts = Class(20).texts;
        const Explainer explainer(texts + QStringList(9, englishEssay()));
        const std::vector<Observation> observations = explainer.explain(texts[0], "conventions");
        QCOMPARE(observations.size(), 1U);
        QCOMPARE(observations[0].kind, "arabic_spelling");
        const Span place = observations[0].spans.at(0);
        QVERIFY(!essay.contains(' ' + texts[0].sliced(place.start, place.length) + ' '));
    }

    void traitsAreTiedByTheirArabicNames()
    {
        const ModelInfo model = Scorer::describe("arabic");
        const std::map<QString, QString> ties{{"الدرجة الكلية", "overall"},
                                              {"الأفكار والمحتوى", "content"},
                                              {"تَنْظِيم الفقرات", "organization"},
                                              {"المفردات", "vocabulary"},
                                              {"بناء الجمل", "syntax"},
                                              {"النحو والصرف", "grammar"},
                                              {"قواعد الإملاء", "conventions"},
                                              {"علامات الترقيم", "conventions"},
                                              {"الخط", ""},
                                              {"Cohesion", "organization"}};
        for (const auto& [name, expected] : ties) {
            const auto tie = tieOf({.name = name}, model);
            QCOMPARE(tie ? model.traits[*tie].name : "", expected);
        }
    }

    void aModelReadsOnlyItsOwnLanguage()
    {
        const QStringList texts{essay, englishEssay()};
        const auto byEnglish = scoresOf(texts, {}, {"lite"}).essays;
        QCOMPARE(kindsOf(byEnglish[0].flags), "other_language!");
        QVERIFY(byEnglish[0].traits.empty() && !byEnglish[1].traits.empty());
        QCOMPARE(kindsOf(scoresOf(texts, {}, {"arabic"}).essays[1].flags), "other_language!");
    }

    void thereIsNoNumberUntilTheMarksSupportOne()
    {
        const Class pupils(30);
        std::vector<Marks> alike(30);
        std::fill_n(alike.begin(), 12, Marks{{"overall", 3}});
        std::vector<Marks> unrelated = pupils.marks(20, 30);
        for (int i = 0; i < 20; ++i)
            unrelated[i]["overall"] = i < 10 ? 2 : 3;
        const std::pair<std::vector<Marks>, QString> cases[]{
            {{}, "marked 0 of the 10"},
            {pupils.marks(9, 30), "marked 9 of the 10"},
            {alike, "all alike"},
            {unrelated, "does not yet match the 20"}};
        for (const auto& [marks, reason] : cases) {
            const ClassScores scores = scoresOf(pupils.texts, marks);
            QVERIFY(scores.traits.at("overall").awaitsMarks() && !scores.worthMarking.empty());
            const EssayScores& last = scores.essays.back();
            QVERIFY(last.traits.empty() && asksForMarks(last.flags.back()));
            QVERIFY2(last.flags.back().reason.contains(reason), qPrintable(reason));
        }
    }

    void tenMarksScoreTheRest_data()
    {
        QTest::addColumn<QString>("model");
        QTest::newRow("features") << "arabic-lite";
        if (qEnvironmentVariableIsSet("TRAITMARK_ALL_BACKBONES"))
            QTest::newRow("backbone") << "arabic";
    }

    void tenMarksScoreTheRest()
    {
        QFETCH(QString, model);
        const Class pupils(30);
        const ClassScores scores = scoresOf(pupils.texts, pupils.marks(10, 30), {model});
        QVERIFY(scores.traits.at("overall").scored);
        for (std::size_t i = 0; i < 30; ++i) {
            const Score& score = scores.essays[i].traits.at("overall");
            QCOMPARE_LE(std::abs(score.level - pupils.levels[i]), 1);
            QVERIFY(!score.provisional && score.low < score.high);
            QCOMPARE(scores.essays[i].model, model);
        }
    }

    void unmarkedClassmatesMoveNoScore()
    {
        const Class pupils(30);
        const EssayScores alone = scoresOf(pupils.texts.first(11), pupils.marks(10, 11)).essays[10];
        const EssayScores english = scoresOf({englishEssay()}, {}).essays[0];
        QVERIFY(!alone.traits.empty());
        for (const int others : {1, 40}) {
            const QStringList texts =
                pupils.texts + QStringList(recipe) + QStringList(others, englishEssay());
            const auto together = scoresOf(texts, pupils.marks(10, texts.size())).essays;
            QCOMPARE(together[10].traits, alone.traits);
            QCOMPARE(together[10].model, "arabic-lite");
            QCOMPARE(together.back().traits, english.traits);
            QCOMPARE(together.back().model, "lite");
        }
    }

    void theCommandSaysWhatToMarkAndThenScores()
    {
        const Class pupils(15);
        QByteArray marks = "id,overall\n";
        for (int i = 0; i < 15; ++i) {
            const QString id = QString("%1.txt").arg(10 + i);
            writeFile(m_folder.filePath("class/" + id), pupils.texts[i].toUtf8());
            marks += i < 10 ? QString("%1,%2\n").arg(id).arg(pupils.levels[i]).toUtf8() : "";
        }
        const QStringList offline{"HF_HUB_OFFLINE=1", "HF_HUB_CACHE=" + m_folder.path(),
                                  "XDG_CACHE_HOME=" + m_folder.path()};
        const QStringList command{"score", m_folder.filePath("class"), "--json"};
        const auto last = [](const Outcome& outcome) {
            return QJsonDocument::fromJson(outcome.output).array().last().toObject();
        };
        const Outcome before = runTraitmark(command, offline);
        QVERIFY(last(before)["scores"].toObject().isEmpty());
        QVERIFY(last(before)["flags"].toArray().contains("needs_marks"));
        QVERIFY(before.messages.contains("to mark next") && !before.messages.contains("starter"));

        const Outcome after = runTraitmark(
            command + QStringList{"--marks", writeFile(m_folder.filePath("marks.csv"), marks)},
            offline);
        QCOMPARE(last(after)["model"].toString(), "arabic-lite");
        QCOMPARE(last(after)["scores"].toObject().keys(), QStringList("overall"));
        QVERIFY(after.messages.contains("of 10, each held out"));
    }
};

QTEST_GUILESS_MAIN(ArabicTest)
#include "arabic_test.moc"
