#pragma once

#include "core/domain/assignment.h"
#include "core/domain/progress.h"
#include "core/scoring/model_info.h"
#include "core/scoring/reading.h"

#include <QStringList>
#include <functional>
#include <memory>

namespace traitmark {

/// A loaded model, which reads essays. It is immutable, so threads may share it.
class Scorer {
public:
    /// Opens a shipped model by name, or a model file, and downloads its backbone if need be.
    /// An empty name is the default: `starter`, or `lite` where its backbone cannot be had.
    static std::shared_ptr<const Scorer> open(const QString& model, const Progress& progress = {});

    /// What a model knows, without loading or downloading its backbone.
    static ModelInfo describe(const QString& model);

    ~Scorer();

    const ModelInfo& info() const;
    /// Why this is not the default model that was asked for, for the user; otherwise empty.
    const QString& notice() const;

    /// Called from a worker thread, one call at a time, as soon as an essay has been read.
    using Listener = std::function<void(std::size_t index, const Reading&)>;

    /// Screens and reads each Essay::text. The rubric plays no part. Flags that compare
    /// classmates are only in the result, and never change a score; they call the others by
    /// their `names`, if given.
    std::vector<Reading> read(const QStringList& texts, const Assignment& assignment,
                              const Progress& progress = {}, const Listener& listener = {},
                              const QStringList& names = {}) const;

private:
    struct Parts;
    explicit Scorer(std::unique_ptr<Parts> parts);
    std::unique_ptr<const Parts> m_parts;
};

/// Removes for good all that the caches hold about these Essay::texts, under any model.
void forgetEssays(const QStringList& texts);

} // namespace traitmark
