#pragma once

#include "core/domain/rubric.h"
#include "core/store/essay_row.h"

#include <QFrame>
#include <functional>
#include <span>

class QLabel;

namespace traitmark {

class Chart;

/// How many essays stand at each level of one trait.
class Distribution : public QFrame {
    Q_OBJECT

public:
    Distribution();

    /// Counts the rows that `counted` admits.
    void count(const Trait& trait, std::span<const EssayRow> rows,
               const std::function<bool(const EssayRow&)>& counted);
    /// Draws the counts, with the level of this essay picked out unless it is null.
    void pickOut(const EssayRow* row);

private:
    QLabel* m_title;
    QLabel* m_detail;
    Chart* m_chart;
    Trait m_trait;
    /// For each level.
    QVector<double> m_counts;
};

} // namespace traitmark
