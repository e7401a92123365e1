#include "core/training/folds.h"

#include "core/domain/error.h"
#include "core/formats/table.h"

#include <QCollator>
#include <unordered_set>

namespace traitmark {
namespace {

/// Each essay's value of an attribute, which some essay must have.
QStringList columnOf(const Corpus& corpus, const QString& column)
{
    QStringList values;
    for (const auto& attributes : corpus.attributes) {
        const auto found = std::ranges::find_if(attributes, [&](const auto& attribute) {
            return headerKey(attribute.first) == headerKey(column);
        });
        values << (found == attributes.end() ? QString() : found->second);
    }
    if (values.join("").isEmpty())
        throw Error(Tr::tr("No rated essay has a column \"%1\".").arg(column));
    return values;
}

std::vector<bool> devEssays(const Corpus& corpus, const QString& column)
{
    const QStringList values = column.isEmpty() ? QStringList() : columnOf(corpus, column);
    std::vector<bool> isDev;
    isDev.reserve(corpus.dataset.essays.size());
    for (qsizetype i = 0; const RatedEssay& essay : corpus.dataset.essays)
        isDev.push_back(column.isEmpty() ? essay.input.digest % 5 == 0
                                         : values[i++].toDouble() == 1);
    return isDev;
}

QStringList foldNames(const Corpus& corpus, const FoldPlan& plan)
{
    if (plan.by == FoldPlan::By::Column)
        return columnOf(corpus, plan.column);
    QStringList names;
    for (const RatedEssay& essay : corpus.dataset.essays) {
        const std::uint64_t key =
            plan.by == FoldPlan::By::Prompt ? essay.prompt : essay.input.digest >> 32;
        names << QString::number(key % plan.count + 1);
    }
    return names;
}

void check(const Split& split)
{
    if (split.train.empty() || split.dev.empty())
        throw Error(Tr::tr("That division leaves no essays to learn from, or none for dev."));
}

} // namespace

std::vector<Fold> makeFolds(const Corpus& corpus, const FoldPlan& plan, const QString& devColumn)
{
    const std::vector<RatedEssay>& essays = corpus.dataset.essays;
    const QStringList foldOf = foldNames(corpus, plan);
    const std::vector<bool> isDev = devEssays(corpus, devColumn);
    QStringList names = foldOf;
    names.removeDuplicates();
    names.removeAll(QString());
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::ranges::sort(names, order);
    const bool devIsAFold = plan.by == FoldPlan::By::Column && devColumn.isEmpty();

    std::vector<Fold> folds;
    for (QString before = names.last(); const QString& name : names) {
        Fold& fold = folds.emplace_back(name);
        std::unordered_set<std::uint64_t> tested;
        for (std::size_t i = 0; i < essays.size(); ++i) {
            if (foldOf[i] == name) {
                fold.test.push_back(i);
                tested.insert(essays[i].input.digest);
            }
        }
        for (std::size_t i = 0; i < essays.size(); ++i) {
            const bool dev = devIsAFold && !foldOf[i].isEmpty() ? foldOf[i] == before : isDev[i];
            if (!tested.contains(essays[i].input.digest))
                (dev ? fold.split.dev : fold.split.train).push_back(i);
        }
        check(fold.split);
        before = name;
    }
    if (!plan.only.isEmpty()) {
        std::erase_if(folds, [&](const Fold& fold) { return !plan.only.contains(fold.name); });
        if (std::ssize(folds) != plan.only.size())
            throw Error(Tr::tr("Not all of these are folds: %1.").arg(plan.only.join(", ")));
    }
    return folds;
}

bool meetsNewPrompt(const Corpus& corpus, const Fold& fold, const Selection& essays)
{
    std::unordered_set<int> learned;
    for (const std::size_t essay : fold.split.train)
        learned.insert(corpus.dataset.essays[essay].prompt);
    return std::ranges::any_of(essays, [&](std::size_t essay) {
        return !learned.contains(corpus.dataset.essays[essay].prompt);
    });
}

Split splitForTraining(const Corpus& corpus, const QString& devColumn)
{
    Split split;
    for (std::size_t i = 0; const bool dev : devEssays(corpus, devColumn))
        (dev ? split.dev : split.train).push_back(i++);
    check(split);
    return split;
}

} // namespace traitmark
