#include "core/methods/measure.h"

#include "core/analysis/qwk.h"

namespace traitmark {

QwkTable::QwkTable(std::span<const Judgement> judgements)
{
    struct Cell {
        std::vector<double> human, model;
    };
    std::map<std::pair<int, int>, Cell> cells;
    for (const Judgement& judgement : judgements) {
        Cell& cell = cells[{judgement.trait, judgement.group}];
        cell.human.push_back(judgement.human);
        cell.model.push_back(judgement.model);
    }
    std::map<int, std::map<int, double>> ofTrait;
    std::map<int, std::map<int, double>> ofGroup;
    for (const auto& [key, cell] : cells) {
        if (const std::optional<double> kappa = qwk(cell.human, cell.model))
            ofTrait[key.first][key.second] = ofGroup[key.second][key.first] = *kappa;
    }
    for (const auto& [trait, values] : ofTrait)
        byTrait[trait] = meanOf(values);
    for (const auto& [group, values] : ofGroup)
        byGroup[group] = meanOf(values);
}

double meanOf(const std::map<int, double>& values)
{
    double mean = 0;
    for (const auto& [key, value] : values)
        mean += value / static_cast<double>(values.size());
    return mean;
}

} // namespace traitmark
