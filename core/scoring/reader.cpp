#include "core/scoring/reader.h"

#include "core/library/library.h"
#include "core/scoring/untrained.h"
#include "core/text/prose.h"

#include <QFileInfo>

namespace traitmark {
namespace {

ModelCard withoutBackbone(ModelCard card)
{
    card.recipe.backbone.clear();
    return card;
}

} // namespace

/// A model's file, or for an untrained one only a card.
struct Reader::Source : ModelFile {
    explicit Source(const QString& model)
    {
        if (auto untrained = untrainedCard(model)) {
            card = std::move(*untrained);
            return;
        }
        static_cast<ModelFile&>(*this) = findModel(model);
        if (card.textVersion != textVersion || card.featureVersion != featureVersion) {
            throw Error(Tr::tr("%1 was trained by a Traitmark that measures essays in another way. "
                               "Use that version, or train the model again.")
                            .arg(name));
        }
        card.name = name.toStdString();
    }

    bool trained() const { return !path.isEmpty(); }

    ModelInfo describe(const ModelCard& asLoaded) const
    {
        ModelInfo info = infoOf(asLoaded);
        info.fingerprint = fingerprint;
        info.trained = trained();
        return info;
    }
};

Reader::Reader(const QString& model, const Progress& progress, bool encodes)
    : Reader(Source(model), progress, encodes)
{
}

Reader::Reader(const Source& source, const Progress& progress, bool encodes)
    : m_preparer(encodes || source.trained() ? source.card : withoutBackbone(source.card), progress)
{
    ModelInfo info = source.describe(m_preparer.card());
    if (source.trained()) {
        m_model = Model::load(QFileInfo(source.path).filesystemFilePath(), m_preparer.backbone());
        for (std::size_t index = 0; KnownTrait& trait : info.traits) {
            trait.prototypes =
                m_model->prototypes(trait.parts.empty() ? index : trait.parts.front());
            ++index;
        }
    }
    m_info = std::make_shared<ModelInfo>(std::move(info));
}

ModelInfo Reader::describe(const QString& model)
{
    const Source source(model);
    return source.describe(source.card);
}

bool Reader::is(const QString& model) const
{
    const bool lacksBackbone =
        m_info->name == arabicModel && !m_model && m_info->backbone.isEmpty();
    return !lacksBackbone && sameModel(model, modelReference(m_info->name, m_info->fingerprint));
}

void Reader::complete(const Prompt& prompt, std::span<PreparedEssay> essays) const
{
    if (m_model)
        predict(*m_model, prompt, essays);
    else
        std::ranges::for_each(essays, sketch);
}

} // namespace traitmark
