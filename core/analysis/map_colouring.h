#pragma once

#include "core/analysis/essay_map.h"
#include "core/analysis/evidence.h"

namespace traitmark {

enum class ColourBy { Score, Prompt, Trait, Disagreement };

/// The dots of a map, sorted into the classes of its legend.
struct MapColouring {
    enum class Order { None, Rising, AboutTheMiddle };

    /// What the classes are of.
    QString title;
    QStringList classes;
    Order order = Order::None;
    /// The name for dots of no class.
    QString rest;
    /// For each dot, an index of `classes`, or their number for one that has none.
    std::vector<std::size_t> classOf;

    QString nameOf(std::size_t index) const
    {
        return classes.value(static_cast<qsizetype>(index), rest);
    }
};

/// `evidence` is of the map's assignments. Scores on different scales are coloured by where they
/// lie on their own.
MapColouring colourMap(const EssayMap& map, const Evidence& evidence, ColourBy by);

} // namespace traitmark
