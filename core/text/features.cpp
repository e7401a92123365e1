#include "core/text/features.h"

#include "core/text/hash.h"
#include "core/text/measures.h"

#include <cmath>

namespace traitmark {
namespace {

Measures measure(const QString& flat, EssayLanguage language)
{
    const Passage passage(flat, language);
    Measures measures;
    if (language == EssayLanguage::Arabic) {
        measureArabic(passage, measures);
    } else {
        measureSurface(passage, measures);
        measureAccuracy(passage, measures);
        measureVocabulary(passage, measures);
    }
    measureCohesion(passage, measures);
    return measures;
}

QStringList namesOf(EssayLanguage language)
{
    QStringList names;
    for (const std::string& name : measure({}, language).names)
        names += QString::fromStdString(name);
    return names;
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

std::vector<float> featuresOf(const QString& flat, EssayLanguage language)
{
    return measure(flat, language).values;
}

const QStringList& featureNames(EssayLanguage language)
{
    if (language == EssayLanguage::Arabic) {
        static const QStringList arabic = namesOf(language);
        return arabic;
    }
    static const QStringList english = namesOf(language);
    return english;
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
