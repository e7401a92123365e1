#include "core/analysis/qwk.h"
#include "core/domain/folders.h"
#include "core/formats/essay_reader.h"
#include "core/formats/rubric_reader.h"
#include "core/formats/table.h"
#include "core/hub/hub.h"
#include "core/scoring/class_scores.h"
#include "core/scoring/encoding_cache.h"
#include "core/scoring/scorer.h"
#include "tests/support/support.h"

#include <QDirListing>
#include <QTemporaryDir>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

class ScorerTest : public QObject {
    Q_OBJECT

    std::map<QString, std::shared_ptr<const Scorer>> m_scorers;
    QString m_unavailable;
    QStringList m_texts;
    /// Where the tests' encodings go, and no backbone is.
    QTemporaryDir m_cache;

    static void bothModels()
    {
        QTest::addColumn<QString>("model");
        QTest::newRow("lite") << "lite";
        QTest::newRow("starter") << "starter";
    }

    QStringList cachedFiles() const
    {
        QStringList files;
        using enum QDirListing::IteratorFlag;
        for (const auto& entry : QDirListing(cacheFolder() + "/encodings", Recursive | FilesOnly))
            files << entry.filePath();
        return files;
    }

    void emptyCache() const { QDir(m_cache.path() + "/traitmark").removeRecursively(); }

    std::vector<EssayScores> scores(const QString& model, const QStringList& texts) const
    {
        emptyCache();
        const Scorer& scorer = *m_scorers.at(model);
        return scoreClass(scorer.info(), defaultRubric(), scorer.read(texts, {})).essays;
    }

private Q_SLOTS:
    void initTestCase()
    {
        for (const Essay& essay : readEssays({resourcePath("sample")}).essays)
            m_texts << essay.text;
        m_scorers["lite"] = Scorer::open("lite");
        try {
            m_scorers["starter"] = Scorer::open("starter");
        } catch (const BackboneUnavailable& error) {
            m_unavailable = error.what();
        }
        qputenv("XDG_CACHE_HOME", m_cache.path().toUtf8());
    }

    void init()
    {
        if (!m_unavailable.isEmpty() && qstrcmp(QTest::currentDataTag(), "starter") == 0)
            QSKIP(qPrintable(m_unavailable));
    }

    void theSampleClassIsScoredMuchAsItIsLabelled_data() { bothModels(); }
    void theSampleClassIsScoredMuchAsItIsLabelled()
    {
        QFETCH(QString, model);
        const Table labels = readTable(resourcePath("sample-class/marks.csv"));
        const std::vector<EssayScores> essays = scores(model, m_texts);
        for (const Trait& trait : defaultRubric().traits) {
            std::vector<double> labelled;
            std::vector<double> scored;
            for (std::size_t i = 0;
                 const auto& label : labels.numbers(labels.require({trait.name}))) {
                const Score& score = essays[i++].traits.at(trait.name);
                QVERIFY(score.provisional && trait.scale.indexOf(score.level));
                QVERIFY(score.low <= std::min(score.level, score.raw));
                QVERIFY(score.high >= std::max(score.level, score.raw));
                labelled.push_back(*label);
                scored.push_back(score.level);
            }
            QCOMPARE_GT(*qwk(labelled, scored), 0.6);
        }
    }

    void aScoreBelongsToTheEssay_data() { bothModels(); }
    void aScoreBelongsToTheEssay()
    {
        QFETCH(QString, model);
        const QStringList texts = m_texts.first(4);
        qputenv("TRAITMARK_THREADS", "3");
        const std::vector<EssayScores> together = scores(model, texts);
        qputenv("TRAITMARK_THREADS", "1");
        for (qsizetype i = texts.size() - 1; i >= 0; --i)
            QCOMPARE(scores(model, {texts[i]})[0].traits, together[i].traits);
        qunsetenv("TRAITMARK_THREADS");

        const QString& text = texts[0];
        const QStringList variants{text.simplified(), QString(text).replace('\'', QChar(0x2019)),
                                   QString(text).replace(" the ", "\r\nthe  "),
                                   text + "\n\n" + text};
        for (const EssayScores& variant : scores(model, variants))
            QCOMPARE(variant.traits, together[0].traits);
    }

    void whatCannotBeScoredGetsAReason()
    {
        const QString spanish = "Creo que los estudiantes deben dormir más horas, porque así "
                                "pueden aprender mejor y llegar contentos a la escuela cada día.";
        for (const EssayScores& essay : scores("lite", {"", "1234 ... ???", spanish})) {
            QVERIFY(essay.traits.empty());
            QVERIFY(std::ranges::any_of(essay.flags, &Flag::withholds));
        }
    }

    void encodingsAreKeptUntilForgotten_data()
    {
        QTest::addColumn<QString>("model");
        QTest::newRow("starter") << "starter";
    }
    void encodingsAreKeptUntilForgotten()
    {
        QFETCH(QString, model);
        emptyCache();
        const QStringList texts = m_texts.first(2);
        const std::vector<Reading> fresh = m_scorers[model]->read(texts, {});
        QCOMPARE(cachedFiles().size(), 2);
        writeFile(cachedFiles()[0], QByteArray(3088, 0)); // As a power cut may leave it.
        const std::vector<Reading> again =
            m_scorers[model]->read(texts, {.rubric = defaultRubric()});
        QCOMPARE(again[0].positions, fresh[0].positions);
        QCOMPARE(again[1].positions, fresh[1].positions);
        QCOMPARE(cachedFiles().size(), 2);
        forgetEssays({texts[0]});
        QCOMPARE(cachedFiles().size(), 1);
    }

    void theCacheIsKeyedAndBounded()
    {
        emptyCache();
        const EncodingCache cache(1024);
        for (int i = 0; i < 2000; ++i)
            cache.store(QString::number(i), "key", {static_cast<float>(i)});
        QCOMPARE_LE(cachedFiles().size(), 1024);
        QCOMPARE(cache.find("1999", "key"), std::vector{1999.0F});
        QVERIFY(!cache.find("1999", "other key"));
    }

    void withNoBackboneTheDefaultBecomesLite()
    {
        qputenv("HF_HUB_OFFLINE", "1");
        qputenv("HF_HUB_CACHE", m_cache.path().toUtf8());
        const auto scorer = Scorer::open({});
        QCOMPARE(scorer->info().name, "lite");
        QVERIFY(scorer->notice().contains("starter"));
        QVERIFY_THROWS_EXCEPTION(BackboneUnavailable, Scorer::open("starter"));
        QVERIFY(errorOf([] { Scorer::open("absent"); }).contains("no model \"absent\""));
    }
};

QTEST_GUILESS_MAIN(ScorerTest)
#include "scorer_test.moc"
