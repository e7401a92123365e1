#pragma once

#include "core/analysis/study.h"

#include <QTabWidget>

class QBoxLayout;

namespace traitmark {

class Activity;
class Chart;

/// The tabs of the Agreement page. A tab is filled when it is shown.
class StudyView : public QTabWidget {
    Q_OBJECT

public:
    explicit StudyView(Activity& activity);

    /// `trait` is an index of Study::traits, of which there is at least one.
    void setStudy(std::shared_ptr<const Study> study, std::size_t trait);
    void clearStudy();
    /// Whether the present tab is about one trait.
    bool showsOneTrait() const;

Q_SIGNALS:
    /// An index of Evidence::essays.
    void essayChosen(std::size_t essay);
    void rosterWanted();

private:
    void fillCurrentTab();
    /// Adds a chart, if there is one, on a card with its title and a button that saves it.
    void addChart(QBoxLayout* to, Chart* chart, const char* name, int stretch = 1) const;
    QWidget* overview() const;
    QWidget* scores();
    QWidget* statistics() const;
    QWidget* prompts() const;
    QWidget* raters() const;
    QWidget* fairness();
    void listEssays(QBoxLayout* layout, const QString& title, std::vector<ComparedEssay> essays);

    Activity& m_activity;
    std::shared_ptr<const Study> m_study;
    const TraitStudy* m_trait = nullptr;
};

} // namespace traitmark
