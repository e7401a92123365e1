#pragma once

#include "core/domain/essay.h"
#include "core/scoring/preparer.h"
#include "core/store/project.h"

namespace traitmark {

/// An assignment with those of its essays that people have rated.
struct RatedAssignment {
    Assignment assignment;
    std::vector<Essay> essays;
    /// In step with the essays.
    std::vector<Marks> ratings;
};

/// All that a model may learn from in a project, or only under the rubrics of these names.
/// Throws where there is nothing.
std::vector<RatedAssignment> loadRated(Project& project, const QStringList& rubrics = {});

/// Rated essays, prepared for one recipe.
struct Corpus {
    /// An essay that screening withholds is not in it.
    Dataset dataset;
    /// In step with the dataset's prompts.
    std::vector<Assignment> assignments;
    /// In step with its essays; the readings have no prediction yet.
    std::vector<Reading> readings;
    std::vector<std::map<QString, QString>> attributes;
    /// What was left out, and why.
    QStringList notes;
};

// A card that has traits is that of a model which gets more prompts, and learns no other trait.

/// Throws, before any essay is read, where the ratings do not allow the card's method.
void checkTrainable(const std::vector<RatedAssignment>& rated, const ModelCard& card);

/// `standIn`, if given, takes the preparer's place for the essays.
Corpus prepareCorpus(const std::vector<RatedAssignment>& rated, const Preparer& preparer,
                     const Progress& progress,
                     const std::function<PreparedEssay(const Essay&)>& standIn = {});

} // namespace traitmark
