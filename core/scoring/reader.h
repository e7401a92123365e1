#pragma once

#include "core/scoring/preparer.h"

namespace traitmark {

/// One loaded model, trained or not, for the essays of its language. Threads may share it.
class Reader {
public:
    /// `model` is as findModel() takes it, or an untrained one. Without `encodes`, an untrained
    /// one does not load its backbone, and is good only for essays that will get no score.
    Reader(const QString& model, const Progress& progress, bool encodes = true);

    /// As the constructor would find it, without loading or downloading the backbone.
    static ModelInfo describe(const QString& model);

    const std::shared_ptr<const ModelInfo>& info() const { return m_info; }
    const Preparer& preparer() const { return m_preparer; }
    /// Whether the constructor would make the same of this name, with `encodes`.
    bool is(const QString& model) const;
    /// Whether it measures essays against one another, so that complete() needs all at once.
    bool gradesOnCurve() const { return m_preparer.card().recipe.relative; }

    /// Gives essays of one prompt their predictions.
    void complete(const Prompt& prompt, std::span<PreparedEssay> essays) const;

private:
    struct Source;
    Reader(const Source& source, const Progress& progress, bool encodes);

    Preparer m_preparer;
    std::optional<Model> m_model;
    std::shared_ptr<const ModelInfo> m_info;
};

} // namespace traitmark
