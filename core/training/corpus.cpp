#include "core/training/corpus.h"

#include "core/domain/error.h"
#include "core/domain/parallel.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/store/ratings.h"

#include <atomic>
#include <set>

namespace traitmark {
namespace {

/// With fewer, a model is worse than a shipped one that is fitted to the same marks.
constexpr std::size_t minRatings = 100;

std::string learnedName(const Trait& trait)
{
    return trait.name.toCaseFolded().replace('_', ' ').toStdString();
}

/// One trait of one rubric, over all the assignments that have it.
struct Tally {
    RatedTrait trait;
    QString description;
    std::size_t ratings = 0;
    std::set<qint64> assignments;
    std::set<double> levels;
    /// The model that gets more prompts has it.
    bool inherited = false;

    /// Why it cannot be learned; empty if it can.
    QString obstacle(const ModelCard& card) const
    {
        const QString name = QString::fromStdString(trait.name);
        if (!card.traits.empty() && !inherited)
            return Tr::tr("\"%1\" is not among the model's traits.").arg(name);
        if (ratings < minRatings) {
            return Tr::tr("\"%1\" has %Ln rating(s), and needs %L2.", nullptr, int(ratings))
                .arg(name)
                .arg(minRatings);
        }
        if (levels.size() < 2)
            return Tr::tr("\"%1\" has the same level in every rating.").arg(name);
        if (!card.recipe.isMlpas() && assignments.size() < 2)
            return Tr::tr("\"%1\" is rated on one prompt, and MAPLE needs two.").arg(name);
        return {};
    }
};

/// MLPAS allows for each prompt's raters by itself, so to it a trait is the same under any rubric.
bool isTrait(const RatedTrait& learned, const Rubric& rubric, const Trait& trait,
             const Recipe& recipe)
{
    return learned.name == learnedName(trait) &&
           (recipe.isMlpas() || learned.rubric == rubric.name.toStdString());
}

std::vector<Tally> tally(const std::vector<RatedAssignment>& rated, const ModelCard& card)
{
    std::vector<Tally> tallies;
    tallies.reserve(card.traits.size());
    for (const LearnedTrait& trait : card.traits)
        tallies.push_back({.trait = {trait.name, trait.rubric}, .inherited = true});
    for (const auto& [assignment, essays, ratings] : rated) {
        for (const Trait& trait : assignment.rubric.traits) {
            auto found = std::ranges::find_if(tallies, [&](const Tally& one) {
                return isTrait(one.trait, assignment.rubric, trait, card.recipe);
            });
            if (found == tallies.end()) {
                found = tallies.insert(found,
                                       {{learnedName(trait), assignment.rubric.name.toStdString()},
                                        trait.name + ". " + trait.description});
                for (const auto& [level, text] : trait.levels)
                    found->description += ' ' + text.description;
            }
            for (const Marks& marks : ratings) {
                if (const auto mark = marks.find(trait.name); mark != marks.end()) {
                    ++found->ratings;
                    found->assignments.insert(assignment.key);
                    found->levels.insert(mark->second);
                }
            }
        }
    }
    return tallies;
}

Prompt promptOf(const Assignment& assignment, const Preparer& preparer)
{
    Prompt prompt = preparer.prepare(assignment);
    const auto& wordings = preparer.card().recipe.wordings;
    if (const auto found = wordings.find(prompt.title); found != wordings.end()) {
        for (const std::string& text : found->second)
            prompt.wordings.push_back(preparer.prepare({.prompt = QString::fromStdString(text)}));
    }
    return prompt;
}

void checkPrompts(const std::vector<RatedAssignment>& rated, const ModelCard& card)
{
    std::set<QString> prompts;
    std::set<std::string> titles;
    for (const RatedAssignment& one : rated) {
        titles.insert(one.assignment.title.toStdString());
        if (!prompts.insert(one.assignment.prompt.simplified().toCaseFolded()).second) {
            throw Error(Tr::tr("MLPAS knows prompts by their text, and that of \"%1\" is the same "
                               "as another assignment's. Give each assignment its own prompt.")
                            .arg(one.assignment.title));
        }
    }
    for (const auto& [title, texts] : card.recipe.wordings) {
        if (card.traits.empty() && !titles.contains(title)) {
            throw Error(Tr::tr("The recipe has wordings for \"%1\", and no rated assignment has "
                               "that title.")
                            .arg(QString::fromStdString(title)));
        }
    }
}

/// Adds an assignment and its essays, and gives how many of those were withheld.
std::size_t add(Corpus& corpus, const RatedAssignment& rated, Prompt prompt,
                std::span<PreparedEssay> prepared, const Recipe& recipe)
{
    Dataset& dataset = corpus.dataset;
    std::map<QString, int> indices;
    for (const Trait& trait : rated.assignment.rubric.traits) {
        for (int index = 0; index < std::ssize(dataset.traits); ++index) {
            if (isTrait(dataset.traits[index], rated.assignment.rubric, trait, recipe))
                prompt.scales[indices[trait.name] = index] = trait.scale;
        }
    }
    std::size_t withheld = 0;
    for (std::size_t i = 0; i < prepared.size(); ++i) {
        RatedEssay essay{.prompt = static_cast<int>(dataset.prompts.size())};
        for (const auto& [name, level] : rated.ratings[i]) {
            if (indices.contains(name))
                essay.ratings[indices[name]] = level;
        }
        withheld += prepared[i].input ? 0 : 1;
        if (!prepared[i].input || essay.ratings.empty())
            continue;
        essay.input = std::move(*prepared[i].input);
        dataset.essays.push_back(std::move(essay));
        corpus.readings.push_back(std::move(prepared[i].reading));
        corpus.attributes.push_back(rated.essays[i].attributes);
    }
    dataset.prompts.push_back(std::move(prompt));
    corpus.assignments.push_back(rated.assignment);
    return withheld;
}

} // namespace

std::vector<RatedAssignment> loadRated(Project& project, const QStringList& rubrics)
{
    std::vector<RatedAssignment> rated;
    project.read([&] {
        for (const Assignment& assignment : listAssignments(project)) {
            if (!rubrics.isEmpty() &&
                !rubrics.contains(assignment.rubric.name, Qt::CaseInsensitive))
                continue;
            RatedAssignment one{assignment};
            for (auto& [key, marks] : trainingMarks(project, assignment.key)) {
                one.essays.push_back(loadEssay(project, key));
                one.ratings.push_back(std::move(marks));
            }
            if (!one.essays.empty())
                rated.push_back(std::move(one));
        }
    });
    if (rated.empty()) {
        throw Error(rubrics.isEmpty()
                        ? Tr::tr("%1 has no essay that a person has rated.").arg(project.path())
                        : Tr::tr("%1 has no rated essay under a rubric named %2.")
                              .arg(project.path(), rubrics.join(", ")));
    }
    return rated;
}

void checkTrainable(const std::vector<RatedAssignment>& rated, const ModelCard& card)
{
    const Recipe& recipe = card.recipe;
    if (recipe.backbone.empty() && (recipe.tunesEncoder() || !recipe.useFeatures))
        throw Error(Tr::tr("With no backbone, only MAPLE on the features can be trained."));
    if (recipe.backbone.empty() && (recipe.usePrompt || recipe.useRubric))
        throw Error(Tr::tr("The prompt and the rubric can only be read with a backbone."));
    if (recipe.isMlpas())
        checkPrompts(rated, card);
    QStringList obstacles;
    for (const Tally& trait : tally(rated, card))
        obstacles << trait.obstacle(card);
    if (!obstacles.contains(QString())) {
        throw Error(Tr::tr("No trait can be learned. %1 The shipped models fit themselves to as "
                           "few as ten marks, with no training.")
                        .arg(obstacles.join(' ')));
    }
}

Corpus prepareCorpus(const std::vector<RatedAssignment>& rated, const Preparer& preparer,
                     const Progress& progress,
                     const std::function<PreparedEssay(const Essay&)>& standIn)
{
    const Recipe& recipe = preparer.card().recipe;
    Corpus corpus;
    for (Tally& one : tally(rated, preparer.card())) {
        if (const QString obstacle = one.obstacle(preparer.card());
            !obstacle.isEmpty() && !one.inherited) {
            corpus.notes << Tr::tr("Left out: %1").arg(obstacle);
            continue;
        }
        if (recipe.useRubric && !recipe.isMlpas())
            one.trait.encoding = preparer.encode(one.description);
        corpus.dataset.traits.push_back(std::move(one.trait));
    }

    std::size_t total = 0;
    for (const RatedAssignment& one : rated)
        total += one.essays.size();
    std::atomic<std::size_t> done = 0;
    std::size_t withheld = 0;
    for (const RatedAssignment& one : rated) {
        std::vector<PreparedEssay> prepared(one.essays.size());
        parallelFor(prepared.size(), [&](std::size_t i) {
            const Essay& essay = one.essays[i];
            prepared[i] = standIn ? standIn(essay) : preparer.prepare(essay.text, one.assignment);
            progress.report(Stage::Reading, ++done, total);
        });
        withheld += add(corpus, one, promptOf(one.assignment, preparer), prepared, recipe);
    }
    if (withheld > 0) {
        corpus.notes << Tr::tr("Left out: %L1 of %L2 essays, which would get no score.")
                            .arg(withheld)
                            .arg(total);
    }
    return corpus;
}

} // namespace traitmark
