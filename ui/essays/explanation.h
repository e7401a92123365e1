#pragma once

#include "core/review/explain.h"
#include "ui/session/session.h"
#include "ui/shared/essay_view.h"

class QVBoxLayout;

namespace traitmark {

struct ClassReadings;

/// For one trait of one essay: what the rubric says of its level, what was measured in it that
/// sets it apart from the class, and the marked essays most like it.
class Explanation : public QWidget {
    Q_OBJECT

public:
    explicit Explanation(Session& session);

    void explain(qint64 essay, const QString& text, const Trait& trait);

Q_SIGNALS:
    /// The user asked to see these places in the essay.
    void placesWanted(const std::vector<traitmark::EssayView::Highlight>& places);

private:
    void measureClass();
    void rebuild();
    void addHeading(const QString& text);
    void addObservations();
    void addAlike(const ClassReadings& readings);

    Session& m_session;
    qint64 m_essay = 0;
    QString m_text;
    Trait m_trait;
    QVBoxLayout* m_layout;
    std::optional<Explainer> m_explainer;
    /// The readings change whenever the class's essays do, so they date the explainer.
    std::weak_ptr<const ClassReadings> m_measuredWith;
    Job m_measuring;
};

} // namespace traitmark
