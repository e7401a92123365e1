#include "ui/rubric/rubric_page.h"

#include "core/formats/rubric_reader.h"
#include "ui/language/template_text.h"
#include "ui/rubric/scale_dialog.h"
#include "ui/rubric/task_editor.h"
#include "ui/rubric/trait_editor.h"
#include "ui/session/scoring.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/direction.h"
#include "ui/shared/level_text.h"
#include "ui/shared/saved_notice.h"
#include "ui/shared/theme.h"
#include "ui/shared/two_line_delegate.h"
#include "ui/shared/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTabWidget>
#include <algorithm>

namespace traitmark {

namespace {

QWidget* underTabs(QLayout* layout)
{
    auto* tab = new QWidget;
    layout->setContentsMargins(0, 12, 0, 0);
    tab->setLayout(layout);
    return tab;
}

/// With as many levels as before, each keeps its words; otherwise those that remain do.
void rescale(Trait& trait, const Scale& scale)
{
    std::map<double, LevelText> levels;
    for (const auto& [level, text] : trait.levels) {
        if (const auto index = trait.scale.indexOf(level);
            index && scale.size() == trait.scale.size())
            levels[scale.levels()[*index]] = text;
        else if (const auto kept = scale.indexOf(level))
            levels[scale.levels()[*kept]] = text;
    }
    trait.scale = scale;
    trait.levels = levels;
}

} // namespace

RubricPage::RubricPage(Session& session)
    : Page(session, tr("Rubric")), m_list(named(new QListWidget, "traits", tr("Traits"))),
      m_editor(new TraitEditor), m_task(new TaskEditor(session)),
      m_delete(makeButton(tr("Delete"), "deleteTrait", [this] { deleteTrait(); })),
      m_describing(session.activity()), m_file(session.activity())
{
    QPushButton* replace = makeButton(tr("Use another rubric"), "replaceRubric", {});
    setRole(replace, "menu");
    replace->setMenu(replaceMenu());
    addToHeader(replace);
    addToHeader(makeButton(tr("Save as a file…"), "saveRubric", [this] { saveAsFile(); }));

    auto* task = new QVBoxLayout;
    task->addWidget(m_task);
    auto* tabs = named(new QTabWidget, "rubricTabs", tr("Traits or prompt"));
    tabs->addTab(traitsTab(), tr("Traits and levels"));
    tabs->addTab(underTabs(task), tr("Prompt and sources"));
    auto* layout = new QVBoxLayout;
    layout->addWidget(tabs);
    setContent(layout);
    setFocusProxy(m_list);

    connect(m_editor, &TraitEditor::edited, this, &RubricPage::editTrait);
    connect(m_editor, &TraitEditor::scaleWanted, this, &RubricPage::changeScale);
    connect(&session, &Session::closing, m_editor, &TraitEditor::flush);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_editor->flush();
        m_index = std::max(row, 0);
        showTraits();
    });
}

QWidget* RubricPage::traitsTab()
{
    m_list->setItemDelegate(new TwoLineDelegate(this));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(tr("Add"), "addTrait", [this] { addTrait(); }), 1);
    buttons->addWidget(m_delete, 1);
    for (const int by : {-1, 1}) {
        QPushButton* move =
            makeButton({}, by < 0 ? "moveUp" : "moveDown", [=, this] { moveTrait(by); });
        move->setIcon(themedIcon(by < 0 ? "up" : "down"));
        move->setAccessibleName(by < 0 ? tr("Move the trait up") : tr("Move the trait down"));
        move->setToolTip(move->accessibleName());
        buttons->addWidget(move);
    }
    auto* left = new QVBoxLayout;
    left->setSpacing(gap::small);
    left->addWidget(m_list);
    left->addLayout(buttons);
    auto* row = new QHBoxLayout;
    row->setSpacing(gap::medium);
    row->addLayout(left, 2);
    row->addWidget(m_editor, 5);
    return underTabs(row);
}

QMenu* RubricPage::replaceMenu()
{
    auto* menu = new QMenu(this);
    menu->addAction(tr("From a file…"), this,
                    [this] {
                        chooseTable(this, tr("Choose a rubric"), [this](const QString& path) {
                            replaceWith([path] { return readRubric(path); });
                        });
                    })
        ->setObjectName("rubricFromFile");
    menu->addAction(tr("Paste a copied table"), this,
                    [this] {
                        const QMimeData* copied = QApplication::clipboard()->mimeData();
                        replaceWith([text = copied ? copied->text() : QString(),
                                     html = copied ? copied->html() : QString()] {
                            return parsePastedRubric(text, html);
                        });
                    })
        ->setObjectName("pasteRubric");
    menu->addSeparator();
    session().activity().attempt([&] {
        for (const RubricTemplate& each : rubricTemplates()) {
            menu->addAction(plainCaption(templateText(each.rubric.name)), this,
                            [this, each] { changeCarefully(tr("change of rubric"), each.rubric); });
        }
    });
    return menu;
}

void RubricPage::refresh()
{
    if (const QString model = session().scoring().model(); m_modelName != model) {
        m_modelName = model;
        m_describing.start(
            tr("Opening the scorer"), [model](const Progress&) { return Scorer::describe(model); },
            [this](ModelInfo info) {
                m_model = std::move(info);
                invalidate();
            });
    }
    setSubtitle(tr("%1. Changes are stored as you make them, and can be undone.")
                    .arg(embedded(templateText(session().assignment().rubric.name))));
    showTraits();
    m_task->refresh();
}

void RubricPage::showTraits()
{
    const Rubric& rubric = session().assignment().rubric;
    Rubric untied = rubric;
    for (Trait& trait : untied.traits)
        trait.tie.reset();
    auto nearest =
        m_model.traits.empty() ? ClassScores().traits : scoreClass(m_model, untied, {}).traits;

    const QSignalBlocker quiet(m_list);
    while (m_list->count() > std::ssize(rubric.traits))
        delete m_list->takeItem(0);
    for (int row = 0; const Trait& trait : rubric.traits) {
        QListWidgetItem* item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const bool left =
            !m_model.traits.empty() && trait.tie.value_or(nearest[trait.name].tie).isEmpty();
        item->setText(traitTitle(trait.name));
        item->setData(TwoLineDelegate::SecondLineRole,
                      left ? tr("%1 · left for you to mark").arg(scaleText(trait.scale))
                           : scaleText(trait.scale));
        ++row;
    }
    m_index = std::min(m_index, rubric.traits.size() - 1);
    m_list->setCurrentRow(static_cast<int>(m_index));
    m_delete->setEnabled(rubric.traits.size() > 1);
    const Trait& trait = rubric.traits.at(m_index);
    m_editor->setTrait(trait, m_model, nearest[trait.name].tie);
}

void RubricPage::editTrait(const Trait& trait)
{
    Rubric rubric = session().assignment().rubric;
    Trait& present = rubric.traits.at(m_index);
    const Trait* namesake = rubric.find(trait.name);
    if (trait.name.isEmpty() || (namesake && namesake != &present)) {
        session().activity().tell({Tone::Warning, tr("Each trait needs a name of its own.")});
        return showTraits();
    }
    TraitRenames renames;
    if (trait.name != present.name)
        renames[trait.name] = present.name;
    present = trait;
    change(tr("change to %1").arg(embedded(trait.name)), rubric, renames);
}

void RubricPage::changeScale()
{
    m_editor->flush();
    const Scale present = session().assignment().rubric.traits.at(m_index).scale;
    askScale(this, present, [this](const Scale& scale, bool everyTrait) {
        Rubric rubric = session().assignment().rubric;
        for (std::size_t index = 0; index < rubric.traits.size(); ++index) {
            if (everyTrait || index == m_index)
                rescale(rubric.traits[index], scale);
        }
        changeCarefully(tr("change of scale"), rubric);
    });
}

void RubricPage::addTrait()
{
    m_editor->flush();
    Rubric rubric = session().assignment().rubric;
    Trait trait{.name = tr("New trait"), .scale = rubric.traits.at(m_index).scale};
    for (int number = 2; rubric.find(trait.name); ++number)
        trait.name = tr("New trait %1").arg(number);
    m_index = rubric.traits.size();
    rubric.traits.push_back(trait);
    change(tr("adding a trait"), rubric);
    m_editor->editName();
}

void RubricPage::deleteTrait()
{
    m_editor->flush();
    Rubric rubric = session().assignment().rubric;
    const QString action = tr("deleting %1").arg(embedded(rubric.traits.at(m_index).name));
    rubric.traits.erase(rubric.traits.begin() + static_cast<std::ptrdiff_t>(m_index));
    changeCarefully(action, rubric);
}

void RubricPage::moveTrait(int by)
{
    m_editor->flush();
    Rubric rubric = session().assignment().rubric;
    const std::size_t to = m_index + by;
    if (to >= rubric.traits.size())
        return;
    std::swap(rubric.traits[std::exchange(m_index, to)], rubric.traits[to]);
    change(tr("moving a trait"), rubric);
}

void RubricPage::replaceWith(const std::function<Rubric()>& read)
{
    m_editor->flush();
    m_file.start(
        tr("Reading the rubric"), [read](const Progress&) { return read(); },
        [this](const Rubric& rubric) { changeCarefully(tr("change of rubric"), rubric); });
}

void RubricPage::saveAsFile()
{
    m_editor->flush();
    const Rubric rubric = session().assignment().rubric;
    const auto write = [this, rubric](const QString& path) {
        m_file.start(
            tr("Saving the rubric"), [path, rubric](const Progress&) { writeRubric(path, rubric); },
            [this, path] { session().activity().tell(savedNotice(path)); });
    };
    chooseSavePath(this, tr("Save the rubric"), rubric.name,
                   tr("CSV table (*.csv);;Excel workbook (*.xlsx)"), write);
}

void RubricPage::changeCarefully(const QString& action, const Rubric& rubric)
{
    Assignment edited = session().assignment();
    edited.rubric = rubric;
    const auto count = [edited](Project& project) { return ratingsSetAsideBy(project, edited); };
    session().read(this, count, [this, action, rubric](const std::map<QString, int>& setAside) {
        if (setAside.empty())
            return change(action, rubric);
        QStringList lines;
        for (const auto& [trait, ratings] : setAside)
            lines.append(tr("%1: %Ln in all", nullptr, ratings).arg(embedded(traitTitle(trait))));
        confirm(this, tr("Set these marks aside?"),
                tr("These marks and ratings no longer fit, and will stop counting:\n\n%1\n\n"
                   "They stay in the project, and Undo brings them back.")
                    .arg(lines.join('\n')),
                tr("Set them aside"), [=, this] { change(action, rubric); });
    });
}

void RubricPage::change(const QString& action, const Rubric& rubric, const TraitRenames& renames)
{
    Assignment edited = session().assignment();
    edited.rubric = rubric;
    session().setAssignment(action, edited, renames);
    showTraits();
}

} // namespace traitmark
