#pragma once

#include "core/analysis/essay_map.h"
#include "core/workflow/scoring.h"

#include <mutex>

namespace traitmark {

/// A model's embeddings of one trait of one assignment, for each essay that it could score.
struct TraitEmbeddings {
    /// The rubric's name for it.
    QString trait;
    /// Within ModelInfo::traits. For a blend, its first part.
    std::size_t modelTrait = 0;
    std::vector<qint64> essays;
    std::vector<float> values;
    /// As in Prediction.
    std::vector<float> unprojected;
};

/// Those of each trait of the rubric that the model scores.
std::vector<TraitEmbeddings> embeddingsOf(const ClassReadings& readings, const Rubric& rubric);

/// Called with a map as it settles, on the thread that is making it.
using MapListener = std::function<void(const EssayMap&)>;

/// Lays embeddings out on one map, with the prototypes of the model's traits among them.
EssayMap layOut(std::span<const TraitEmbeddings* const> embeddings, const ModelInfo& model,
                const MapListener& listener = {}, const Progress& progress = {});

/// Makes a project's maps by one model. It remembers the embeddings, so that a map of another
/// trait reads no essay again. Threads may share it, and take turns.
class MapMaker {
public:
    explicit MapMaker(std::shared_ptr<const Scorer> scorer) : m_scorer(std::move(scorer)) {}

    const std::shared_ptr<const Scorer>& scorer() const { return m_scorer; }

    /// Makes the map and keeps it in the project. `known` is what the model has read already.
    EssayMap make(ProjectThread& store, const MapPlan& plan, const ClassReadings& known,
                  const MapListener& listener = {}, const Progress& progress = {});

private:
    struct Source;
    struct Read {
        QByteArray fingerprint;
        std::vector<TraitEmbeddings> traits;
        /// Why the model cannot read this assignment.
        QString refusal;
    };
    void readAll(ProjectThread& store, std::span<const Source> sources, const Progress& progress);

    std::shared_ptr<const Scorer> m_scorer;
    std::mutex m_mutex;
    /// By assignment key.
    std::map<qint64, Read> m_read;
};

} // namespace traitmark
