#include "ui/agreement/agreement_page.h"

#include "core/analysis/project_evidence.h"
#include "core/analysis/report.h"
#include "core/analysis/roster.h"
#include "ui/agreement/report_pdf.h"
#include "ui/agreement/scope.h"
#include "ui/agreement/study_view.h"
#include "ui/session/scoring.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>
#include <QUrl>

namespace traitmark {

std::optional<StudyPlan> AgreementPage::Choice::planFor(const Evidence& evidence) const
{
    std::optional<StudyPlan> plan = usualPlan(evidence);
    const auto& sources = evidence.sources;
    const auto first = std::ranges::find(sources, reference);
    const auto second = std::ranges::find(sources, other);
    if (first != sources.end() && second != sources.end()) {
        plan = StudyPlan{static_cast<std::size_t>(first - sources.begin()),
                         static_cast<std::size_t>(second - sources.begin())};
    }
    if (plan && evidence.groupings().contains(groupBy))
        plan->groupBy = groupBy;
    return plan;
}

AgreementPage::AgreementPage(Session& session)
    : Page(session, tr("Agreement")), m_scope(new Scope(session, [this] { invalidate(); })),
      m_saveReport(makeButton(
          tr("Save report…"), "saveReport", [this] { saveReport(); }, ButtonStyle::Primary)),
      m_body(new QStackedLayout), m_explanation(new EmptyState), m_noPairs(new EmptyState),
      m_other(makeChoice("other", tr("Scores to judge"), [this] { chooseSides(); })),
      m_reference(makeChoice("reference", tr("Reference scores"), [this] { chooseSides(); })),
      m_group(makeChoice("groupBy", tr("Groups"), [this] { chooseSides(); })),
      m_trait(makeChoice("trait", tr("Trait"), [this] { showTrait(); })),
      m_traitLabel(makeLine(tr("Trait"))),
      m_notes(named(new Banner(Banner::Closing::Never), "notes", tr("Notes"))),
      m_unscored(named(new Banner(Banner::Closing::Never), "unscored", tr("Notes"))),
      m_view(named(new StudyView(session.activity()), "study", tr("Agreement"))),
      m_missing(this, session), m_analysis(session.activity()), m_roster(session.activity()),
      m_report(session.activity())
{
    addToHeader(m_scope);
    addToHeader(makeButton(tr("Add a roster…"), "addRoster", [this] { addRoster(); }));
    addToHeader(m_saveReport);
    auto* figures = new QWidget;
    auto* layout = new QVBoxLayout(figures);
    layout->setContentsMargins({});
    layout->setSpacing(gap::small);
    layout->addLayout(makeControls());
    layout->addWidget(m_unscored);
    layout->addWidget(m_notes);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_noPairs, 1);
    m_noPairs->setContent({"agreement", tr("No essay has both of these scores"),
                           tr("A model is never judged on essays that it learned from. To judge "
                              "how it was trained on these, cross-validate its recipe."),
                           tr("Go to Models"), [&session] { session.showPage(PageId::Models); }});
    m_body->addWidget(m_explanation);
    m_body->addWidget(figures);
    setContent(m_body);

    connect(m_view, &StudyView::currentChanged, this, &AgreementPage::showTrait);
    connect(m_view, &StudyView::rosterWanted, this, &AgreementPage::addRoster);
    connect(m_view, &StudyView::essayChosen, this, [this](std::size_t essay) {
        openEssay(this, this->session(), m_shown.assignments, *m_shown.evidence, essay);
    });
    connect(&m_analysis, &Job::ended, this, [this] {
        if (m_outdated && !m_analysis.running()) {
            explain(
                {"agreement", tr("The figures were not worked out"), {}, tr("Try again"), [this] {
                     invalidate();
                 }});
        }
    });
    explain({"agreement", tr("Working out the figures…")});
}

QLayout* AgreementPage::makeControls()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(gap::small);
    row->addWidget(makeLine(tr("Compare")));
    row->addWidget(m_other);
    row->addWidget(makeLine(tr("with", "Compare one score with another")));
    row->addWidget(m_reference);
    row->addSpacing(gap::medium);
    row->addWidget(makeLine(tr("Groups")));
    row->addWidget(m_group);
    row->addSpacing(gap::medium);
    row->addWidget(m_traitLabel);
    row->addWidget(m_trait);
    row->addStretch();
    return row;
}

void AgreementPage::refresh()
{
    if (showIfNoEssays("agreement"))
        return;
    showContent();
    m_outdated = true;
    analyse(nullptr);
}

void AgreementPage::chooseSides()
{
    const Study& shown = *m_shown.study;
    const std::vector<ScoreSource> sources = shown.sourcesInOrder();
    ScoreSource reference = sources[m_reference->currentIndex()];
    ScoreSource other = sources[m_other->currentIndex()];
    if (reference == other) { // Choosing what the other list shows swaps the two.
        reference = shown.other();
        other = shown.reference();
    }
    m_choice = {reference, other, m_group->currentIndex() > 0 ? m_group->currentText() : QString()};
    analyse(m_outdated ? nullptr : m_shown.evidence);
}

void AgreementPage::analyse(std::shared_ptr<const Evidence> evidence)
{
    const auto work = [known = Result{m_scope->assignments(), std::move(evidence)},
                       store = session().store(), choice = m_choice](const Progress& progress) {
        Result result = known;
        if (!result.evidence) {
            result.evidence = std::make_shared<Evidence>(store->call([&](Project& project) {
                progress.check(); // It may have gone stale in the queue.
                return loadEvidence(project, result.assignments);
            }));
        }
        result.groupings = result.evidence->groupings();
        if (const auto plan = choice.planFor(*result.evidence))
            result.study =
                std::make_shared<Study>(studyAgreement(result.evidence, *plan, progress));
        return result;
    };
    m_analysis.start(tr("Working out agreement"), work,
                     [this](Result result) { showResult(std::move(result)); });
}

void AgreementPage::showResult(Result result)
{
    m_shown = std::move(result);
    m_outdated = false;
    m_missing.look(m_shown.assignments, *m_shown.evidence);
    if (!m_shown.study)
        return showNothingToCompare();
    const Notice missing = m_missing.notice();
    m_unscored->showNotice(missing);
    m_unscored->setVisible(!missing.text.isEmpty());
    const Study& study = *m_shown.study;
    const std::vector<ScoreSource> sources = study.sourcesInOrder();
    const auto labels =
        sources | std::views::transform(&ScoreSource::label) | std::ranges::to<QStringList>();
    for (const auto& [list, side] :
         {std::pair(m_reference, study.reference()), {m_other, study.other()}}) {
        setChoices(list, labels);
        list->setCurrentIndex(static_cast<int>(std::ranges::find(sources, side) - sources.begin()));
    }
    setChoices(m_group, QStringList(tr("None")) + m_shown.groupings);
    m_group->setCurrentIndex(static_cast<int>(m_shown.groupings.indexOf(study.plan.groupBy)) + 1);

    QStringList traits;
    std::size_t compared = 0;
    for (const TraitStudy& trait : study.traits) {
        traits << traitTitle(trait.name);
        compared = std::max(compared, trait.essays.size());
    }
    setChoices(m_trait, traits);
    setSubtitle(
        tr("Essays with both scores: %L1 of %L2").arg(compared).arg(study.evidence->essays.size()));
    const QStringList notes = study.notes();
    m_notes->showNotice({Tone::Info, notes.join(' ')});
    m_notes->setVisible(!notes.isEmpty());
    showTrait();
    m_saveReport->setEnabled(true);
    m_body->setCurrentIndex(1);
}

void AgreementPage::showNothingToCompare()
{
    if (m_missing.running() || session().scoring().running())
        return explain({"agreement", tr("Scoring the essays…"), tr("The figures follow.")});
    if (const Notice missing = m_missing.notice(); !missing.text.isEmpty()) {
        return explain({"agreement", tr("Nothing to compare yet"), missing.text, missing.actionText,
                        missing.action});
    }
    if (m_scope->isOpenOnly() && session().assignments().size() > 1) {
        return explain({"agreement", tr("Nothing to compare in this assignment"),
                        tr("Mark some of its essays, or have them rated in a round."),
                        tr("Look at all assignments"), [this] { m_scope->chooseAll(); }});
    }
    explain(
        {"agreement", tr("Nothing to compare yet"),
         tr("Agreement takes two scores for the same essays: the model's and your marks, or "
            "those of two raters. Ratings from a table are imported on the Rating rounds page."),
         tr("Mark essays"), [this] { session().showPage(PageId::Mark); }});
}

void AgreementPage::explain(const EmptyState::Content& content)
{
    setSubtitle({});
    m_saveReport->setEnabled(false);
    m_explanation->setContent(content);
    m_body->setCurrentWidget(m_explanation);
}

void AgreementPage::showTrait()
{
    const bool any = m_trait->count() > 0;
    m_view->setVisible(any);
    m_noPairs->setVisible(!any);
    if (any)
        m_view->setStudy(m_shown.study, m_trait->currentIndex());
    else
        m_view->clearStudy();
    m_trait->setVisible(any && m_view->showsOneTrait());
    m_traitLabel->setVisible(any && m_view->showsOneTrait());
}

void AgreementPage::addRoster()
{
    const auto joined = [this](const RosterImport& roster) {
        m_choice.groupBy = roster.columns.front();
        session().activity().tell(
            {roster.unmatched > 0 ? Tone::Warning : Tone::Done,
             tr("The roster covers %L1 of %L2 essays. You can now group them by: %3.")
                 .arg(roster.matched)
                 .arg(roster.matched + roster.unmatched)
                 .arg(QLocale().createSeparatedList(roster.columns))});
        session().reload();
    };
    chooseTable(this, tr("Add a roster"), [this, joined](const QString& path) {
        const auto work = [store = session().store(), path](const Progress&) {
            return importRoster(*store, path);
        };
        m_roster.start(tr("Reading the roster"), work, joined);
    });
}

void AgreementPage::saveReport()
{
    const auto save = [this, study = m_shown.study](const QString& path) {
        const QFileInfo file(path);
        const QString tables = tr("%1 tables").arg(file.completeBaseName());
        const auto work = [study, path,
                           folder = file.dir().filePath(tables)](const JobProgress& progress) {
            writeReportPdf(study, path, progress);
            writeReportTables(*study, folder);
        };
        m_report.start(tr("Writing the report"), work, [this, file, tables] {
            session().activity().tell(
                {Tone::Done,
                 tr("Saved %1, and its tables as CSV in the folder “%2” beside it.")
                     .arg(file.fileName(), tables),
                 tr("Open"),
                 [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file.filePath())); }});
        });
    };
    chooseSavePath(this, tr("Save report"), tr("Agreement report"), tr("PDF (*.pdf)"), save);
}

} // namespace traitmark
