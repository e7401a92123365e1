#include "core/analysis/map_maker.h"

#include "core/domain/part_progress.h"
#include "core/scoring/ties.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"

#include <algorithm>
#include <cmath>

namespace traitmark {
namespace {

/// One of the model's traits' part of an embedding.
std::span<const float> partOf(std::span<const float> embedding, std::size_t trait,
                              const ModelInfo& model)
{
    const auto parts = static_cast<std::size_t>(std::ranges::count_if(
        model.traits, [](const KnownTrait& known) { return known.parts.empty(); }));
    const std::size_t width = embedding.size() / parts;
    return embedding.subspan(trait * width, width);
}

/// A prototype has a place only among the embeddings of its own trait.
std::vector<EssayMap::Prototypes> placePrototypes(std::span<const TraitEmbeddings* const> all,
                                                  const ModelInfo& model,
                                                  std::span<const MapPoint> layout)
{
    std::map<std::size_t, std::pair<std::vector<float>, std::vector<MapPoint>>> byTrait;
    for (const TraitEmbeddings* some : all) {
        const auto points = layout.first(some->essays.size());
        layout = layout.subspan(points.size());
        if (points.empty() || model.traits[some->modelTrait].prototypes.empty())
            continue;
        byTrait[some->modelTrait].first.append_range(some->values);
        std::ranges::copy(points, std::back_inserter(byTrait[some->modelTrait].second));
    }
    std::vector<EssayMap::Prototypes> placed;
    for (const auto& [trait, own] : byTrait) {
        const auto& [values, points] = own;
        placed.push_back({model.traits[trait].name});
        for (const Prototype& prototype : model.traits[trait].prototypes) {
            placed.back().points.push_back(placeOnMap(partOf(prototype.embedding, trait, model),
                                                      {values, values.size() / points.size()},
                                                      points));
        }
    }
    return placed;
}

} // namespace

std::vector<TraitEmbeddings> embeddingsOf(const ClassReadings& readings, const Rubric& rubric)
{
    const ModelInfo& model = readings.model;
    std::vector<TraitEmbeddings> all;
    for (const Trait& trait : rubric.traits) {
        const std::optional<std::size_t> tie = tieOf(trait, model);
        if (!tie)
            continue;
        const std::vector<std::size_t>& blended = model.traits[*tie].parts;
        TraitEmbeddings& own = all.emplace_back(trait.name, blended.empty() ? *tie : blended[0]);
        for (std::size_t i = 0; i < readings.ownCount; ++i) {
            const Reading& reading = readings.readings[i];
            if (reading.embedding.empty() || std::isnan(reading.positions[own.modelTrait]))
                continue;
            own.essays.push_back(readings.essays[i]);
            own.values.append_range(partOf(reading.embedding, own.modelTrait, model));
            own.unprojected.append_range(partOf(reading.unprojected, own.modelTrait, model));
        }
    }
    return all;
}

EssayMap layOut(std::span<const TraitEmbeddings* const> embeddings, const ModelInfo& model,
                const MapListener& listener, const Progress& progress)
{
    EssayMap map;
    std::vector<float> values;
    std::vector<float> unprojected;
    for (const TraitEmbeddings* some : embeddings) {
        if (!some->essays.empty() && !map.traits.contains(some->trait, Qt::CaseInsensitive))
            map.traits << some->trait;
        const qsizetype trait = map.traits.indexOf(some->trait, 0, Qt::CaseInsensitive);
        for (const qint64 essay : some->essays)
            map.dots.push_back({essay, trait});
        values.append_range(some->values);
        unprojected.append_range(some->unprojected);
    }
    if (map.dots.empty())
        return map;
    const auto fill = [&](std::vector<MapPoint>& points, std::span<const float> vectors) {
        const auto show = [&](std::span<const MapPoint> layout) {
            points.assign(layout.begin(), layout.end());
            if (listener)
                listener(map);
        };
        points = tsne({vectors, vectors.size() / map.dots.size()}, {.onLayout = show}, progress);
    };
    fill(map.points, values);
    map.prototypes = placePrototypes(embeddings, model, map.points);
    // An MLPAS model may have been trained without the projection.
    if (!unprojected.empty() && unprojected != values)
        fill(map.unprojected, unprojected);
    return map;
}

/// An assignment that has a trait to map, as it stands in the project.
struct MapMaker::Source {
    Assignment assignment;
    QByteArray fingerprint;
    std::size_t essays = 0;
};

EssayMap MapMaker::make(ProjectThread& store, const MapPlan& plan, const ClassReadings& known,
                        const MapListener& listener, const Progress& progress)
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Source> sources;
    const QByteArray fingerprint = store.call([&](Project& project) {
        for (const qint64 key : plan.assignments) {
            Assignment assignment = loadAssignment(project, key);
            if (std::ranges::any_of(assignment.rubric.traits,
                                    std::bind_front(&MapPlan::includes, plan))) {
                sources.push_back({std::move(assignment), fingerprintOf(project, key, plan.model),
                                   essayKeys(project, key).size()});
            }
        }
        return fingerprintOf(project, plan);
    });
    for (const auto& [assignment, wanted, count] : sources) {
        if (assignment.key == known.assignment && m_read[assignment.key].fingerprint != wanted &&
            fingerprintOf(assignment, std::span(known.essays).first(known.ownCount), known.digests,
                          plan.model) == wanted)
            m_read[assignment.key] = {wanted, embeddingsOf(known, assignment.rubric)};
    }
    readAll(store, sources, progress);

    std::vector<const TraitEmbeddings*> chosen;
    for (const Source& source : sources) {
        for (const TraitEmbeddings& some : m_read[source.assignment.key].traits) {
            if (plan.includes({some.trait}))
                chosen.push_back(&some);
        }
    }
    EssayMap map = layOut(chosen, m_scorer->info(), listener, progress);
    map.fingerprint = fingerprint;
    for (const Source& source : sources) {
        if (const QString& refusal = m_read[source.assignment.key].refusal; !refusal.isEmpty()) {
            map.leftOut << source.assignment.title;
            map.whyLeftOut = refusal;
        }
    }
    store.call([&](Project& project) { keepMap(project, plan, map); });
    return map;
}

void MapMaker::readAll(ProjectThread& store, std::span<const Source> sources,
                       const Progress& progress)
{
    std::vector<const Source*> unread;
    std::size_t total = 0;
    for (const Source& source : sources) {
        if (m_read[source.assignment.key].fingerprint != source.fingerprint) {
            unread.push_back(&source);
            total += source.essays;
        }
    }
    for (std::size_t before = 0; const Source* source : unread) {
        const Assignment& assignment = source->assignment;
        Read read{source->fingerprint};
        try {
            const Progress part = progressOfPart(progress, before, source->essays, total);
            read.traits =
                embeddingsOf(readClass(store, assignment.key, *m_scorer, part), assignment.rubric);
        } catch (const std::runtime_error& refusal) {
            // MLPAS may know only some of a project's prompts.
            read.refusal = refusal.what();
        }
        m_read[assignment.key] = std::move(read);
        before += source->essays;
    }
}

} // namespace traitmark
