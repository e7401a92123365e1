#include "core/scoring/preparer.h"

#include "core/hub/checksum.h"
#include "core/hub/hub.h"
#include "core/scoring/encoding_cache.h"
#include "core/scoring/ties.h"
#include "core/text/features.h"
#include "core/text/prose.h"

#include <QCryptographicHash>
#include <QDir>
#include <QtEndian>
#include <future>

namespace traitmark {
namespace {

/// Rises with any change to the encoder's arithmetic, so that no earlier encoding is found.
constexpr int encoderVersion = 1;

QByteArray hashOf(const QString& text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
}

/// The files that decide what a backbone computes.
std::map<std::string, std::string> checksumsIn(const QDir& folder)
{
    QStringList names{"config.json",  "model.safetensors",       "vocab.json", "merges.txt",
                      "spiece.model", "sentencepiece.bpe.model", "vocab.txt"};
    if (folder.exists("vocab.txt"))
        names << "tokenizer_config.json";
    std::map<std::string, std::string> checksums;
    for (const QString& name : names) {
        if (folder.exists(name))
            checksums[name.toStdString()] = checksumOf(folder.filePath(name)).toStdString();
    }
    return checksums;
}

Checksums checksumsOf(const ModelCard& card)
{
    Checksums checksums;
    for (const auto& [file, checksum] : card.backboneFiles)
        checksums[QString::fromStdString(file)] = QString::fromStdString(checksum);
    return checksums;
}

} // namespace

Precision scoringPrecision()
{
    const QByteArray name = qgetenv("TRAITMARK_PRECISION");
    if (name.isEmpty())
        return Processor::current().forScoring();
    if (const auto precision = precisionNamed(name.toStdString()))
        return *precision;
    throw Error(Tr::tr("TRAITMARK_PRECISION must be fp32, bf16 or int8, not %1.").arg(name));
}

Preparer::Preparer(ModelCard card, const Progress& progress) : m_card(std::move(card))
{
    m_card.textVersion = textVersion;
    m_card.featureVersion = featureVersion;
    const Recipe& recipe = m_card.recipe;
    if (recipe.backbone.empty())
        return;

    const Checksums checksums = checksumsOf(m_card);
    const QDir folder(fetchBackbone(QString::fromStdString(recipe.backbone), checksums, progress));
    if (checksums.empty())
        m_card.backboneFiles = checksumsIn(folder);
    m_backbone = {folder.filesystemPath(), scoringPrecision()};
    // The vocabulary and the features' word lists load while the weights are packed.
    auto tokenizer = std::async(std::launch::async, [&] {
        featuresOf("A start.", language());
        return Tokenizer::load(m_backbone.folder);
    });
    m_encoder = std::make_unique<EssayEncoder>(m_backbone.folder, recipe.layers,
                                               recipe.pooledLayers, m_backbone.precision);
    m_tokenizer = tokenizer.get();

    const Processor processor = Processor::current();
    for (const int setting :
         {encoderVersion, recipe.layers, recipe.pooledLayers,
          static_cast<int>(m_backbone.precision), int{processor.vnni}, int{processor.bf16}})
        m_cacheKey += QByteArray::number(setting) + ' ';
    for (const auto& [file, checksum] : m_card.backboneFiles)
        m_cacheKey += QByteArray::fromStdString(checksum);
}

EssayTokens Preparer::tokensOf(const QString& flat) const
{
    return {m_tokenizer->prefix(), m_tokenizer->encode(flat.toStdString()), m_tokenizer->suffix()};
}

std::vector<float> Preparer::encode(const EssayTokens& tokens, const QString& essayText) const
{
    QByteArray key = m_cacheKey;
    key.append(reinterpret_cast<const char*>(tokens.body.data()),
               std::ssize(std::as_bytes(std::span(tokens.body))));
    const EncodingCache cache;
    if (auto found = cache.find(essayText, key))
        return std::move(*found);
    std::vector<float> encoding = m_encoder->encode(tokens);
    cache.store(essayText, key, encoding);
    return encoding;
}

std::vector<float> Preparer::encode(const QString& text) const
{
    return m_encoder ? m_encoder->encode(tokensOf(flatten(normalised(text), language())))
                     : std::vector<float>();
}

PreparedEssay Preparer::prepare(const QString& essayText, const Assignment& assignment) const
{
    PreparedEssay essay{.screening = screen(essayText, assignment, language())};
    essay.reading.words = essay.screening.words;
    essay.reading.flags = essay.screening.flags;
    if (essay.screening.withheld())
        return essay;

    const QString text = std::exchange(essay.screening.credited, {});
    essay.reading.grams = wordGrams(text);
    EssayInput& input = essay.input.emplace();
    input.digest = trainingDigestOf(essayText);
    input.features = featuresOf(text, language());
    if (m_card.recipe.tunesEncoder())
        input.tokens = tokensOf(text);
    else if (m_encoder)
        input.encoding = encode(tokensOf(text), essayText);
    return essay;
}

Prompt Preparer::prepare(const Assignment& assignment) const
{
    const QString words = flatten(normalised(assignment.prompt), language()).toCaseFolded();
    return {assignment.title.toStdString(), hashOf(words).toHex().first(16).toStdString(),
            m_card.recipe.usePrompt ? encode(assignment.prompt) : std::vector<float>()};
}

void predict(const Model& model, const Prompt& prompt, std::span<PreparedEssay> essays)
{
    std::vector<const EssayInput*> inputs;
    for (const PreparedEssay& essay : essays) {
        if (essay.input)
            inputs.push_back(&*essay.input);
    }
    std::vector<Prediction> predictions = model.predict(inputs, prompt);
    const bool known = model.card().recipe.relative || model.card().promptWith(prompt.digest);
    for (auto next = predictions.begin(); PreparedEssay& essay : essays) {
        if (!essay.input)
            continue;
        static_cast<Prediction&>(essay.reading) = std::move(*next++);
        essay.reading.seenInTraining = model.hasSeen(essay.input->digest);
        essay.reading.promptIsKnown = known;
        essay.input.reset();
    }
}

std::uint64_t trainingDigestOf(const QString& essayText)
{
    const QString flat = flatten(prose(essayText), languageOf(essayText));
    return qFromLittleEndian<quint64>(hashOf(flat).constData());
}

ModelInfo infoOf(const ModelCard& card)
{
    ModelInfo info{.name = QString::fromStdString(card.name),
                   .traits = knownTraits(card),
                   .backbone = QString::fromStdString(card.recipe.backbone),
                   .backboneFiles = checksumsOf(card),
                   .language = languageCoded(card.recipe.language)};
    if (!card.recipe.backbone.empty())
        info.precision = QString::fromUtf8(nameOf(scoringPrecision()));
    return info;
}

} // namespace traitmark
