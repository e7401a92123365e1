#include "core/training/evaluation.h"

#include "core/domain/error.h"
#include "core/scoring/class_scores.h"

#include <random>

namespace traitmark {
namespace {

/// Some essays of one prompt, read by a model.
class Sitting {
public:
    Sitting(const Corpus& corpus, int prompt, const Model& model, bool pooled)
        : m_corpus(corpus), m_prompt(prompt), m_model(model), m_info(infoOf(model.card())),
          m_group(prompt)
    {
        const std::vector<Prompt>& prompts = corpus.dataset.prompts;
        for (const auto& [index, scale] : prompts[prompt].scales) {
            const QString& name = m_info.traits[index].name;
            m_rubric.traits.push_back({.name = name, .scale = scale, .tie = name});
        }
        if (pooled)
            m_group = std::ranges::find(prompts, prompts[prompt].scales, &Prompt::scales) -
                      prompts.begin();
    }

    /// Adds those of the essays that belong to the prompt, and gives their places.
    Selection add(const Selection& essays)
    {
        std::vector<PreparedEssay> prepared;
        Selection places;
        for (const std::size_t index : essays) {
            if (m_corpus.dataset.essays[index].prompt != m_prompt)
                continue;
            prepared.push_back({m_corpus.readings[index], m_corpus.dataset.essays[index].input});
            places.push_back(m_essays.size());
            m_essays.push_back(&m_corpus.dataset.essays[index]);
        }
        predict(m_model, m_corpus.dataset.prompts[m_prompt], prepared);
        for (PreparedEssay& essay : prepared)
            m_readings.push_back(std::move(essay.reading));
        return places;
    }

    /// Marks one essay after another, each time the one that is proposed.
    Selection propose(const Selection& pupils, int count) const
    {
        const std::vector<Reading> readings = readingsAt(pupils);
        std::vector<Marks> marks(pupils.size());
        Selection marked;
        while (std::ssize(marked) < count) {
            const std::size_t next =
                scoreClass(m_info, m_rubric, readings, marks).worthMarking.at(0);
            marks[next] = marksAt(pupils[next]);
            marked.push_back(pupils[next]);
        }
        return marked;
    }

    void judge(Selection judged, const Selection& marked, int draw, std::vector<Verdict>& out) const
    {
        const std::size_t count = judged.size();
        std::vector<Marks> marks(count);
        for (const std::size_t place : marked) {
            judged.push_back(place);
            marks.push_back(marksAt(place));
        }
        const ClassScores scores = scoreClass(m_info, m_rubric, readingsAt(judged), marks);
        for (std::size_t i = 0; i < count; ++i) {
            for (const auto& [trait, human] : m_essays[judged[i]]->ratings) {
                const auto found = scores.essays[i].traits.find(m_info.traits[trait].name);
                if (found == scores.essays[i].traits.end())
                    continue;
                const Score& score = found->second;
                const Scale& scale = m_corpus.dataset.prompts[m_prompt].scales.at(trait);
                out.push_back(
                    {{trait, m_group, human, score.level},
                     score.low <= human && human <= score.high,
                     (scale.position(score.level) - scale.position(human)) * (scale.size() - 1),
                     draw});
            }
        }
    }

private:
    std::vector<Reading> readingsAt(const Selection& places) const
    {
        return places | std::views::transform([&](auto at) { return m_readings[at]; }) |
               std::ranges::to<std::vector>();
    }

    Marks marksAt(std::size_t place) const
    {
        Marks marks;
        for (const auto& [trait, level] : m_essays[place]->ratings)
            marks[m_info.traits[trait].name] = level;
        return marks;
    }

    const Corpus& m_corpus;
    int m_prompt;
    const Model& m_model;
    ModelInfo m_info;
    int m_group;
    Rubric m_rubric;
    std::vector<const RatedEssay*> m_essays;
    std::vector<Reading> m_readings;
};

} // namespace

FoldResult judge(const Corpus& corpus, const Fold& fold, const Model& model,
                 const EvaluationPlan& plan)
{
    FoldResult result{fold.name};
    for (int prompt = 0; prompt < std::ssize(corpus.assignments); ++prompt) {
        Sitting sitting(corpus, prompt, model, plan.pooled);
        Selection judged = sitting.add(plan.onDev ? fold.split.dev : fold.test);
        if (judged.empty())
            continue;
        if (plan.marks == 0) {
            Selection known = plan.adapt ? fold.split.train : Selection();
            if (plan.adapt && !plan.onDev)
                known.append_range(fold.split.dev);
            sitting.judge(judged, sitting.add(known), 0, result.verdicts);
            continue;
        }
        const auto size = std::min<std::ptrdiff_t>(plan.classSize, std::ssize(judged) / 2);
        if (size < plan.marks) {
            throw Error(Tr::tr("\"%1\" has too few essays to mark %2 and judge as many others.")
                            .arg(corpus.assignments[prompt].title)
                            .arg(plan.marks));
        }
        std::mt19937 random(prompt);
        for (int draw = 0; draw < plan.draws; ++draw) {
            std::ranges::shuffle(judged, random);
            const auto others = judged.begin() + size;
            sitting.judge({others, others + size},
                          sitting.propose({judged.begin(), others}, plan.marks), draw,
                          result.verdicts);
        }
    }
    return result;
}

} // namespace traitmark
