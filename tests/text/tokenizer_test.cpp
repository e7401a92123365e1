#include "core/hub/hub.h"
#include "core/text/tokenizer.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

class TokenizerTest : public QObject {
    Q_OBJECT

    const QJsonObject m_expected =
        QJsonDocument::fromJson(readFile(sourcePath("tests/text/fixtures/tokens.json"))).object();

private Q_SLOTS:
    void idsAreHuggingFaces_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : m_expected["backbones"].toObject().keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void idsAreHuggingFaces()
    {
        QFETCH(QString, name);
        const QJsonValue backbone = m_expected["backbones"][name];
        Checksums files;
        for (const auto& file : backbone["files"].toArray())
            files.try_emplace(file.toString());
        QString folder;
        try {
            folder = fetchFiles(name, files);
        } catch (const BackboneUnavailable& error) {
            QSKIP(error.what());
        }

        const Tokenizer tokenizer = Tokenizer::load(folder.toStdString());
        for (int i = 0; const auto& text : m_expected["texts"].toArray()) {
            QJsonArray ids;
            for (const auto& part :
                 {tokenizer.prefix(), tokenizer.encode(text.toString().toStdString()),
                  tokenizer.suffix()})
                std::ranges::for_each(part, [&](int id) { ids += id; });
            QCOMPARE(ids, backbone["ids"][i++].toArray());
        }

        const std::vector<int> spelled = tokenizer.encode("a </s> b [SEP] c");
        QCOMPARE(std::ranges::count(spelled, tokenizer.suffix().at(0)), 0);
        QVERIFY(!tokenizer.encode(std::string(200'000, 'a') + " \xff\xc3").empty());
    }

    void aDamagedVocabularyIsNamed()
    {
        const QTemporaryDir folder;
        const auto failure = [&] {
            return errorOf([&] { Tokenizer::load(folder.path().toStdString()); });
        };
        QVERIFY(failure().contains("has no vocabulary"));
        writeFile(folder.filePath("vocab.txt"), "the\n");
        QVERIFY(failure().contains("vocab.txt is not a usable"));
        writeFile(folder.filePath("spiece.model"), "cut short");
        QVERIFY(failure().contains("spiece.model is not a usable"));
        writeFile(folder.filePath("merges.txt"), "a b\n");
        writeFile(folder.filePath("vocab.json"), "{\"a\": 1, ");
        QVERIFY(failure().contains("vocab.json is not a usable"));
    }
};

QTEST_GUILESS_MAIN(TokenizerTest)
#include "tokenizer_test.moc"
