#include "core/domain/parallel.h"
#include "core/text/features.h"
#include "core/text/hash.h"
#include "core/text/prose.h"
#include "core/text/slips.h"

#include <QTest>
#include <cmath>

using namespace traitmark;

namespace {

const QString fluent =
    "Although a later bell would complicate the buses, the evidence for it is persuasive. "
    "Teenagers who sleep well remember more of what they are taught. For example, my sister's "
    "grades rose after her school changed its timetable.";
const QString halting = "i think is a good idea becuase the student dont has time ,he go to "
                        "school very erly and many thing is more better if we can sleeps";

float feature(const QString& text, const QString& name)
{
    return featuresOf(text).at(featureNames().indexOf(name));
}

/// Each slip as its kind and its words.
QStringList slipsOf(const QString& text)
{
    QStringList found;
    for (const Slip& slip : slipsIn(Passage(text))) {
        found += QString::fromUtf8(Slip::names[static_cast<std::size_t>(slip.kind)]) + ": " +
                 text.mid(slip.span.start, slip.span.length);
    }
    return found;
}

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wordsAreCountedAsInAWordProcessor()
    {
        QCOMPARE(wordCount(QString("It's a well-known fact - 1,250.50 people can't agree.")), 8);
        QCOMPARE(wordCount(QString("... !")), 0);
    }

    void sentencesEndWhereReadersStop()
    {
        const QString text =
            "Mr. Lee paid $3.50, e.g. for tea. \"Why?\" she asked.Then... nothing!";
        const Passage passage(text);
        QStringList sentences;
        for (const Sentence sentence : passage.sentences)
            sentences += text.mid(spanOf(sentence).start, spanOf(sentence).length);
        QCOMPARE(sentences, QStringList({"Mr. Lee paid $3.50, e.g. for tea.", "\"Why?\" she asked.",
                                         "Then... nothing!"}));
    }

    void wordsAreTagged()
    {
        const Passage passage(u"The old teacher didn’t book her flights to @LOCATION1.");
        QStringList tags;
        for (const Token& token : passage.tokens)
            tags += QString::fromUtf8(tagNames[static_cast<std::size_t>(token.tag)]);
        QCOMPARE(tags.join(u' '), "DT JJ NN VBD RB VB PRP$ NNS IN NNP .");
    }

    void slipsAreFound_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("slip");
        const auto row = [](const char* text, const char* slip) {
            QTest::newRow(text) << text << slip;
        };
        row("We left becuase it rained.", "spelling: becuase");
        row("WE LEFT BECUASE IT RAINED.", "spelling: BECUASE");
        row("They dont know.", "apostrophe: dont");
        row("Then i left.", "small_i: i");
        row("We left. then it rained.", "missing_capital: then");
        row("It was a good Idea for us.", "stray_capital: Idea");
        row("We ate bread ,cheese and figs.", "spacing: bread ,cheese");
        row("However we left.", "missing_comma: However");
        row("She always want more.", "agreement: She always want");
        row("They goes home.", "agreement: They goes");
        row("We waited a hour.", "article: a hour");
        row("That is good idea.", "missing_article: idea");
        row("We have many reason to go.", "number: many reason");
        row("He can goes home.", "verb_form: can goes");
        row("We left because is late.", "missing_subject: because is");
        row("We should of left.", "wrong_word: should of");
        row("We left the house it was late.", "run_on: We left the house it was late.");
        row("We left the house, it was late.", "comma_splice: We left the house, it was late.");
        row("Because it was late.", "fragment: Because it was late.");
    }

    void slipsAreFound()
    {
        QFETCH(QString, text);
        QFETCH(QString, slip);
        QCOMPARE(slipsOf(text), QStringList(slip));
    }

    void goodEnglishHasNoSlips()
    {
        QCOMPARE(slipsOf(fluent), QStringList());
        QCOMPARE(
            slipsOf("My favourite neighbour organised a programme at the centre. Does it work? "
                    "If it does, we won't wait an hour for a university. I think it can't. "
                    "Then, Oyelaran and Generic_Name said that they were there."),
            QStringList());
    }

    void fluentWritingMeasuresBetter()
    {
        for (const char* name :
             {"share_in_clean_sentences", "skeleton_order_gain", "connectives", "advanced_types"})
            QVERIFY2(feature(fluent, name) > feature(halting, name), name);
    }

    void formulasGiveTheirPublishedValues()
    {
        const QString text = "The cat sat on the table. It was happy.";
        QCOMPARE(feature(text, "words"), std::log(10.0F));
        QCOMPARE(feature(text, "syllables_per_word"), 11.0F / 9);
        QCOMPARE(feature(text, "flesch_reading_ease"), 206.835F - 1.015F * 4.5F - 84.6F * 11 / 9);
        QCOMPARE(feature(text, "positive_sentences"), 0.5F);
    }

    void anyTextGivesFiniteFeatures()
    {
        QCOMPARE(QSet(featureNames().begin(), featureNames().end()).size(), featureNames().size());
        for (const QString& text :
             {QString(), QString("."), QString("a"), QString("'s n't @ _ -"), QString("😀 ½ ﷺ"),
              QString("القراءة مفيدة"), QString(100'000, u'z'), QString("is ").repeated(20'000),
              QString(QChar(0xd800)), QString(QChar(0))}) {
            const std::vector<float> features = featuresOf(text);
            QCOMPARE(std::ssize(features), featureNames().size());
            QVERIFY(std::ranges::all_of(features, [](float x) { return std::abs(x) < 1000; }));
        }
    }

    /// Where this fails, a rule or a word list has changed: raise featureVersion and retrain.
    void featuresAreThoseOfTheirVersion()
    {
        double sum = 0;
        for (int place = 0; const float value : featuresOf(fluent + " " + halting))
            sum += ++place * value;
        QCOMPARE(featureVersion, 1);
        QCOMPARE(qRound(sum), 15967);
    }

    void threadsAgree()
    {
        std::vector<std::vector<float>> results(64);
        parallelFor(results.size(), [&](std::size_t i) { results[i] = featuresOf(halting); });
        QCOMPARE(std::ranges::count(results, featuresOf(halting)), 64);
    }

    void gramsAreWordsAndPairs()
    {
        QCOMPARE(wordGrams("Go, go GO home!").size(), 4U);
        QCOMPARE(wordGrams("Go, go GO home!"), wordGrams("go go home"));
        QVERIFY(std::ranges::is_sorted(wordGrams(fluent)));
        // FNV-1a's published value for "a".
        QCOMPARE(wordGrams("A"), std::vector{shortened(0xaf63dc4c8601ec8c)});
    }
};

QTEST_GUILESS_MAIN(FeaturesTest)
#include "features_test.moc"
