#include "core/training/report.h"

#include "core/domain/error.h"

#include <cmath>
#include <numeric>

namespace traitmark {
namespace {

constexpr int nameWidth = 34;

/// One figure from each fold, or from each draw of each fold.
struct Figures : std::vector<double> {
    double mean() const { return std::reduce(begin(), end()) / size(); }

    double spread() const
    {
        double squares = 0;
        for (const double value : *this)
            squares += (value - mean()) * (value - mean());
        return size() < 2 ? NAN : std::sqrt(squares / (size() - 1));
    }
};

/// What is counted over all of a row's essays.
struct Counts {
    void add(const Verdict& verdict)
    {
        ++scores;
        exact += std::abs(verdict.error) < 1e-6 ? 1 : 0;
        covered += verdict.covered ? 1 : 0;
        error += verdict.error;
    }

    double scores = 0, exact = 0, covered = 0, error = 0;
};

struct Section {
    static FoldRow row(const QString& name, double qwk, const Figures& figures, const Counts& of)
    {
        return {name,
                qwk,
                figures.spread(),
                100 * of.exact / of.scores,
                of.error / of.scores,
                100 * of.covered / of.scores,
                of.scores};
    }

    FoldTable table(const QString& title, const std::function<QString(int)>& nameOf) const
    {
        FoldTable table{title};
        Figures rows;
        for (const auto& [key, figures] : qwks) {
            table.rows.push_back(row(nameOf(key), figures.mean(), figures, counts.at(key)));
            rows.push_back(figures.mean());
        }
        table.rows.push_back(row(Tr::tr("mean"), rows.mean(), means, total));
        return table;
    }

    void add(const std::map<int, double>& figures)
    {
        for (const auto& [key, figure] : figures)
            qwks[key].push_back(figure);
        means.push_back(meanOf(figures));
    }

    void add(int key, const Verdict& verdict)
    {
        counts[key].add(verdict);
        total.add(verdict);
    }

    std::map<int, Figures> qwks;
    std::map<int, Counts> counts;
    Figures means;
    Counts total;
};

} // namespace

std::vector<FoldTable> evaluationTables(const Corpus& corpus, std::span<const FoldResult> folds,
                                        bool pooled)
{
    Section traits;
    Section prompts;
    for (const FoldResult& fold : folds) {
        std::map<int, std::vector<Judgement>> byDraw;
        for (const Verdict& verdict : fold.verdicts) {
            byDraw[verdict.draw].push_back(verdict);
            traits.add(verdict.trait, verdict);
            prompts.add(verdict.group, verdict);
        }
        for (const auto& [draw, judgements] : byDraw) {
            const QwkTable table(judgements);
            traits.add(table.byTrait);
            prompts.add(table.byGroup);
        }
    }
    if (traits.qwks.empty())
        throw Error(Tr::tr("No fold had enough essays to measure agreement."));
    std::vector tables{traits.table(Tr::tr("trait"), [&](int index) {
        const RatedTrait& trait = corpus.dataset.traits[index];
        return QString::fromStdString(trait.name + " (" + trait.rubric + ')');
    })};
    if (!pooled) {
        tables.push_back(prompts.table(Tr::tr("prompt"),
                                       [&](int index) { return corpus.assignments[index].title; }));
    }
    return tables;
}

QString reportText(const FoldTable& table)
{
    QString text =
        table.title.leftJustified(nameWidth) + "   QWK     sd exact%   bias covered%   scores\n";
    for (const FoldRow& row : table.rows) {
        const QString spread = std::isnan(row.spread) ? "-" : QString::number(row.spread, 'f', 3);
        text +=
            row.name.left(nameWidth - 1).leftJustified(nameWidth) +
            QString::asprintf("%6.3f%7s%7.1f%+7.2f%9.1f%9.0f\n", row.qwk, qUtf8Printable(spread),
                              row.exact, row.bias, row.covered, row.scores);
    }
    return text;
}

} // namespace traitmark
