#pragma once

#include "core/domain/rubric.h"
#include "core/domain/score.h"
#include "core/store/project.h"

#include <QStringList>
#include <span>

namespace traitmark {

struct ScoredEssay {
    qint64 essay = 0;
    EssayScores scores;
    bool seenInTraining = false;
    /// The digestOf() the text that was read.
    QByteArray digest;
};

/// Replaces the scores that the same model gave these essays; other models' scores are kept.
/// `rubric` is what they were scored by. Whatever has changed since is passed over: an essay that
/// was removed or resubmitted, or a trait that has gone or has another scale.
void storeScores(Project& project, qint64 assignment, const Rubric& rubric,
                 std::span<const ScoredEssay> scored);

/// The models that have scored any of an assignment's essays, the one last used first.
QStringList listModels(Project& project, qint64 assignment);

/// Accepts the model's present level for each trait of these essays that has one and has not been
/// accepted yet. It then stays as it is whatever the model says later. It is not a mark.
void acceptScores(Project& project, std::span<const qint64> essays);
void withdrawAcceptance(Project& project, std::span<const qint64> essays);

/// An accepted level as it is stored, so that it can be put back.
struct Acceptance {
    qint64 essay = 0;
    int draft = 0;
    qint64 trait = 0;
    double level = 0;
    qint64 model = 0;
    qint64 time = 0;

    bool operator==(const Acceptance&) const = default;
};

std::vector<Acceptance> listAcceptances(Project& project, std::span<const qint64> essays);
/// Leaves the essays with just these acceptances, less any whose essay, draft, trait or model has
/// gone since.
void setAcceptances(Project& project, std::span<const qint64> essays,
                    std::span<const Acceptance> acceptances);

/// Reads flags as they are stored.
std::vector<Flag> flagsFromText(const QString& text);

} // namespace traitmark
