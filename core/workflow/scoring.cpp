#include "core/workflow/scoring.h"

#include "core/library/project_models.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/store/ratings.h"

#include <ranges>

namespace traitmark {
namespace {

/// Other tasks, such as storing a mark, get their turn between chunks of this many essays.
constexpr std::size_t chunkSize = 2000;

/// The essays of one assignment that are to be read.
struct Part {
    Assignment assignment;
    std::vector<qint64> essays;
};

std::vector<Part> partsOf(Project& project, qint64 assignment)
{
    std::vector<Part> parts{{loadAssignment(project, assignment), essayKeys(project, assignment)}};
    for (const qint64 earlier : carriedStandards(project, assignment)) {
        Part& part = parts.emplace_back(loadAssignment(project, earlier));
        std::ranges::copy(trainingMarks(project, earlier) | std::views::keys,
                          std::back_inserter(part.essays));
    }
    return parts;
}

std::vector<Essay> loadEssays(ProjectThread& store, std::span<const qint64> keys,
                              const Progress& progress)
{
    std::vector<Essay> essays;
    while (essays.size() < keys.size()) {
        progress.check();
        const auto chunk = keys | std::views::drop(essays.size()) | std::views::take(chunkSize);
        store.call([&](Project& project) {
            project.read([&] {
                for (const qint64 key : chunk)
                    essays.push_back(loadEssay(project, key));
            });
        });
    }
    return essays;
}

/// The marks of the assignment and of those whose standard it carries, by essay key.
std::map<qint64, Marks> marksFor(Project& project, qint64 assignment, const Rubric& rubric)
{
    std::map<qint64, Marks> byEssay = trainingMarks(project, assignment);
    for (const qint64 earlier : carriedStandards(project, assignment)) {
        const Rubric theirs = loadAssignment(project, earlier).rubric;
        for (const auto& [essay, marks] : trainingMarks(project, earlier))
            byEssay[essay] = marksOn(rubric, marks, theirs);
    }
    return byEssay;
}

ModelScores scoresOf(qint64 essay, const QByteArray& digest, const Reading& reading,
                     const ModelInfo& model, EssayScores scores)
{
    return {{essay, std::move(scores), reading.seenInTraining, digest},
            (reading.otherModel ? *reading.otherModel : model).fingerprint};
}

struct Fitted {
    Rubric rubric;
    std::vector<EssayScores> essays;
    ClassFit fit;
};

Fitted fitClass(ProjectThread& store, const ClassReadings& readings)
{
    Rubric rubric;
    std::map<qint64, Marks> byEssay;
    store.call([&](Project& project) {
        project.read([&] {
            rubric = loadAssignment(project, readings.assignment).rubric;
            byEssay = marksFor(project, readings.assignment, rubric);
        });
    });
    std::vector<Marks> marks(readings.essays.size());
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (const auto found = byEssay.find(readings.essays[i]); found != byEssay.end())
            marks[i] = std::move(found->second);
    }
    ClassScores scores = scoreClass(readings.model, rubric, readings.readings, marks);
    Fitted fitted{rubric, std::move(scores.essays), {std::move(scores.traits)}};
    for (const std::size_t index : scores.worthMarking) {
        if (index < readings.ownCount)
            fitted.fit.worthMarking.push_back(readings.essays[index]);
    }
    return fitted;
}

} // namespace

Marks marksOn(const Rubric& rubric, const Marks& marks, const Rubric& givenOn)
{
    Marks kept;
    for (const auto& [name, level] : marks) {
        const Trait* trait = rubric.find(name);
        if (trait && trait->scale == givenOn.find(name)->scale)
            kept[trait->name] = level;
    }
    return kept;
}

std::shared_ptr<const Scorer> openScorer(ProjectThread& store, qint64 assignment,
                                         const QStringList& models, const Progress& progress,
                                         const Scorer* loaded)
{
    QStringList texts;
    for (const Part& part : store.call([&](Project& p) { return partsOf(p, assignment); })) {
        for (const Essay& essay : loadEssays(store, part.essays, progress))
            texts << essay.text;
    }
    return Scorer::openFor(texts, models, progress, loaded);
}

std::vector<Reading> readWith(const Scorer& scorer, std::span<const Essay> essays,
                              const Assignment& assignment, const Progress& progress,
                              const Scorer::Listener& listener)
{
    QStringList texts;
    QStringList names;
    for (const Essay& essay : essays) {
        texts << essay.text;
        names << (essay.student.name.isEmpty() ? essay.id : essay.student.name);
    }
    return scorer.read(texts, assignment, progress, listener, names);
}

ClassReadings readClass(ProjectThread& store, qint64 assignment, const Scorer& scorer,
                        const Progress& progress, const ScoreListener& listener)
{
    const auto parts = store.call([&](Project& project) { return partsOf(project, assignment); });
    ClassReadings result{assignment, scorer.info()};
    result.ownCount = parts.front().essays.size();
    for (const Part& part : parts) {
        if (part.essays.empty())
            continue;
        const std::vector<Essay> essays = loadEssays(store, part.essays, progress);
        std::ranges::transform(essays, std::back_inserter(result.digests), digestOf, &Essay::text);
        Scorer::Listener onRead;
        if (listener && &part == &parts.front()) {
            onRead = [&](std::size_t i, const Reading& reading) {
                ClassScores early = scoreClass(result.model, part.assignment.rubric, {&reading, 1});
                listener(scoresOf(part.essays[i], result.digests[i], reading, result.model,
                                  std::move(early.essays[0])));
            };
        }
        std::vector<Reading> readings = readWith(scorer, essays, part.assignment, progress, onRead);
        std::ranges::move(readings, std::back_inserter(result.readings));
        std::ranges::copy(part.essays, std::back_inserter(result.essays));
    }
    return result;
}

void keepScores(ProjectThread& store, qint64 assignment, const Rubric& rubric,
                std::vector<ModelScores> essays)
{
    store.call([&](Project& project) {
        project.write([&] {
            std::map<QString, QString> names;
            std::vector<ScoredEssay> scored;
            scored.reserve(essays.size());
            for (ModelScores& essay : essays) {
                QString& name = names[essay.scores.model + essay.fingerprint];
                if (name.isEmpty())
                    name = enrolModel(project, essay.scores.model, essay.fingerprint);
                essay.scores.model = name;
                scored.push_back(std::move(static_cast<ScoredEssay&>(essay)));
            }
            storeScores(project, assignment, rubric, scored);
        });
    });
}

ClassFit fitScores(ProjectThread& store, const ClassReadings& readings)
{
    Fitted fitted = fitClass(store, readings);
    std::vector<ModelScores> essays;
    essays.reserve(readings.ownCount);
    for (std::size_t i = 0; i < readings.ownCount; ++i)
        essays.push_back(scoresOf(readings.essays[i], readings.digests[i], readings.readings[i],
                                  readings.model, std::move(fitted.essays[i])));
    keepScores(store, readings.assignment, fitted.rubric, std::move(essays));
    return std::move(fitted.fit);
}

ClassFit describeFit(ProjectThread& store, const ClassReadings& readings)
{
    return fitClass(store, readings).fit;
}

} // namespace traitmark
