#pragma once

#include "core/analysis/tsne.h"
#include "core/domain/assignment.h"
#include "core/store/project.h"

namespace traitmark {

/// What to map.
struct MapPlan {
    std::vector<qint64> assignments;
    /// Empty for all. Traits of one name are mapped together, whatever their scales.
    QString trait;
    /// What tells the model from any other.
    QString model;

    bool includes(const Trait& other) const
    {
        return trait.isEmpty() || trait.compare(other.name, Qt::CaseInsensitive) == 0;
    }
};

/// Where a model's trait embeddings lie in the plane.
struct EssayMap {
    /// One trait of one essay.
    struct Dot {
        qint64 essay = 0;
        /// Within `traits`.
        qint64 trait = 0;

        bool operator==(const Dot&) const = default;
    };
    /// Those of one of the model's traits, from its lowest level to its highest.
    struct Prototypes {
        QString trait;
        std::vector<MapPoint> points;

        bool operator==(const Prototypes&) const = default;
    };

    /// The fingerprintOf() what it was made from.
    QByteArray fingerprint;
    QStringList traits;
    std::vector<Dot> dots;
    /// One for each dot.
    std::vector<MapPoint> points;
    /// For MLPAS, a map of its own of the same dots before the prompt-wise projection.
    std::vector<MapPoint> unprojected;
    std::vector<Prototypes> prototypes;
    /// The titles of assignments that the model cannot read, and why not.
    QStringList leftOut;
    QString whyLeftOut;

    bool operator==(const EssayMap&) const = default;
};

/// Differs whenever a model's embeddings of an assignment could. `digests` are the essays' texts'.
QByteArray fingerprintOf(const Assignment& assignment, std::span<const qint64> essays,
                         std::span<const QByteArray> digests, const QString& model);
/// The same as the assignment stands in the project.
QByteArray fingerprintOf(Project& project, qint64 assignment, const QString& model);
/// Differs whenever the map could.
QByteArray fingerprintOf(Project& project, const MapPlan& plan);

/// Keeps a map in the project, until any essay is erased or replaced.
void keepMap(Project& project, const MapPlan& plan, const EssayMap& map);
/// Empty where none with that fingerprint was kept.
std::optional<EssayMap> keptMap(Project& project, const MapPlan& plan,
                                const QByteArray& fingerprint);

} // namespace traitmark
