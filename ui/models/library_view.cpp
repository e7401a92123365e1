#include "ui/models/library_view.h"

#include "core/library/comparison.h"
#include "core/scoring/ties.h"
#include "core/training/recipes.h"
#include "ui/session/scoring.h"
#include "ui/session/session.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/direction.h"
#include "ui/shared/saved_notice.h"
#include "ui/shared/text_table.h"
#include "ui/shared/two_line_delegate.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QTableView>

namespace traitmark {
namespace {

/// Makes a row high enough for text that wraps within the theme's padding.
class WrappingDelegate : public TextDelegate {
public:
    using TextDelegate::TextDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem padded = option;
        padded.rect.adjust(gap::small, 0, -gap::small, 0);
        return TextDelegate::sizeHint(padded, index) + QSize(0, gap::small);
    }
};

/// Which of a rubric's traits each model would score without any marks.
ComparisonRow fitTo(const Rubric& rubric, std::span<const ModelFile> models)
{
    ComparisonRow row{LibraryView::tr("Of this rubric, it knows")};
    for (const ModelFile& model : models) {
        const ModelInfo info{.traits = knownTraits(model.card)};
        QStringList known;
        for (const Trait& trait : rubric.traits) {
            if (tieOf(trait, info))
                known << trait.name;
        }
        row.values << (known.size() == std::ssize(rubric.traits) ? LibraryView::tr("Every trait")
                       : known.isEmpty() ? LibraryView::tr("No trait")
                                         : QLocale().createSeparatedList(known));
    }
    return row;
}

} // namespace

LibraryView::LibraryView(Session& session)
    : m_session(session), m_list(named(new QListWidget, "modelList", tr("Models"))),
      m_table(makeTable("modelFacts", tr("The selected models"))), m_facts(new TextTable(this)),
      m_job(session.activity())
{
    m_list->setItemDelegate(new TwoLineDelegate(m_list));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setModel(m_facts);
    m_table->setItemDelegate(new WrappingDelegate(m_table));
    m_table->setWordWrap(true);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &LibraryView::showSelection);
    connect(m_table->horizontalHeader(), &QHeaderView::sectionResized, m_table,
            &QTableView::resizeRowsToContents, Qt::QueuedConnection);

    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 12, 0, 0);
    grid->setHorizontalSpacing(gap::medium);
    grid->setVerticalSpacing(gap::small);
    grid->addWidget(m_list, 0, 0, 2, 1);
    grid->addLayout(makeButtons(), 0, 1);
    grid->addWidget(m_table, 1, 1);
    grid->addWidget(makeLabel(tr("Select several to compare them."), TextStyle::Muted), 2, 0);
    grid->addWidget(makeLabel(devCaveat(), TextStyle::Muted), 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 3);
    // With large text, the buttons must not make the window wider than the screen.
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(makeScrolled(grid));
}

QLayout* LibraryView::makeButtons()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(gap::small);
    const auto add = [&](const QString& text, const char* name,
                         const std::function<void(const ModelFile&)>& act,
                         const std::function<bool(const ModelFile&)>& can) {
        QPushButton* button = makeButton(
            text, name, [this, act] { act(selected().front()); },
            m_buttons.empty() ? ButtonStyle::Plain : ButtonStyle::Quiet);
        row->addWidget(button);
        m_buttons.emplace_back(button, can);
    };
    const auto any = [](const ModelFile&) { return true; };
    const auto own = [](const ModelFile& model) { return !model.ships(); };
    add(
        tr("Score this assignment with it"), "useModel",
        [this](const ModelFile& model) { m_session.scoring().choose(model.reference()); },
        [this](const ModelFile& model) { return !isInUse(model); });
    row->addStretch();
    add(tr("Cross-validate…"), "validateModel",
        std::bind_front(&LibraryView::crossValidationWanted, this), any);
    add(tr("Add prompts…"), "addPrompts", std::bind_front(&LibraryView::promptsWanted, this),
        [](const ModelFile& model) { return takesPrompts(model.card.recipe); });
    add(tr("Rename…"), "renameModel", std::bind_front(&LibraryView::rename, this), own);
    add(tr("Export…"), "exportModel", std::bind_front(&LibraryView::save, this), own);
    add(tr("Delete…"), "deleteModel", std::bind_front(&LibraryView::remove, this), own);
    return row;
}

bool LibraryView::isInUse(const ModelFile& model) const
{
    return std::ranges::any_of(m_session.models().inUse, [&](const QString& used) {
        return sameModel(used, model.reference());
    });
}

std::vector<ModelFile> LibraryView::selected() const
{
    std::vector<ModelFile> models;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->isSelected())
            models.push_back(m_models[row]);
    }
    return models;
}

void LibraryView::showModels(std::vector<ModelFile> models)
{
    const std::vector<ModelFile> before = selected();
    const auto isWanted = [&](const ModelFile& model) { return model.reference() == m_wanted; };
    const bool hasWanted = std::ranges::any_of(models, isWanted);
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_models = std::move(models);
    int used = 0;
    for (const ModelFile& model : m_models) {
        auto* item = new QListWidgetItem(model.name, m_list);
        const QString kind = model.ships() ? tr("Comes with Traitmark")
                                           : tr("%1, from %Ln essay(s)", nullptr,
                                                static_cast<int>(model.card.trainingEssays))
                                                 .arg(methodName(model.card.recipe));
        item->setData(TwoLineDelegate::SecondLineRole,
                      isInUse(model) ? tr("Scores this assignment") : kind);
        if (isInUse(model))
            used = m_list->row(item);
        if (hasWanted ? isWanted(model)
                      : std::ranges::contains(before, model.path, &ModelFile::path))
            m_list->setCurrentItem(item, QItemSelectionModel::Select);
    }
    if (hasWanted)
        m_wanted.clear();
    if (m_list->selectedItems().isEmpty())
        m_list->setCurrentRow(used);
    showSelection();
}

void LibraryView::showSelection()
{
    const std::vector<ModelFile> models = selected();
    for (const auto& [button, can] : m_buttons)
        button->setEnabled(models.size() == 1 && can(models.front()));
    QStringList header{tr("Model")};
    for (const ModelFile& model : models)
        header << embedded(model.name);
    std::vector<ComparisonRow> rows;
    if (!models.empty()) {
        rows = compareModels(models);
        rows.insert(rows.begin(), fitTo(m_session.assignment().rubric, models));
    }
    m_facts->show(header, rows.size(), [rows](std::size_t row, int column) -> TextTable::Cell {
        if (column == 0)
            return {rows[row].fact, TextTable::Cell::Muted};
        return {rows[row].values[column - 1]};
    });
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

void LibraryView::rename(const ModelFile& model)
{
    auto* dialog = new Dialog(this, tr("Rename “%1”").arg(embedded(model.name)), tr("Rename"));
    auto* name = named(new QLineEdit(model.name), "modelName", tr("Name"));
    dialog->body()->addWidget(name);
    name->selectAll();
    name->setFocus();
    connect(dialog, &QDialog::accepted, this, [this, model, name] {
        m_job.start(
            tr("Renaming the model"),
            [model, text = name->text()](const Progress&) { renameModel(model, text); },
            [this] { Q_EMIT libraryChanged(); });
    });
    dialog->open();
}

void LibraryView::save(const ModelFile& model)
{
    const auto write = [this, model](const QString& path) {
        m_job.start(
            tr("Exporting the model"), [model, path](const Progress&) { exportModel(model, path); },
            [this, path] { m_session.activity().tell(savedNotice(path)); });
    };
    chooseSavePath(this, tr("Export the model"), model.name, tr("Models (*.tmodel)"), write);
}

void LibraryView::remove(const ModelFile& model)
{
    confirm(this, tr("Delete “%1”?").arg(embedded(model.name)),
            tr("This cannot be undone. The scores that it gave stay, but an assignment that uses "
               "it needs another model before it can be scored again."),
            tr("Delete the model"), [this, model] {
                m_job.start(
                    tr("Deleting the model"), [model](const Progress&) { deleteModel(model); },
                    [this] { Q_EMIT libraryChanged(); });
            });
}

} // namespace traitmark
