#include "core/text/features.h"

#include "core/text/hash.h"
#include "core/text/measures.h"

#include <cmath>

namespace traitmark {
namespace {

Measures measure(const QString& flat)
{
    const Passage passage(flat);
    Measures measures;
    measureSurface(passage, measures);
    measureAccuracy(passage, measures);
    measureVocabulary(passage, measures);
    measureCohesion(passage, measures);
    return measures;
}

} // namespace

void Measures::add(std::string name, double value)
{
    names.push_back(std::move(name));
    values.push_back(static_cast<float>(value));
}

void Measures::addCount(std::string name, double count)
{
    add(std::move(name), std::log1p(count));
}

void Measures::addRate(std::string name, double count, const Passage& passage)
{
    add(std::move(name), std::sqrt(100 * ratio(count, passage.words)));
}

double distinctCount(std::vector<std::uint64_t> hashes)
{
    std::ranges::sort(hashes);
    return static_cast<double>(std::ranges::unique(hashes).begin() - hashes.begin());
}

std::vector<float> englishFeatures(const QString& flat)
{
    return measure(flat).values;
}

const QStringList& featureNames()
{
    static const QStringList names = [] {
        QStringList list;
        for (const std::string& name : measure({}).names)
            list += QString::fromStdString(name);
        return list;
    }();
    return names;
}

std::vector<std::uint32_t> wordGrams(const QString& flat)
{
    std::vector<std::uint32_t> grams;
    std::uint64_t previous = 0;
    for (const Token& token : tokensOf(flat)) {
        if (token.kind == Token::Kind::Mark)
            continue;
        grams.push_back(shortened(token.hash));
        if (previous != 0)
            grams.push_back(shortened(joined(previous, token.hash)));
        previous = token.hash;
    }
    std::ranges::sort(grams);
    grams.erase(std::ranges::unique(grams).begin(), grams.end());
    return grams;
}

int wordCount(const QString& flat)
{
    return wordCount(tokensOf(flat));
}

} // namespace traitmark
