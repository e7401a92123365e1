#include "core/methods/common_scale.h"
#include "core/methods/episodes.h"
#include "core/methods/measure.h"
#include "core/methods/model.h"
#include "tests/support/support.h"

#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>
#include <deque>
#include <numeric>
#include <set>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

constexpr int promptCount = 4;
constexpr int essaysPerPrompt = 120;

/// Essays with two hidden qualities, which show in their vectors and in their tokens. Prompts
/// alternate between two scales.
Dataset inventedDataset()
{
    std::mt19937 random(5);
    std::normal_distribution<float> normal;
    const auto noise = [&] { return std::vector{normal(random), normal(random), normal(random)}; };
    Dataset dataset{{{"ideas", "ours", noise()}, {"spelling", "ours", noise()}}};
    for (int prompt = 0; prompt < promptCount; ++prompt) {
        const Scale scale = prompt % 2 == 0 ? *Scale::even(1, 6, 1) : *Scale::even(0, 3, 1);
        std::vector<float> encoding(32);
        std::ranges::generate(encoding, [&] { return normal(random); });
        dataset.prompts.push_back({"", std::to_string(prompt), encoding, {{0, scale}, {1, scale}}});
        for (int i = 0; i < essaysPerPrompt; ++i) {
            RatedEssay essay{{.features = noise(), .digest = std::uint64_t{random()}}, prompt};
            essay.input.encoding.assign(32, essay.input.features[2]);
            for (const int trait : {0, 1}) {
                const double quality = 0.5 + 0.18 * essay.input.features[trait];
                essay.ratings[trait] = scale.nearest(fromCommon(scale, quality));
                essay.input.tokens.body.insert(essay.input.tokens.body.end(), 3,
                                               10 + 10 * trait + commonLevel(quality));
            }
            dataset.essays.push_back(essay);
        }
    }
    for (RatedTrait& trait : dataset.traits)
        trait.encoding.resize(32);
    return dataset;
}

const char* const mlpasSettings = R"({"method": "mlpas", "layers": 0, "batch": 8, "rate": 0.005,
    "dropout": 0.02, "usePrompt": true, "hiddenWidth": 16, "epochs": 6})";

/// With no features, all that it knows of an essay comes through the encoder.
const char* const tunedSettings = R"({"layers": 0, "pooledLayers": 1, "tunedLayers": 1,
    "useFeatures": false, "batch": 64, "epochs": 4, "tunedRate": 0.003, "dropout": 0.1})";

QString mlpasWith(const QString& more)
{
    return QString(mlpasSettings).replace('}', ", " + more + '}');
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

    const Dataset m_dataset = inventedDataset();
    const Backbone m_backbone{sourcePath("tests/encoder/fixtures/t5").toStdString()};
    QTemporaryDir m_folder;

    /// A model is tested on a prompt that it never saw if it can score one, and else on essays.
    static bool isTested(const Recipe& recipe, std::size_t essay)
    {
        return essay >= (promptCount - 1) * essaysPerPrompt &&
               (!recipe.isMlpas() || recipe.unseenPrompts || essay % 2 == 0);
    }

    /// Trains on the prompts from `first` up to `last`, less the essays that are tested.
    Model train(const std::string& settings, const TrainingWatch& watch = {}, int first = 0,
                int last = promptCount, const std::filesystem::path& base = {}) const
    {
        const Recipe recipe =
            Recipe().with(R"({"rate": 0.01, "inputDropout": 0, "hiddenWidth": 32})").with(settings);
        Dataset dataset = m_dataset;
        Split split;
        for (int i = first * essaysPerPrompt; i < last * essaysPerPrompt; ++i) {
            if (!isTested(recipe, i))
                (i % 5 == 0 ? split.dev : split.train).push_back(i);
            dataset.essays[i].input = inputFor(recipe, dataset.essays[i]);
        }
        if (!recipe.wordings.empty())
            dataset.prompts.back().wordings = {{"", "reworded", dataset.prompts[0].encoding}};
        return Model::train({"test", recipe}, m_backbone, dataset, split, watch, "cpu", base);
    }

    static EssayInput inputFor(const Recipe& recipe, const RatedEssay& essay)
    {
        EssayInput input = essay.input;
        if (recipe.tunesEncoder())
            input.encoding.clear();
        return input;
    }

    /// Of the tested essays, as if they were written to this prompt.
    std::vector<Prediction> predictions(const Model& model, const Prompt& prompt) const
    {
        std::deque<EssayInput> essays;
        std::vector<const EssayInput*> inputs;
        for (std::size_t i = 0; i < m_dataset.essays.size(); ++i) {
            if (const Recipe& recipe = model.card().recipe; isTested(recipe, i))
                inputs.push_back(&essays.emplace_back(inputFor(recipe, m_dataset.essays[i])));
        }
        return model.predict(inputs, prompt);
    }

    double agreementOf(const Model& model) const
    {
        std::vector<const RatedEssay*> essays;
        for (std::size_t i = 0; i < m_dataset.essays.size(); ++i) {
            if (isTested(model.card().recipe, i))
                essays.push_back(&m_dataset.essays[i]);
        }
        const Prompt& prompt = m_dataset.prompts.back();
        std::vector<Judgement> judgements;
        for (std::size_t i = 0; const Prediction& prediction : predictions(model, prompt)) {
            for (const auto& [trait, rating] : essays[i++]->ratings) {
                const Scale& scale = prompt.scales.at(trait);
                const double level = scale.nearest(fromCommon(scale, prediction.positions[trait]));
                judgements.push_back({trait, 0, rating, level});
            }
        }
        return meanOf(QwkTable(judgements).byTrait);
    }

    std::filesystem::path saved(const std::string& bytes) const
    {
        return writeFile(m_folder.filePath("file"), QByteArray::fromStdString(bytes)).toStdString();
    }

private Q_SLOTS:
    void learnsAndReloads_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<double>("least");
        const QString paper = R"({"batch": 12, "rule": "nearest", "traitHeads": false,
            "useRubric": true, "usePrompt": true, "episodes": "%1", "support": "%2"})";
        QTest::newRow("ours") << "{}" << 0.85;
        QTest::newRow("relative") << R"({"relative": true})" << 0.85;
        QTest::newRow("multiclass mP") << paper.arg("multiclass", "mP") << 0.6;
        QTest::newRow("multiclass 1P") << paper.arg("multiclass", "1P") << 0.6;
        QTest::newRow("binary mP") << paper.arg("binary", "mP") << 0.6;
        QTest::newRow("tuned layers") << tunedSettings << 0.75;
        QTest::newRow("mlpas") << mlpasSettings << 0.75;
        QTest::newRow("mlpas, exemplars") << mlpasWith(R"("promptSource": "exemplar")") << 0.75;
        QTest::newRow("mlpas, unseen prompt") << mlpasWith(R"("unseenPrompts": true)") << 0.75;
        QTest::newRow("mlpas, unseen prompt on a curve")
            << mlpasWith(R"("unseenPrompts": true, "relative": true)") << 0.75;
        QTest::newRow("mlpas, all four ablations")
            << QString(mlpasSettings).replace("true", R"(false, "usePromptToken": false,
                   "useTraitTokens": false, "useProjection": false)")
            << 0.5;
    }

    void learnsAndReloads()
    {
        QFETCH(QString, settings);
        QFETCH(double, least);
        const Model model = train(settings.toStdString());
        QCOMPARE_GT(agreementOf(model), least);
        const Model loaded = Model::load(saved(model.bytes()), m_backbone);
        QCOMPARE(agreementOf(loaded), agreementOf(model));
        for (std::size_t i = 0; i < m_dataset.essays.size(); ++i)
            QCOMPARE(loaded.hasSeen(m_dataset.essays[i].input.digest),
                     !isTested(model.card().recipe, i));
    }

    void aStoppedRunResumesToTheSameModel_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::newRow("maple") << R"({"epochs": 3})";
        QTest::newRow("tuned layers") << QString(tunedSettings).replace(": 4,", ": 2,");
        QTest::newRow("mlpas") << QString(mlpasSettings).replace(": 6", ": 2");
    }

    void aStoppedRunResumesToTheSameModel()
    {
        QFETCH(QString, settings);
        std::stop_source stop;
        TrainingWatch watch{.progress = {.stop = stop.get_token()}};
        watch.onPoint = [&](const TrainingPoint& point) { point.at > 1.3 && stop.request_stop(); };
        watch.saveCheckpoint = [&](const std::string& bytes) { watch.checkpoint = saved(bytes); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, train(settings.toStdString(), watch));

        watch.progress = {};
        watch.onPoint = [](const TrainingPoint& point) { QCOMPARE_GT(point.at, 1.3); };
        QVERIFY(train(settings.toStdString(), watch).bytes() ==
                train(settings.toStdString()).bytes());
    }

    void tuningChangesTheTopLayers()
    {
        const auto encodingAt = [&](const char* rate) {
            const QString settings =
                QString(tunedSettings).replace("0.003", rate).replace(": 4,", ": 1,");
            return predictions(train(settings.toStdString()), m_dataset.prompts.back())[0].encoding;
        };
        const std::vector<float> frozen = encodingAt("1e-9");
        QCOMPARE(frozen.size(), 32U);
        QVERIFY(!std::ranges::equal(frozen, encodingAt("0.003"),
                                    [](float a, float b) { return std::abs(a - b) < 0.05; }));
    }

    void mlpasKnowsAPromptInAnyOfItsWordings()
    {
        const Model trained = train(mlpasWith(R"("wordings": {"": ["reworded"]})").toStdString());
        const Model model = Model::load(saved(trained.bytes()), m_backbone);
        QCOMPARE_GT(agreementOf(model), 0.75);
        QCOMPARE(predictions(model, {"", "reworded"})[0].positions,
                 predictions(model, m_dataset.prompts.back())[0].positions);
        QVERIFY(errorOf([&] { predictions(model, {"", "another"}); }).contains("only the prompts"));
    }

    void aPromptIsAddedAndTheOthersScoreAsBefore()
    {
        const Model base = train(mlpasSettings, {}, 0, promptCount - 1);
        const std::filesystem::path file = saved(base.bytes());
        QVERIFY(errorOf([&] { train(mlpasSettings, {}, 0, 1, file); }).contains("already"));

        const Model grown =
            Model::load(saved(train(mlpasSettings, {}, promptCount - 1, promptCount, file).bytes()),
                        m_backbone);
        QCOMPARE_GT(agreementOf(grown), 0.75);
        QCOMPARE(predictions(grown, m_dataset.prompts[1])[0].positions,
                 predictions(base, m_dataset.prompts[1])[0].positions);
        for (std::size_t i = 0; i < m_dataset.essays.size(); ++i)
            QCOMPARE(grown.hasSeen(m_dataset.essays[i].input.digest),
                     !isTested(grown.card().recipe, i));
    }

    void anotherSeedGivesAnotherModel()
    {
        const auto weights = [&](const char* settings) {
            return train(settings).prototypes(0)[0].embedding;
        };
        QVERIFY(weights(R"({"epochs": 1})") != weights(R"({"epochs": 1, "seed": 2})"));
    }

    void supportAndQueriesNeverShareAPrompt()
    {
        Selection all(m_dataset.essays.size());
        std::ranges::iota(all, 0);
        for (const char* kind : {"pooled", "multiclass", "binary"}) {
            std::mt19937 random;
            const EpisodeSampler sampler(m_dataset, all, {.batch = 200, .episodes = kind});
            for (const Episode& episode : sampler.draw(random)) {
                std::set<std::int64_t> prompts;
                for (const Shot& shot : episode.support)
                    prompts.insert(shot.essay / essaysPerPrompt);
                for (const Shot& shot : episode.queries)
                    QVERIFY(!prompts.contains(shot.essay / essaysPerPrompt));
            }
        }
    }

    void badFilesAndSettingsAreNamed()
    {
        const QByteArray bytes = QByteArray::fromStdString(train(R"({"epochs": 1})").bytes());
        const auto refusal = [&](const QByteArray& file) {
            return errorOf([&] { Model::load(saved(file.toStdString()), m_backbone); });
        };
        const auto changed = [&](const char* from, const char* to) {
            QByteArray file = QByteArray(bytes).replace(from, to);
            const auto length = qFromLittleEndian<qint64>(file.constData());
            qToLittleEndian<qint64>(length + file.size() - bytes.size(), file.data());
            return refusal(file);
        };
        QVERIFY(refusal(bytes.chopped(9)).contains("cut short"));
        QVERIFY(changed(R"(format\":2)", R"(format\":9)").contains("newer Traitmark"));
        QVERIFY(changed(R"(gateRank\":32)", R"(gateRank\":33)").contains("should have the shape"));
        QVERIFY(changed("offsets\":[0,", "offsets\":[1e39,").contains("contents is damaged"));
        QVERIFY(changed(R"(devEssays\":)", R"(devEssays\":1e)").contains("description is damaged"));
        QVERIFY(changed("margin", "mergin").contains("damaged"));
        QVERIFY(refusal(readFile(sourcePath("tests/encoder/fixtures/t5/model.safetensors")))
                    .contains("not a Traitmark model"));
        QVERIFY(errorOf([] { Recipe().with(R"({"epoch": 1})"); }).contains("no setting \"epoch\""));
        QVERIFY(errorOf([] { Recipe().with(R"({"epochs": 0})"); }).contains("from 1 to 1000"));
        QVERIFY(errorOf([] { Recipe().with(R"({"rule": "x"})"); }).contains("nearest"));
    }

    void theCommonScaleSuitsShortScales()
    {
        const Scale halves = *Scale::even(1, 5, 0.5);
        const Scale four = *Scale::even(1, 4, 1);
        QCOMPARE(toCommon(halves, 2), 0.25);
        QCOMPARE(four.nearest(fromCommon(four, toCommon(halves, 4))), 4.0);
        QCOMPARE(four.nearest(fromCommon(four, toCommon(halves, 2))), 1.0);
        QCOMPARE(fromCommon(four, toCommon(four, 2.3)), 2.3);
        QCOMPARE(fromCommon(four, 7), 4.0);
    }

    void qwkIsAveragedAsInThePapers()
    {
        // Trait 0 agrees fully in both groups; trait 1, only in group 0, is reversed.
        const QwkTable table(std::vector<Judgement>{
            {0, 0, 1, 1}, {0, 0, 2, 2}, {0, 1, 1, 1}, {0, 1, 3, 3}, {1, 0, 1, 2}, {1, 0, 2, 1}});
        QCOMPARE(meanOf(table.byTrait), 0.0);
        QCOMPARE(meanOf(table.byGroup), 0.5);
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "model_test.moc"
