#include "ui/models/train_dialog.h"

#include "core/store/project_thread.h"
#include "ui/models/recipe_form.h"
#include "ui/session/session.h"
#include "ui/shared/direction.h"
#include "ui/shared/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTabWidget>
#include <array>
#include <set>
#include <variant>

namespace traitmark {

struct TrainDialog::Ratings {
    std::vector<RatedAssignment> rated;
    RecipeChoice suggested;
    /// Of the essays' table.
    std::set<QString> columns;
    QString freeName;
};

namespace {

QString titleFor(RunPurpose purpose, const std::optional<ModelFile>& model)
{
    if (purpose == RunPurpose::AddPrompts)
        return TrainDialog::tr("Add this project's new prompts to “%1”").arg(embedded(model->name));
    return purpose == RunPurpose::Train ? TrainDialog::tr("Train a model")
                                        : TrainDialog::tr("Cross-validate a recipe");
}

/// A job's value, or why there is none. An obstacle belongs in the dialog, not behind it.
template <class Value>
using Outcome = std::variant<Value, QString>;

template <class Work>
auto orObstacle(Work work)
{
    return [work = std::move(work)](const Progress& progress) -> Outcome<decltype(work(progress))> {
        try {
            return work(progress);
        } catch (const std::exception& error) {
            return QString::fromUtf8(error.what());
        }
    };
}

} // namespace

TrainDialog::TrainDialog(QWidget* parent, Session& session, RunPurpose purpose,
                         std::optional<ModelFile> model)
    : Dialog(parent, titleFor(purpose, model), tr("Estimate the time")), m_session(session),
      m_purpose(purpose), m_model(std::move(model)), m_form(new QFormLayout),
      m_name(named(new QLineEdit, "modelName", tr("Name"))),
      m_rubrics(named(new QListWidget, "rubrics", tr("Ratings"))),
      m_recipe(named(new QComboBox, "recipe", tr("Recipe"))),
      m_reason(makeLabel({}, TextStyle::Muted)),
      m_holdOut(named(new QComboBox, "holdOut", tr("Hold out"))),
      m_folds(named(new QSpinBox, "folds", tr("Folds"))),
      m_dev(named(new QComboBox, "dev", tr("Dev essays"))), m_settings(new RecipeForm),
      m_verdict(new Banner(Banner::Closing::Never)), m_loading(session.activity()),
      m_checking(session.activity())
{
    auto* settings = new QVBoxLayout;
    settings->addWidget(makeLabel(
        tr("For experts. The manual's page on recipes explains each setting."), TextStyle::Muted));
    settings->addWidget(m_settings, 1);
    auto* tabs = named(new QTabWidget, "trainTabs", windowTitle());
    tabs->setDocumentMode(true);
    auto* basics = new QVBoxLayout;
    basics->addLayout(makeForm());
    basics->addStretch();
    tabs->addTab(makeScrolled(basics), tr("Ratings and recipe"));
    tabs->addTab(makeScrolled(settings), tr("Settings"));
    tabs->setMinimumSize(760, 410);
    body()->addWidget(tabs, 1);
    m_verdict->setObjectName("verdict");
    body()->addWidget(m_verdict);
    if (purpose == RunPurpose::AddPrompts)
        m_settings->limitTo(additionSettings());

    connect(m_settings, &RecipeForm::edited, this, [this] {
        m_recipeEdited = true;
        m_reason->setText(tr("With your own settings."));
        check();
    });
    loadRatings();
    (purpose == RunPurpose::CrossValidate ? static_cast<QWidget*>(m_recipe) : m_name)->setFocus();
}

QLayout* TrainDialog::makeForm()
{
    m_reason->setObjectName("reason");
    m_rubrics->setMaximumHeight(fontMetrics().height() * 6);
    m_recipe->addItem(tr("The one that suits these ratings"));
    if (m_model)
        m_recipe->addItem(tr("That of “%1”").arg(embedded(m_model->name)));
    for (const QString& name : recipeNames())
        m_recipe->addItem(name, name);
    m_recipe->setCurrentIndex(m_model ? 1 : 0);
    m_dev->addItem(tr("A fifth of the essays"));

    m_form->setVerticalSpacing(gap::small);
    m_form->addRow(tr("Name"), m_name);
    m_form->addRow(tr("Ratings"), m_rubrics);
    m_form->addRow(tr("Recipe"), m_recipe);
    m_form->addRow(QString(), m_reason);
    addFoldRows();
    m_form->addRow(tr("Dev essays"), m_dev);
    m_form->addRow(QString(), makeLabel(tr("They are not learned from: they decide when training "
                                           "stops, and calibrate the model."),
                                        TextStyle::Muted));
    m_form->setRowVisible(m_name, m_purpose != RunPurpose::CrossValidate);
    m_form->setRowVisible(m_recipe, m_purpose != RunPurpose::AddPrompts);

    connect(m_name, &QLineEdit::textEdited, this, &TrainDialog::check);
    connect(m_rubrics, &QListWidget::itemChanged, this, &TrainDialog::loadRatings);
    connect(m_recipe, &QComboBox::activated, this, &TrainDialog::takeRecipe);
    connect(m_dev, &QComboBox::activated, this, &TrainDialog::check);
    return m_form;
}

void TrainDialog::addFoldRows()
{
    m_holdOut->addItems({tr("Essays, for a figure on these prompts"),
                         tr("Whole prompts, for a figure on new prompts")});
    m_folds->setRange(2, 50);
    m_folds->setValue(FoldPlan().count);
    m_form->addRow(tr("Hold out"), m_holdOut);
    m_form->addRow(tr("Folds"), m_folds);
    m_form->setRowVisible(m_holdOut, m_purpose == RunPurpose::CrossValidate);
    m_form->setRowVisible(m_folds, m_purpose == RunPurpose::CrossValidate);
    connect(m_folds, &QSpinBox::valueChanged, this, &TrainDialog::check);
    connect(m_holdOut, &QComboBox::activated, this, [this] {
        const bool byColumn = m_holdOut->currentData().isValid();
        m_folds->setEnabled(!byColumn);
        m_dev->setItemText(0, byColumn ? tr("The fold before the tested one")
                                       : tr("A fifth of the essays"));
        check();
    });
}

QStringList TrainDialog::chosenRubrics() const
{
    QStringList names;
    for (int row = 0; row < m_rubrics->count(); ++row) {
        if (m_rubrics->item(row)->checkState() == Qt::Checked)
            names << m_rubrics->item(row)->data(Qt::UserRole).toString();
    }
    return names;
}

void TrainDialog::loadRatings()
{
    m_ratings.reset();
    m_loading.cancel();
    m_checking.cancel();
    if (m_rubrics->count() > 0 && chosenRubrics().isEmpty()) {
        showVerdict({Tone::Warning, tr("Tick the ratings to learn from.")}, false);
        return;
    }
    showVerdict({Tone::Info, tr("Looking at the ratings…")}, false);
    const auto load = [store = m_session.store(), rubrics = chosenRubrics(),
                       name = m_model ? m_model->name : tr("Our model")](const Progress&) {
        auto ratings = std::make_shared<Ratings>(
            store->call([&](Project& project) { return loadRated(project, rubrics); }));
        ratings->suggested = chooseRecipe(ratings->rated);
        ratings->freeName = freeModelName(name);
        for (const RatedAssignment& one : ratings->rated) {
            for (const Essay& essay : one.essays) {
                for (const auto& [column, value] : essay.attributes)
                    ratings->columns.insert(column);
            }
        }
        return ratings;
    };
    m_loading.start(tr("Reading ratings"), orObstacle(load), [this](const auto& outcome) {
        if (const auto* obstacle = std::get_if<QString>(&outcome))
            showVerdict({Tone::Warning, *obstacle}, false);
        else
            showRatings(std::get<0>(outcome));
    });
}

void TrainDialog::showRatings(std::shared_ptr<const Ratings> ratings)
{
    m_ratings = std::move(ratings);
    if (m_rubrics->count() == 0) {
        if (m_name->text().isEmpty()) {
            m_name->setText(m_ratings->freeName);
            m_name->selectAll();
        }
        listColumns();
        listRubrics();
        if (chosenRubrics().size() < m_rubrics->count()) {
            loadRatings();
            return;
        }
    }
    if (m_recipeEdited)
        check();
    else
        takeRecipe();
}

void TrainDialog::listRubrics()
{
    struct Count {
        int essays = 0;
        int prompts = 0;
        bool learned = false;
    };
    std::map<QString, Count> counts;
    bool anyLearned = false;
    for (const auto& [assignment, essays, ratings] : m_ratings->rated) {
        Count& count = counts[assignment.rubric.name];
        count.essays += static_cast<int>(essays.size());
        ++count.prompts;
        if (m_purpose == RunPurpose::CrossValidate && m_model &&
            std::ranges::contains(m_model->card.prompts, assignment.title.toStdString(),
                                  &LearnedPrompt::title))
            count.learned = anyLearned = true;
    }
    for (const auto& [name, count] : counts) {
        auto* item =
            new QListWidgetItem(tr("%1: %Ln essay(s). Prompts: %2", nullptr, count.essays)
                                    .arg(embedded(name), QLocale().toString(count.prompts)));
        item->setData(Qt::UserRole, name);
        item->setCheckState(count.learned || !anyLearned ? Qt::Checked : Qt::Unchecked);
        m_rubrics->addItem(item);
    }
}

void TrainDialog::listColumns()
{
    for (const QString& column : m_ratings->columns) {
        m_holdOut->addItem(tr("The folds in the column “%1”").arg(embedded(column)), column);
        m_dev->addItem(tr("Those with 1 in the column “%1”").arg(embedded(column)), column);
    }
}

void TrainDialog::takeRecipe()
{
    m_recipeEdited = false;
    if (!m_ratings)
        return;
    RecipeChoice choice = m_ratings->suggested;
    if (m_purpose == RunPurpose::AddPrompts)
        choice = chooseAddition(m_model->card);
    else if (m_recipe->currentData().isValid())
        choice = {readRecipe(m_recipe->currentData().toString())};
    else if (m_recipe->currentIndex() > 0)
        choice = {m_model->card.recipe};
    m_settings->setRecipe(choice.recipe);
    m_reason->setText(choice.reason.isEmpty() ? recipeSummary(choice.recipe) : choice.reason);
    check();
}

TrainingRequest TrainDialog::request() const
{
    TrainingOrder order{.name = m_name->text().simplified(),
                        .recipe = m_settings->recipe(),
                        .devColumn = m_dev->currentData().toString()};
    if (m_purpose == RunPurpose::AddPrompts)
        order.base = m_model->reference();
    if (m_purpose == RunPurpose::CrossValidate) {
        using enum FoldPlan::By;
        order.folds = {std::array{Essay, Prompt, Column}[std::min(m_holdOut->currentIndex(), 2)],
                       m_folds->value(), m_holdOut->currentData().toString()};
    }
    return {order, chosenRubrics()};
}

void TrainDialog::check()
{
    if (!m_ratings)
        return;
    m_estimated = false;
    TrainingOrder order;
    try {
        order = request().order;
    } catch (const std::runtime_error& error) {
        showVerdict({Tone::Warning, error.what()}, false);
        m_checking.cancel();
        return;
    }
    acceptButton()->setEnabled(false);
    const auto work = [order, ratings = m_ratings](const Progress&) {
        checkOrder(ratings->rated, order);
        if (!order.folds)
            checkNewModel(order.name);
        return true;
    };
    m_checking.start(tr("Checking the ratings"), orObstacle(work), [this](const auto& outcome) {
        if (const auto* obstacle = std::get_if<QString>(&outcome))
            showVerdict({Tone::Warning, *obstacle}, false);
        else
            showVerdict({Tone::Info, tr("Next, a trial of a few seconds tells how long this will "
                                        "take. A backbone that you lack is downloaded first.")},
                        true);
    });
}

void TrainDialog::estimate()
{
    showVerdict({Tone::Info, tr("Trying it out…")}, false);
    const auto work = [order = request().order, ratings = m_ratings](const Progress& progress) {
        return TrainingRun(ratings->rated, order, progress).forecast(progress);
    };
    m_checking.start(tr("Estimating the time"), orObstacle(work), [this](const auto& outcome) {
        if (const auto* obstacle = std::get_if<QString>(&outcome)) {
            showVerdict({Tone::Warning, *obstacle}, true);
        } else {
            const auto& forecast = std::get<Forecast>(outcome);
            m_estimated = true;
            showVerdict({Tone::Done, (QStringList(forecast.text()) + forecast.notes).join('\n')},
                        true);
        }
        acceptButton()->setFocus();
    });
}

void TrainDialog::showVerdict(const Notice& notice, bool mayGoOn)
{
    m_verdict->showNotice(notice);
    acceptButton()->setEnabled(mayGoOn);
    acceptButton()->setText(mayGoOn && m_estimated ? tr("Start") : tr("Estimate the time"));
}

void TrainDialog::accept()
{
    if (m_estimated)
        Dialog::accept();
    else
        estimate();
}

} // namespace traitmark
