#include "core/review/explain.h"
#include "core/review/screening.h"

#include <QTest>

using namespace traitmark;

namespace {

const QString opening = "Our school should start later, because teenagers who sleep well remember "
                        "more of what they are taught.";
const QString middle = "Last year my sister fell asleep in chemistry almost every morning, and her "
                       "grades showed it. When her college moved the first lesson to ten, she "
                       "began to enjoy the subject again.";
const QString ending = "Some parents worry about the buses, but a timetable is easier to change "
                       "than a body clock.";
const QString essay = opening + "\n\n" + middle + "\n\n" + ending;
const QString flat = essay.simplified();
const QString heading = "Student One\nEnglish 9\n\nA Later Bell\n\n";
const QString prompt = "Many districts are debating whether classes begin too early in the day. "
                       "Write a letter to your principal that argues for or against a later start, "
                       "and think about sleep, buses and the timetable of lessons.";
const QString spanish = "Creo que la escuela debe empezar más tarde porque los estudiantes no "
                        "duermen lo suficiente y es muy difícil aprender cuando uno tiene sueño. ";
const QString recipe =
    "To bake a good loaf, mix flour, salt, yeast and warm water in a large bowl. Knead the dough "
    "until it is smooth, then leave it under a damp cloth to rise. Shape the loaf, dust it with "
    "flour, and cut the crust with a sharp knife. A hot oven and a tray of water give the bread a "
    "crisp crust. Let the loaf cool on a rack before you slice the bread and spread the butter.";

QStringList kindsOf(const Screening& screening)
{
    QStringList kinds;
    for (const Flag& flag : screening.flags)
        kinds += flag.kind + (flag.withholds ? "!" : "") + (flag.reason.isEmpty() ? "?" : "");
    return kinds;
}

/// Twelve essays on one topic: each has eight of these sentences, with other words in the gaps.
QStringList classTexts()
{
    const QStringList sentences{"Teenagers %1 need %2 sleep before %3 school.",
                                "An early bell %1 leaves %2 tired students in %3 lessons.",
                                "Parents %1 worry about %2 buses in the %3 morning.",
                                "A later start %1 gives %2 students a %3 breakfast.",
                                "Teachers %1 see %2 sleepy faces in %3 classes.",
                                "Doctors %1 link %2 sleep with %3 grades.",
                                "Coaches %1 fear %2 practice after a %3 school day.",
                                "The timetable %1 puts %2 lessons in the %3 morning.",
                                "Tired drivers %1 cause %2 accidents near %3 schools.",
                                "An alarm clock %1 wakes %2 teenagers at an early, %3 hour."};
    const QStringList how = QString("often really always clearly usually also still certainly "
                                    "sometimes probably simply rarely truly")
                                .split(u' ');
    const QStringList what = QString("good more long new real extra poor big small usual busy "
                                     "quiet local")
                                 .split(u' ');
    QStringList texts(12);
    for (int student = 0; student < texts.size(); ++student) {
        for (int i = student; i < student + 8; ++i)
            texts[student] += sentences[i % 10].arg(how[(student + i % 10) % 13],
                                                    what[(2 * student + i % 10) % 13],
                                                    what[(5 * student + i % 10 + 3) % 13]) +
                              u' ';
    }
    return texts;
}

std::vector<Screening> screenClass(const QStringList& texts, const Assignment& assignment = {},
                                   const QStringList& names = {})
{
    std::vector<Screening> essays;
    for (const QString& text : texts)
        essays.push_back(screen(text, assignment));
    flagClassmates(essays, assignment, names);
    return essays;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anHonestEssayIsCreditedWhole()
    {
        const Screening screening = screen(heading + essay, {.prompt = prompt});
        QCOMPARE(kindsOf(screening), QStringList());
        QCOMPARE(screening.credited, flat);
        QCOMPARE(screening.words, flat.count(u' ') + 1);
    }

    void flagsSayWhatIsWrong_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("kinds");
        const auto row = [](const char* name, const QString& text, const QString& kinds) {
            QTest::newRow(name) << text << kinds;
        };
        row("nothing", " \n", "empty!");
        row("only a heading", heading, "empty!");
        row("keys", "asdf jkl qwer uiop zxcv, nmgh sdfg lkjh.", "no_words!");
        row("figures", "12 + 30 = 42, 7 * 6 = 42.", "no_words!");
        row("marks", "?!... ---", "no_words!");
        row("Spanish", spanish, "other_language!");
        row("French",
            "Je pense que les cours doivent commencer plus tard, car le sommeil est "
            "important pour la concentration et pour les notes.",
            "other_language!");
        row("German",
            "Ich finde, dass die Schule später beginnen sollte, weil man so früh am "
            "Morgen nicht gut lernen kann.",
            "other_language!");
        row("Arabic", "أعتقد أن المدرسة يجب أن تبدأ في وقت متأخر.", "other_language!");
        row("Chinese", "我认为学校应该晚一点开始上课，因为学生睡眠不足。", "other_language!");
        row("half Spanish",
            essay + " " + spanish +
                "Mi hermana se dormía en la clase de química "
                "cada mañana y sus notas eran muy malas, pero ahora le gusta mucho ir "
                "a la universidad con sus amigas.",
            "other_language");
        row("weak English",
            "i thinc scool is to erly becuz i am tierd and i dont wont to get up in "
            "the mornin and my frend is tierd to so we cant lern",
            "");
        row("one line", "School starts too early.", "too_short");
        row("only the prompt", prompt, "copied_prompt!");
        QStringList words = (flat + " " + recipe).split(u' ');
        std::ranges::sort(words, {}, [](const QString& w) { return w.right(2) + w; });
        row("salad", words.join(u' '), "word_salad");
    }

    void flagsSayWhatIsWrong()
    {
        QFETCH(QString, text);
        const Screening screening = screen(text, {.prompt = prompt});
        QTEST(kindsOf(screening).join(u' '), "kinds");
        QCOMPARE(screening.credited.isEmpty(), screening.withheld());
    }

    void repeatsEarnNothing_data()
    {
        QTest::addColumn<QString>("text");
        const QString open = essay.chopped(1);
        QTest::newRow("twice") << essay + "\n\n" + essay;
        QTest::newRow("three times") << essay + " " + essay + " " + essay;
        QTest::newRow("with its heading") << heading + essay + "\n\n" + heading + essay;
        QTest::newRow("with no gap") << heading + essay + heading + essay;
        QTest::newRow("under one heading") << heading + essay + "\n" + essay;
        QTest::newRow("first stop lost") << open + " " + essay;
        QTest::newRow("both stops lost") << open + open;
        QTest::newRow("reordered") << essay + " " + ending + " " + middle + " " + opening;
        QTest::newRow("in capitals") << essay + " " + essay.toUpper();
        QTest::newRow("in the middle") << opening + " " + middle + " " + middle + " " + ending;
        QTest::newRow("a word changed") << essay + " " + QString(essay).replace("sister", "aunt");
    }

    void repeatsEarnNothing()
    {
        QFETCH(QString, text);
        const Screening screening = screen(text, {});
        QCOMPARE(screening.credited, flat);
        QCOMPARE(kindsOf(screening), QStringList("repeated"));
    }

    void aThesisMayBeSaidAgain()
    {
        const Screening screening = screen(essay + " " + opening, {});
        QCOMPARE(screening.credited, flat);
        QCOMPARE(kindsOf(screening), QStringList());
    }

    void thePromptEarnsNothing()
    {
        for (const QString& text : {prompt + "\n\n" + essay, essay + " " + prompt})
            QCOMPARE(screen(text, {.prompt = prompt}).credited, flat);
        QCOMPARE(kindsOf(screen(prompt + " " + opening + " " + ending, {.prompt = prompt})),
                 QStringList("copied_prompt"));
    }

    void anEssaysOwnOpeningOutlastsACopyOfThePrompt()
    {
        const QString own = "Classes begin too early in the day for me. " + flat;
        QCOMPARE(screen(prompt + " " + own, {.prompt = prompt}).credited, own);
    }

    void sourcesMayBeQuoted()
    {
        const Assignment assignment{.prompt = "Discuss this passage. " + recipe, .sources = recipe};
        const QString quoting = " \"" + recipe + "\"";
        for (const Screening& each :
             screenClass({opening + quoting, ending + quoting}, assignment)) {
            QCOMPARE(kindsOf(each), QStringList());
            QVERIFY(each.credited.endsWith(quoting));
        }
        QCOMPARE(kindsOf(screen(recipe, assignment)), QStringList("copied_source"));
    }

    void framesMayBeUsed()
    {
        const QString frame = "One more reason why I hold this view about our school day is %1, "
                              "and this matters a great deal to every student that I know. ";
        const auto filled = [&](const char* a, const char* b) {
            return frame.arg(a) + frame.arg(b);
        };
        const QStringList texts{filled("sleep", "health"), filled("sport", "traffic")};
        QVERIFY(kindsOf(screenClass(texts)[0]).contains("near_duplicate"));
        const Screening framed = screenClass(texts, {.frames = frame.arg("____")})[0];
        QCOMPARE(kindsOf(framed), QStringList());
        QCOMPARE(framed.credited, texts[0].trimmed());
    }

    void nearCopiesNameEachOther()
    {
        const QString copy = QString(essay).replace("sister", "cousin").replace("buses", "trains");
        const auto essays = screenClass({essay, recipe, heading + copy}, {}, {"a", "b", "c.docx"});
        QCOMPARE(kindsOf(essays[0]), QStringList("near_duplicate"));
        QVERIFY(essays[0].flags[0].reason.contains("c.docx"));
        QCOMPARE(kindsOf(essays[1]), QStringList());
        QCOMPARE(kindsOf(essays[2]), QStringList("near_duplicate"));
    }

    void everyOneOfManyCopiesIsFlagged()
    {
        std::vector<Screening> essays(3000, screen(essay, {}));
        flagClassmates(essays, {});
        for (const Screening& each : essays)
            QVERIFY(kindsOf(each).contains("near_duplicate"));
    }

    void theClassShowsWhatIsOffTopic()
    {
        QStringList texts = classTexts();
        const auto last = [&](const QString& text) {
            return screenClass(texts + QStringList(text));
        };
        const auto essays = last(recipe);
        QCOMPARE(kindsOf(essays.back()), QStringList("off_topic"));
        QCOMPARE(std::ranges::count(essays, QStringList(), kindsOf), texts.size());
        const QString own = texts.takeLast();
        QVERIFY(last(own + recipe).back().flags.at(0).reason.startsWith("Part of it"));
    }

    void withoutAClassThePromptDoes()
    {
        const auto essays = screenClass({essay, recipe}, {.prompt = prompt});
        QCOMPARE(kindsOf(essays[0]), QStringList());
        QCOMPARE(kindsOf(essays[1]), QStringList("off_topic"));
    }

    void shortIsRelativeToTheClass()
    {
        std::vector<Screening> essays{{400}, {380}, {70}, {500}, {200}};
        flagClassmates(essays, {});
        QCOMPARE(kindsOf(essays[2]), QStringList("too_short"));
        QCOMPARE(kindsOf(essays[4]), QStringList());
    }

    void explanationsPointIntoTheText()
    {
        const QString text = "Name: studnet one\n\nThe ﬁrst bell is too erly, and we’re allways "
                             "tired. We get on the bus it is still dark. " +
                             middle;
        const Explainer explainer(classTexts() << text);
        QMap<QString, QStringList> marked;
        for (const Observation& seen : explainer.explain(text, "Conventions")) {
            QVERIFY(!seen.strength);
            for (const Span span : seen.spans)
                marked[seen.kind] += text.mid(span.start, span.length);
        }
        QCOMPARE(marked["spelling"], QStringList({"erly", "allways"}));
        QCOMPARE(marked["run_ons"], QStringList("We get on the bus it is still dark."));
        QCOMPARE(explainer.explain(text, "spelling").at(0).text,
                 "More words that are not in the dictionary: 3.9 per 100 words, where the class "
                 "typically has 0.");
    }

    void nothingIsClaimedThatWasNotMeasured()
    {
        const Explainer explainer(classTexts());
        QVERIFY(!explainer.explain(essay + recipe, "overall").empty());
        QVERIFY(explainer.explain(essay + recipe, "Citations").empty());
        QVERIFY(explainer.explain(spanish, "overall").empty());
        QVERIFY(Explainer(QStringList(6, essay)).explain(essay, "overall").empty());
        QVERIFY(Explainer({essay, recipe}).explain(essay, "overall").empty());
        QVERIFY(Explainer().explain(essay, "overall").empty());
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "review_test.moc"
