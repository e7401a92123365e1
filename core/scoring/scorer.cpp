#include "core/scoring/scorer.h"

#include "core/domain/parallel.h"
#include "core/hub/hub.h"
#include "core/library/checkpoint.h"
#include "core/scoring/class_scores.h"
#include "core/scoring/encoding_cache.h"
#include "core/scoring/reader.h"
#include "core/scoring/untrained.h"

#include <mutex>

namespace traitmark {
namespace {

/// A language's model, and the one that takes its place where its backbone cannot be had.
struct Defaults {
    QString usual;
    QString offline;
};

Defaults defaultsFor(EssayLanguage language)
{
    return language == EssayLanguage::Arabic ? Defaults{arabicModel, offlineArabicModel}
                                             : Defaults{"starter", "lite"};
}

/// The languages that need a model, the commonest first, with how many essays each has.
std::vector<std::pair<EssayLanguage, qsizetype>> languagesOf(const QStringList& texts)
{
    using enum EssayLanguage;
    QStringList others = texts;
    const qsizetype arabic =
        others.removeIf([](const QString& text) { return languageOf(text) == Arabic; });
    if (arabic == 0)
        return {{English, others.size()}};
    // A blank page in an Arabic class is no cause to download the English backbone.
    if (std::ranges::all_of(others,
                            [](const QString& text) { return screen(text, {}).withheld(); }))
        return {{Arabic, arabic}};
    if (arabic > others.size())
        return {{Arabic, arabic}, {English, others.size()}};
    return {{English, others.size()}, {Arabic, arabic}};
}

} // namespace

Scorer::Scorer() = default;

Scorer::~Scorer() = default;

void Scorer::add(const QString& model, EssayLanguage language, bool encodes,
                 const Progress& progress, const Scorer* loaded)
{
    const auto readerOf = [&](const QString& name) {
        for (const auto& reader : loaded ? loaded->m_readers : m_readers) {
            if (reader->is(name))
                return reader;
        }
        return std::make_shared<const Reader>(name, progress, encodes);
    };
    const auto [usual, offline] = defaultsFor(language);
    try {
        m_readers.push_back(readerOf(model.isEmpty() ? usual : model));
    } catch (const BackboneUnavailable& error) {
        if (!model.isEmpty())
            throw;
        m_readers.push_back(readerOf(offline));
        m_notice += m_notice.isEmpty() ? "" : "\n";
        m_notice += Tr::tr("These scores are from \"%1\", which needs no download and is a "
                           "little less accurate than \"%2\". %3")
                        .arg(offline, usual, error.what());
    }
}

std::shared_ptr<const Scorer> Scorer::open(const QString& model, const Progress& progress)
{
    const std::shared_ptr<Scorer> scorer(new Scorer);
    scorer->add(model, EssayLanguage::English, true, progress, nullptr);
    return scorer;
}

std::shared_ptr<const Scorer> Scorer::openFor(const QStringList& texts, const QStringList& models,
                                              const Progress& progress, const Scorer* loaded)
{
    const std::shared_ptr<Scorer> scorer(new Scorer);
    for (const auto& [language, count] : languagesOf(texts)) {
        const auto model = std::ranges::find_if(models, [&](const QString& name) {
            return name.isEmpty() || describe(name).language == language;
        });
        // Fewer essays can never have the marks that an untrained model needs.
        if (model != models.end())
            scorer->add(*model, language, count >= marksToSettle, progress, loaded);
    }
    if (scorer->m_readers.empty())
        scorer->add(models.value(0), EssayLanguage::English, false, progress, loaded);
    return scorer;
}

ModelInfo Scorer::describe(const QString& model)
{
    return Reader::describe(model.isEmpty() ? defaultsFor(EssayLanguage::English).usual : model);
}

const ModelInfo& Scorer::info() const
{
    return *m_readers.front()->info();
}

std::vector<Reading> Scorer::read(const QStringList& texts, const Assignment& assignment,
                                  const Progress& progress, const Listener& listener,
                                  const QStringList& names) const
{
    // An essay that no model reads goes to the first, which says so.
    std::vector<std::vector<qsizetype>> shares(m_readers.size());
    for (qsizetype i = 0; i < texts.size(); ++i)
        shares[shares.size() > 1 && languageOf(texts[i]) == m_readers[1]->info()->language]
            .push_back(i);

    std::vector<Reading> readings(texts.size());
    std::vector<Screening> screenings(texts.size());
    std::mutex mutex;
    std::size_t done = 0;
    progress.report(Stage::Scoring, done, readings.size());
    for (std::size_t turn = 0; turn < m_readers.size(); ++turn) {
        const Reader& reader = *m_readers[turn];
        const std::vector<qsizetype>& share = shares[turn];
        const Prompt prompt = reader.preparer().prepare(assignment);
        std::vector<PreparedEssay> essays(share.size());
        parallelFor(essays.size(), [&](std::size_t i) {
            PreparedEssay& essay = essays[i];
            essay = reader.preparer().prepare(texts[share[i]], assignment);
            essay.reading.otherModel = turn > 0 ? reader.info() : nullptr;
            if (!reader.gradesOnCurve())
                reader.complete(prompt, {&essay, 1});
            const std::scoped_lock lock(mutex);
            if (listener && !reader.gradesOnCurve())
                listener(share[i], essay.reading);
            progress.report(Stage::Scoring, ++done, readings.size());
        });
        if (reader.gradesOnCurve())
            reader.complete(prompt, essays);
        for (std::size_t i = 0; i < essays.size(); ++i) {
            readings[share[i]] = std::move(essays[i].reading);
            screenings[share[i]] = std::move(essays[i].screening);
        }
    }

    flagClassmates(screenings, assignment, names);
    for (std::size_t i = 0; i < readings.size(); ++i) {
        readings[i].flags = std::move(screenings[i].flags);
        if (readings[i].otherModel)
            readings[i].embedding = readings[i].unprojected = {};
    }
    return readings;
}

void forgetEssays(const QStringList& texts)
{
    std::vector<std::uint64_t> digests;
    for (const QString& text : texts) {
        EncodingCache::forget(text);
        digests.push_back(trainingDigestOf(text));
    }
    forgetCheckpoints(digests);
}

} // namespace traitmark
