#pragma once

#include "core/domain/assignment.h"
#include "core/domain/progress.h"
#include "core/scoring/model_info.h"
#include "core/scoring/reading.h"

#include <QStringList>
#include <functional>
#include <memory>

namespace traitmark {

class Reader;

/// A loaded model, which reads essays; for a class in two languages, one for each. It is immutable,
/// so threads may share it.
class Scorer {
public:
    /// Opens a model, as findModel() takes it, and downloads its backbone if need be. An empty
    /// name is the default for English: `starter`, or `lite` where its backbone cannot be had.
    static std::shared_ptr<const Scorer> open(const QString& model, const Progress& progress = {});

    /// Opens what these Essay::texts need and no more: for each of their languages, the first of
    /// `models` that reads it. An empty name is the language's default, which for Arabic is
    /// `arabic`, or else `arabic-lite`. A model that `loaded` holds is not loaded again.
    static std::shared_ptr<const Scorer> openFor(const QStringList& texts,
                                                 const QStringList& models,
                                                 const Progress& progress = {},
                                                 const Scorer* loaded = nullptr);

    /// What a model knows, without loading or downloading its backbone.
    static ModelInfo describe(const QString& model);

    ~Scorer();

    /// Of the model for most of the essays. A reading by the other names it.
    const ModelInfo& info() const;
    /// Why this is not the default model that was asked for, for the user; otherwise empty.
    const QString& notice() const { return m_notice; }

    /// Called from a worker thread, one call at a time, as soon as an essay has been read.
    using Listener = std::function<void(std::size_t index, const Reading&)>;

    /// Screens and reads each Essay::text. The rubric plays no part. Flags that compare
    /// classmates are only in the result, and never change a score; they call the others by
    /// their `names`, if given.
    std::vector<Reading> read(const QStringList& texts, const Assignment& assignment,
                              const Progress& progress = {}, const Listener& listener = {},
                              const QStringList& names = {}) const;

private:
    Scorer();
    void add(const QString& model, EssayLanguage language, bool encodes, const Progress& progress,
             const Scorer* loaded);

    /// One or two.
    std::vector<std::shared_ptr<const Reader>> m_readers;
    QString m_notice;
};

/// Removes for good all that the caches hold about these Essay::texts, under any model.
void forgetEssays(const QStringList& texts);

} // namespace traitmark
