#include "core/domain/parallel.h"
#include "core/encoder/encoder.h"
#include "core/encoder/essay_encoder.h"
#include "core/encoder/product.h"
#include "core/encoder/safetensors.h"
#include "core/hub/hub.h"
#include "tests/support/support.h"

#include <QTemporaryDir>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

std::filesystem::path fixture(const QString& name)
{
    return sourcePath("tests/encoder/fixtures/" + name).toStdString();
}

/// What transformers gave for some rows of one sequence.
struct Reference {
    explicit Reference(const std::filesystem::path& path) : file(path)
    {
        const torch::Tensor stored = file.tensor("ids").to(torch::kInt);
        ids.assign(stored.data_ptr<int>(), stored.data_ptr<int>() + stored.numel());
    }

    torch::Tensor errors(const torch::Tensor& outputs) const
    {
        return outputs.index_select(0, file.tensor("rows")) - file.tensor("outputs");
    }

    torch::Tensor errors(const std::filesystem::path& folder, Precision precision) const
    {
        Encoder encoder(folder, 0);
        return errors(encoder.run(*encoder.pack(precision), {&ids, 1}));
    }

    double relative(const torch::Tensor& errors) const
    {
        return (errors.norm() / file.tensor("outputs").norm()).item<double>();
    }

    SafetensorsFile file;
    Tokens ids;
};

double largest(const torch::Tensor& errors)
{
    return errors.abs().max().item<double>();
}

EssayTokens essayOf(int length)
{
    EssayTokens essay{{0}, {}, {2}};
    for (int i = 0; i < length; ++i)
        essay.body.push_back(3 + (i * i + length) % 47);
    return essay;
}

} // namespace

class EncoderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFamilyMatchesTransformers_data()
    {
        QTest::addColumn<QString>("family");
        for (const char* family : {"bert", "roberta", "t5", "flan", "bart"})
            QTest::newRow(family) << family;
    }

    void everyFamilyMatchesTransformers()
    {
        QFETCH(QString, family);
        const Reference reference(fixture(family) / "expected.safetensors");
        QCOMPARE_LT(largest(reference.errors(fixture(family), Precision::Fp32)), 1e-4);
        for (const Precision precision : {Precision::Bf16, Precision::Int8}) {
            if (Processor::current().has(precision))
                QCOMPARE_LT(reference.relative(reference.errors(fixture(family), precision)), 0.06);
        }

        // The training operators, with another sequence packed in behind.
        Encoder encoder(fixture(family), 0);
        encoder.unfreeze(0);
        const std::vector<Tokens> sequences{reference.ids, {5, 6, 7}};
        const auto operators = trainingOperators(Precision::Fp32, 0, 0);
        QCOMPARE_LT(largest(reference.errors(encoder.run(*operators, sequences))), 1e-4);
    }

    void realBackbonesMatchTransformers_data()
    {
        QTest::addColumn<QString>("name");
        QStringList names{"FacebookAI/roberta-base", "google-t5/t5-small"};
        if (qEnvironmentVariableIsSet("TRAITMARK_ALL_BACKBONES")) { // 3.7 GB more to download
            names << "FacebookAI/xlm-roberta-base" << "facebook/bart-large-mnli"
                  << "google-bert/bert-base-multilingual-cased" << "google/flan-t5-small";
        }
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    void realBackbonesMatchTransformers()
    {
        QFETCH(QString, name);
        std::filesystem::path folder;
        try {
            folder = fetchBackbone(name).toStdString();
        } catch (const BackboneUnavailable& error) {
            QSKIP(error.what());
        }
        const Reference reference(fixture(name.section('/', 1) + ".safetensors"));
        QCOMPARE_LT(largest(reference.errors(folder, Precision::Fp32)), 1e-3);
        const Precision fastest = Processor::current().forScoring();
        QCOMPARE_LT(reference.relative(reference.errors(folder, fastest)), 0.2);
    }

    void noProductRunsOnAReferenceKernel()
    {
        const EssayEncoder encoder(fixture("t5"), 0, 1, Processor::current().forScoring());
        for (const int length : {0, 1, 17, 300, 510})
            encoder.encode(essayOf(length));
        QVERIFY(!productKernels().empty());
        for (const std::string& kernel : productKernels())
            QVERIFY2(!kernel.starts_with("ref"), kernel.c_str());
    }

    void windowsCoverTheWholeEssay()
    {
        for (const int length : {0, 1, 510, 511, 5000}) {
            const EssayTokens essay = essayOf(length);
            Tokens joined;
            for (const Tokens& window : essay.windows(512)) {
                QVERIFY(window.size() <= 512 && window.front() == 0 && window.back() == 2);
                joined.insert(joined.end(), window.begin() + 1, window.end() - 1);
            }
            QCOMPARE(joined, essay.body);
        }
        QCOMPARE(essayOf(510).windows(512).size(), 1U);

        const EssayEncoder encoder(fixture("roberta"), 0, 1, Precision::Fp32);
        EssayTokens changed = essayOf(1000);
        changed.body.back() = 1;
        QVERIFY(encoder.encode(changed) != encoder.encode(essayOf(1000)));
    }

    void anEncodingDependsOnNeitherOrderNorThreads()
    {
        for (const Precision precision : {Precision::Fp32, Precision::Bf16, Precision::Int8}) {
            if (!Processor::current().has(precision))
                continue;
            const auto encodeAll = [&](const char* threads, bool backwards) {
                qputenv("TRAITMARK_THREADS", threads);
                const EssayEncoder encoder(fixture("t5"), 0, 2, precision);
                std::vector<std::vector<float>> encodings(20);
                parallelFor(encodings.size(), [&](std::size_t turn) {
                    const auto index = static_cast<int>(backwards ? 19 - turn : turn);
                    encodings[index] = encoder.encode(essayOf(index * 41));
                });
                return encodings;
            };
            QCOMPARE(encodeAll("1", false), encodeAll("3", true));
        }
    }

    void badBackbonesAreNamed()
    {
        const QTemporaryDir folder;
        const QByteArray config = readFile(sourcePath("tests/encoder/fixtures/bert/config.json"));
        const QByteArray weights =
            readFile(sourcePath("tests/encoder/fixtures/bert/model.safetensors"));
        const auto refusal = [&](const QByteArray& configBytes, const QByteArray& weightBytes) {
            writeFile(folder.filePath("config.json"), configBytes);
            writeFile(folder.filePath("model.safetensors"), weightBytes);
            return errorOf([&] { const Encoder encoder(folder.path().toStdString(), 0); });
        };
        const auto changed = [](QByteArray bytes, const char* from, const char* to) {
            return bytes.replace(from, to);
        };
        QCOMPARE(refusal(config, weights), "");
        QVERIFY(refusal(changed(config, "\"bert\"", "\"gpt2\""), weights).contains("\"gpt2\""));
        QVERIFY(refusal("{", weights).contains("config.json"));
        QVERIFY(
            refusal(changed(config, ": 48", ": 64"), weights).contains("should have the shape"));
        QVERIFY(refusal(config, weights.chopped(100)).contains("cut short"));
        QVERIFY(refusal(config, "<html>Not found</html>").contains("not a file of model weights"));
        QVERIFY(refusal(config, changed(weights, "\"shape\"", "\"shap\"\"")).contains("damaged"));
        QVERIFY(refusal(config, changed(weights, "query", "qwery")).contains("has no tensor"));
    }
};

QTEST_GUILESS_MAIN(EncoderTest)
#include "encoder_test.moc"
