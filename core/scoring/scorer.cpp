#include "core/scoring/scorer.h"

#include "core/domain/error.h"
#include "core/scoring/class_scores.h"

namespace traitmark {

struct Scorer::Parts {
    ModelInfo info;
    QString notice;
};

std::shared_ptr<const Scorer> Scorer::open(const QString&, const Progress&)
{
    throw Error("No model is built yet.");
}
ModelInfo Scorer::describe(const QString&)
{
    throw Error("No model is built yet.");
}
Scorer::~Scorer() = default;
const ModelInfo& Scorer::info() const
{
    return m_parts->info;
}
const QString& Scorer::notice() const
{
    return m_parts->notice;
}
std::vector<Reading> Scorer::read(const QStringList&, const Assignment&, const Progress&,
                                  const Listener&) const
{
    throw Error("No model is built yet.");
}
void forgetEssays(const QStringList&) {}
ClassScores scoreClass(const ModelInfo&, const Rubric&, std::span<const Reading>,
                       std::span<const Marks>)
{
    throw Error("No model is built yet.");
}

} // namespace traitmark
