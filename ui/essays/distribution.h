#pragma once

#include "core/domain/rubric.h"

#include <QFrame>
#include <span>

class QLabel;

namespace traitmark {

class Chart;
class Session;

/// How many essays stand at each level of one trait.
class Distribution : public QFrame {
    Q_OBJECT

public:
    Distribution();

    /// Counts `essays`, and picks out the level of the `chosen` one.
    void showTrait(const Session& session, const Trait& trait, std::span<const qint64> essays,
                   qint64 chosen);

private:
    QLabel* m_title;
    QLabel* m_detail;
    Chart* m_chart;
};

} // namespace traitmark
