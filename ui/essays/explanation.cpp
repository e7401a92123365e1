#include "ui/essays/explanation.h"

#include "core/store/essays.h"
#include "core/workflow/alike.h"
#include "ui/essays/score_text.h"
#include "ui/session/essay_name.h"
#include "ui/session/scoring.h"
#include "ui/shared/direction.h"
#include "ui/shared/labels.h"
#include "ui/shared/level_text.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace traitmark {

Explanation::Explanation(Session& session)
    : m_session(session), m_layout(new QVBoxLayout), m_measuring(session.activity())
{
    m_layout->setContentsMargins(0, 0, 4, 0);
    m_layout->setSpacing(3);
    QScrollArea* area = named(makeScrolled(m_layout), "explanation", tr("Why this score"));
    area->setFocusPolicy(Qt::TabFocus);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(area);
}

void Explanation::explain(qint64 essay, const QString& text, const Trait& trait)
{
    m_essay = essay;
    m_text = text;
    m_trait = trait;
    m_session.scoring().prepare();
    if (const auto& readings = m_session.scoring().readings();
        readings && readings != m_measuredWith.lock()) {
        m_measuredWith = readings;
        measureClass();
    }
    rebuild();
}

void Explanation::measureClass()
{
    // The explainer would take a sample itself; this spares loading the texts that it passes over.
    const auto& rows = m_session.essays();
    std::vector<qint64> keys;
    for (std::size_t index = 0; index < rows.size(); index += 1 + rows.size() / 600)
        keys.push_back(rows[index].key);
    const auto work = [keys, store = m_session.store()](const Progress&) {
        return Explainer(store->call([&](Project& project) { return loadTexts(project, keys); }));
    };
    m_explainer.reset();
    m_measuring.start(tr("Comparing with the class"), work, [this](Explainer explainer) {
        m_explainer = std::move(explainer);
        rebuild();
    });
}

void Explanation::rebuild()
{
    clearLayout(m_layout);
    const EssayRow* row = m_session.find(m_essay);
    if (!row)
        return;
    addHeading(traitTitle(m_trait.name));
    m_layout->addWidget(makeLabel(scoreSentence(*row, m_trait)));
    if (const auto standing = row->standing(m_trait.name)) {
        if (const QString words = levelDescription(m_trait, standing->level); !words.isEmpty())
            m_layout->addWidget(
                named(makeLabel(tr("The rubric says: %1").arg(embedded(words)), TextStyle::Muted),
                      "levelDescription", {}));
    }
    if (const auto& readings = m_session.scoring().readings(); readings && m_explainer) {
        addObservations();
        addAlike(*readings);
    } else if (m_session.scoring().running() || m_measuring.running()) {
        addHeading(tr("Comparing it with the class…"));
    }
    m_layout->addStretch();
}

void Explanation::addHeading(const QString& text)
{
    m_layout->addSpacing(gap::small);
    m_layout->addWidget(makeLabel(text, TextStyle::Strong));
}

void Explanation::addObservations()
{
    const auto& fits = m_session.scoring().fit().traits;
    const QString tie = fits.contains(m_trait.name) ? fits.at(m_trait.name).tie : QString();
    const auto observations = m_explainer->explain(m_text, tie.isEmpty() ? m_trait.name : tie);
    addHeading(tr("What sets it apart"));
    if (observations.empty())
        m_layout->addWidget(makeLabel(tr("Nothing that was measured sets it apart from the class."),
                                      TextStyle::Muted));
    for (const Observation& observation : observations) {
        auto* sign = new IconLabel(1, observation.strength ? themedIcon("up", &Colours::accent)
                                                           : themedIcon("down", &Colours::warning));
        sign->setToolTip(observation.strength ? tr("A strength") : tr("A weakness"));
        sign->setAccessibleName(sign->toolTip());
        auto* line = new QHBoxLayout;
        line->setSpacing(6);
        line->addWidget(sign, 0, Qt::AlignTop);
        line->addWidget(makeLabel(observation.text), 1);
        m_layout->addLayout(line);
        if (observation.spans.empty())
            continue;
        std::vector<EssayView::Highlight> places;
        places.reserve(observation.spans.size());
        for (const Span& span : observation.spans)
            places.push_back({span.start, span.length, observation.text});
        const auto show = [this, places] { Q_EMIT placesWanted(places); };
        line->addWidget(makeButton(tr("Show"), "showPlaces", show, ButtonStyle::Quiet), 0,
                        Qt::AlignTop);
    }
}

void Explanation::addAlike(const ClassReadings& readings)
{
    const auto alike = mostAlike(readings, m_essay, 3, [this](qint64 key) {
        const EssayRow* row = m_session.find(key);
        return row && row->marks.contains(m_trait.name) && !row->marksOutdated;
    });
    if (alike.empty())
        return;
    addHeading(tr("Of the essays you marked, most like it"));
    for (const qint64 key : alike) {
        const EssayRow& row = *m_session.find(key);
        const QString level = levelText(m_trait, row.marks.at(m_trait.name));
        const QString name = fontMetrics().elidedText(essayName(row), Qt::ElideMiddle, width() / 2);
        m_layout->addWidget(makeButton(
                                plainCaption(tr("%1: you gave %2").arg(embedded(name), level)),
                                "alike", [this, key] { m_session.showEssay(key); },
                                ButtonStyle::Quiet),
                            0, Qt::AlignLeading);
    }
}

} // namespace traitmark
