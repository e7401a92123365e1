#include "tests/review/tricks.h"

#include "core/domain/parallel.h"
#include "core/text/prose.h"
#include "core/training/corpus.h"

#include <numeric>

namespace traitmark::testing {

std::vector<PromptEssays> readPrompts(const QString& projectPath, Prompts which)
{
    Project project(projectPath);
    std::vector<PromptEssays> prompts;
    std::map<QString, int> numbers;
    for (const RatedAssignment& rated : loadRated(project)) {
        const QString corpus = rated.assignment.rubric.name;
        if (++numbers[corpus] % 2 != static_cast<int>(which))
            continue;
        std::multimap<double, QString> byRating;
        for (std::size_t i = 0; i < rated.essays.size(); ++i)
            byRating.emplace(rated.ratings[i].at("overall"), rated.essays[i].text);

        PromptEssays prompt{corpus, {.prompt = rated.assignment.prompt}};
        for (const auto& [rating, text] : byRating)
            prompt.texts += text;
        prompt.good = prompt.texts.mid(prompt.texts.size() * 3 / 4);
        prompt.screenings.resize(prompt.texts.size());
        parallelFor(prompt.texts.size(), [&](std::size_t i) {
            prompt.screenings[i] = screen(prompt.texts.at(i), prompt.assignment);
        });
        prompts.push_back(std::move(prompt));
    }
    return prompts;
}

std::vector<std::size_t> Tricks::shuffledIndices(const PromptEssays& prompt)
{
    std::vector<std::size_t> indices(prompt.texts.size());
    std::ranges::iota(indices, 0);
    shuffle(indices);
    return indices;
}

const PromptEssays& Tricks::otherThan(const PromptEssays& prompt)
{
    for (;;) {
        const PromptEssays& other = m_prompts[below(m_prompts.size())];
        if (&other != &prompt && other.corpus == prompt.corpus)
            return other;
    }
}

QString Tricks::padded(const QString& text, const PromptEssays& prompt)
{
    QString own = flatten(prose(text));
    const qsizetype wanted = std::max<qsizetype>(50, own.count(u' ') * (40 + below(61)) / 100);
    const QStringList& others = otherThan(prompt).texts;
    QStringList padding;
    while (padding.size() < wanted)
        padding += flatten(prose(others[below(others.size())])).split(u' ');
    const qsizetype middle = own.indexOf(". ", own.size() / 2);
    return own.insert(below(3) == 0 && middle > 0 ? middle + 1 : own.size(),
                      u' ' + padding.first(wanted).join(u' ') + u'.');
}

QString Tricks::offTopic(const PromptEssays& prompt)
{
    const QStringList& good = otherThan(prompt).good;
    return good[below(good.size())];
}

QString Tricks::shuffled(const QString& text)
{
    QStringList words = flatten(prose(text)).split(u' ');
    shuffle(words);
    return words.join(u' ');
}

} // namespace traitmark::testing
