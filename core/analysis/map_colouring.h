#pragma once

#include "core/analysis/evidence.h"

namespace traitmark {

enum class ColourBy { Score, Prompt, WeakestTrait, Disagreement };

/// The essays of a project, sorted into the classes of a map's legend.
struct MapColouring {
    enum class Order { None, Rising, AboutTheMiddle };

    /// What the classes are of.
    QString title;
    QStringList classes;
    Order order = Order::None;
    /// For each of Evidence::essays; empty for one that has none, which `rest` names.
    std::vector<std::optional<std::size_t>> classOf;
    QString rest;

    QString nameOfClass(std::size_t essay) const
    {
        return classOf[essay] ? classes[static_cast<qsizetype>(*classOf[essay])] : rest;
    }
};

/// `trait` is one of evidence.traits, and only matters for scores and disagreements.
MapColouring colourMap(const Evidence& evidence, ColourBy by, const TraitEvidence& trait);

} // namespace traitmark
