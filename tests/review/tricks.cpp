#include "tests/review/tricks.h"

#include "core/domain/parallel.h"
#include "core/formats/table.h"
#include "core/text/prose.h"

#include <QRegularExpression>
#include <numeric>

namespace traitmark::testing {
namespace {

QString repairedAsap(QString text)
{
    static const QRegularExpression apostrophe("(?<=\\w)\uFFFD(?=\\w)");
    if (text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"'))
        text = text.mid(1, text.size() - 2).replace("\"\"", "\"");
    return text.replace(apostrophe, "'").replace(u'\uFFFD', u'"');
}

void readCorpus(const QString& folder, const QString& corpus, const QStringList& files,
                Prompts which, std::vector<PromptEssays>& prompts)
{
    std::map<int, std::multimap<double, QString>> rated;
    for (const QString& file : files) {
        const Table table = readTable(folder + file);
        const qsizetype prompt = table.require({"prompt_id"});
        const qsizetype overall = table.require({"overall"});
        const qsizetype text = table.require({"text", "content_text"});
        for (const Row& row : table.rows) {
            rated[row.cells[prompt].toInt()].emplace(
                row.cells[overall].toDouble(),
                corpus == "ASAP" ? repairedAsap(row.cells[text]) : row.cells[text]);
        }
    }
    const Table table = readTable(folder + "prompts.csv");
    for (const Row& row : table.rows) {
        const int id = row.cells[table.require({"prompt_id"})].toInt();
        if (id % 2 != static_cast<int>(which))
            continue;
        PromptEssays prompt{corpus, {.prompt = row.cells[table.require({"text"})]}};
        for (const auto& [rating, text] : rated[id])
            prompt.texts += text;
        prompt.good = prompt.texts.mid(prompt.texts.size() * 3 / 4);
        prompt.screenings.resize(prompt.texts.size());
        parallelFor(prompt.texts.size(), [&](std::size_t i) {
            prompt.screenings[i] = screen(prompt.texts.at(i), prompt.assignment);
        });
        prompts.push_back(std::move(prompt));
    }
}

} // namespace

std::vector<PromptEssays> readPrompts(const QString& folder, Prompts which)
{
    std::vector<PromptEssays> prompts;
    readCorpus(folder + "/ellipse/", "ELLIPSE", {"essays.csv"}, which, prompts);
    QStringList folds;
    for (int fold = 0; fold < 5; ++fold)
        folds += QString("fold_%1/total_test.csv").arg(fold);
    readCorpus(folder + "/asap/", "ASAP", folds, which, prompts);
    return prompts;
}

std::vector<std::size_t> Tricks::shuffledIndices(const PromptEssays& prompt)
{
    std::vector<std::size_t> indices(prompt.texts.size());
    std::iota(indices.begin(), indices.end(), 0);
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
