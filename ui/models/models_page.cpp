#include "ui/models/models_page.h"

#include "core/training/model_import.h"
#include "ui/models/cross_validation_view.h"
#include "ui/models/library_view.h"
#include "ui/models/run_view.h"
#include "ui/models/train_dialog.h"
#include "ui/session/scoring.h"
#include "ui/shared/direction.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTabWidget>

namespace traitmark {

using enum RunPurpose;

ModelsPage::ModelsPage(Session& session)
    : Page(session, tr("Models")), m_trainer(Trainer::of(session)),
      m_trouble(new Banner(Banner::Closing::Never)),
      m_unfinished(new Banner(Banner::Closing::Never)),
      m_default(makeButton(
          tr("Use the default model"), "useDefault", [&session] { session.scoring().choose({}); },
          ButtonStyle::Quiet)),
      m_tabs(named(new QTabWidget, "modelTabs", tr("Models"))), m_library(new LibraryView(session)),
      m_run(new RunView(session, m_trainer)), m_validation(new CrossValidationView(session)),
      m_listing(session.activity()), m_importing(session.activity())
{
    addToHeader(m_default);
    addToHeader(makeButton(tr("Import…"), "importModel", [this] { importFile(); }));
    addToHeader(makeButton(tr("Cross-validate a recipe…"), "crossValidate",
                           [this] { setUp(CrossValidate); }));
    addToHeader(makeButton(
        tr("Train a model…"), "trainModel", [this] { setUp(Train); }, ButtonStyle::Primary));

    m_trouble->setObjectName("modelTrouble");
    m_unfinished->setObjectName("unfinishedRun");
    m_unfinished->layout()->addWidget(makeButton(
        tr("Discard"), "discardRun", [this] { m_trainer.discardUnfinished(); },
        ButtonStyle::Quiet));
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_library, tr("On this computer"));
    m_tabs->addTab(m_run, tr("Training"));
    m_tabs->addTab(m_validation, tr("Cross-validation"));
    auto* column = new QVBoxLayout;
    column->addWidget(m_trouble);
    column->addWidget(m_unfinished);
    column->addWidget(m_tabs, 1);
    setContent(column);

    connect(m_library, &LibraryView::libraryChanged, this, &ModelsPage::invalidate);
    connect(m_library, &LibraryView::crossValidationWanted, this,
            [this](const ModelFile& model) { setUp(CrossValidate, &model); });
    connect(m_library, &LibraryView::promptsWanted, this,
            [this](const ModelFile& model) { setUp(AddPrompts, &model); });
    connect(&m_trainer, &Trainer::changed, this, [this] {
        if (m_trainer.run() && m_trainer.run()->model)
            m_library->selectNext(m_trainer.run()->model->reference());
        invalidate();
    });
}

void ModelsPage::refresh()
{
    showRun();
    m_default->setVisible(!session().models().chosen.isEmpty());
    m_listing.start(
        tr("Listing the models"), [](const Progress&) { return listLibrary(); },
        [this](Library library) { showLibrary(std::move(library)); });
}

void ModelsPage::showLibrary(Library library)
{
    m_trouble->hide();
    if (!library.problems.empty())
        m_trouble->showNotice({Tone::Warning, library.problems.front().cause});
    showUse(library.models);
    m_library->showModels(std::move(library.models));
}

void ModelsPage::showUse(const std::vector<ModelFile>& models)
{
    const AssignedModels& assigned = session().models();
    QStringList names;
    for (const QString& used : session().scoring().models()) {
        if (used.isEmpty())
            continue;
        const auto found = std::ranges::find_if(models, [&](const ModelFile& model) {
            return used == model.name || sameModel(used, model.reference());
        });
        names << embedded(found == models.end() ? nameInReference(used) : found->name);
        if (found == models.end() && !isBuiltInName(used)) {
            m_trouble->showNotice(
                {Tone::Warning,
                 tr("The model “%1” is not on this computer. The scores that it gave are kept, but "
                    "to score again, import its file or choose another model.")
                     .arg(names.last()),
                 tr("Import…"), [this] { importFile(); }});
        }
    }
    if (names.isEmpty())
        setSubtitle(tr("This assignment will be scored by the default model."));
    else
        setSubtitle((assigned.inUse.isEmpty() ? tr("This assignment will be scored by %1.")
                                              : tr("This assignment is scored by %1."))
                        .arg(QLocale().createSeparatedList(names)));
}

void ModelsPage::showRun()
{
    const std::optional<Trainer::Run>& run = m_trainer.run();
    const bool validated = run && !run->tables.empty();
    const bool newlyValidated = validated && !m_tabs->isTabVisible(m_tabs->indexOf(m_validation));
    m_tabs->setTabVisible(m_tabs->indexOf(m_run), run.has_value());
    m_tabs->setTabVisible(m_tabs->indexOf(m_validation), validated);
    m_run->refresh();
    if (validated)
        m_validation->showRun(*run);
    if (newlyValidated)
        m_tabs->setCurrentWidget(m_validation);

    const std::optional<TrainingRequest> stopped = m_trainer.unfinished();
    m_unfinished->setVisible(stopped.has_value());
    if (!stopped)
        return;
    m_unfinished->showNotice({Tone::Info,
                              stopped->order.folds
                                  ? tr("A cross-validation was stopped before its end.")
                                  : tr("The training of “%1” was stopped before its end.")
                                        .arg(embedded(stopped->order.name)),
                              tr("Resume"), [this, stopped] { start(*stopped); }});
}

void ModelsPage::setUp(RunPurpose purpose, const ModelFile* model)
{
    if (m_trainer.running()) {
        m_tabs->setCurrentWidget(m_run);
        session().activity().tell(
            {Tone::Info, tr("A run is under way. Wait for it, or cancel it.")});
        return;
    }
    auto* dialog =
        new TrainDialog(this, session(), purpose, model ? std::optional(*model) : std::nullopt);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { start(dialog->request()); });
    dialog->open();
}

void ModelsPage::start(const TrainingRequest& request)
{
    m_trainer.start(request);
    showRun();
    m_tabs->setCurrentWidget(m_run);
}

void ModelsPage::importFile()
{
    const auto added = [this](const ModelFile& model) {
        session().activity().tell(
            {Tone::Done, tr("Added “%1” to your models.").arg(embedded(model.name))});
        m_library->selectNext(model.reference());
        m_tabs->setCurrentWidget(m_library);
        invalidate();
    };
    chooseFile(this, tr("Import a model"), tr("Models (*.tmodel);;All files (*)"),
               [this, added](const QString& path) {
                   m_importing.start(
                       tr("Checking the model"),
                       [path](const Progress& progress) { return importModel(path, progress); },
                       added);
               });
}

} // namespace traitmark
