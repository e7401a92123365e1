#include "ui/rounds/import_dialog.h"

#include "core/store/essays.h"
#include "core/store/project_thread.h"
#include "ui/session/session.h"
#include "ui/shared/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QScrollArea>
#include <QStringListModel>

namespace traitmark {
namespace {

/// More than any table of ratings has, and few enough to show choices for.
constexpr qsizetype mostColumns = 200;

QListView* makeProblemList(const char* name)
{
    auto* list = named(new QListView, name, ImportDialog::tr("Problems"));
    list->setModel(new QStringListModel(list));
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    return list;
}

void setProblems(QListView* list, std::span<const Problem> problems)
{
    QStringList lines;
    for (const auto& [source, cause] : problems)
        lines << (source.isEmpty() ? cause : source + ": " + cause);
    // Wrapping measures every line, which only a short list has time for.
    const bool few = lines.size() <= 200;
    list->setWordWrap(few);
    list->setUniformItemSizes(!few);
    static_cast<QStringListModel*>(list->model())->setStringList(lines);
}

/// An item's data is a name, or a column's number.
QVariant dataOf(const RatingsLayout::Source& source)
{
    return std::visit([](const auto& value) { return QVariant(value); }, source);
}

RatingsLayout::Source sourceOf(const QComboBox& box)
{
    const int index = box.findText(box.currentText());
    const QVariant data = index < 0 ? box.currentText().trimmed() : box.itemData(index);
    if (data.typeId() == QMetaType::QString)
        return data.toString();
    return static_cast<qsizetype>(data.toLongLong());
}

void choose(QComboBox& box, const RatingsLayout::Source& source)
{
    // By type too, since a trait may be named "1".
    const QVariant data = dataOf(source);
    for (int i = 0; i < box.count(); ++i) {
        if (box.itemData(i).typeId() == data.typeId() && box.itemData(i) == data) {
            box.setCurrentIndex(i);
            return;
        }
    }
    box.setCurrentText(data.toString());
}

void storeRatings(QWidget* page, Session& session,
                  const std::shared_ptr<const TableRatings>& ratings, OnConflict onConflict)
{
    const auto import = [=](Project& project) {
        return importRatings(project, *ratings, onConflict);
    };
    session.read(page, import, [page, &session, ratings](RatingsImport result) {
        session.reload();
        result.problems.clear(); // The preview has listed them.
        tellImported(page, session, result, [page, &session, ratings] {
            storeRatings(page, session, ratings, OnConflict::Replace);
        });
    });
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, Session& session, Table table)
    : Dialog(parent, tr("Import ratings from %1").arg(QFileInfo(table.source).fileName()),
             tr("Import")),
      m_session(session), m_id(named(new QComboBox, "idColumn", tr("The essay's id is in"))),
      m_everywhere(new QCheckBox(tr("The table has essays of other assignments too"))),
      m_summary(named(makeLabel({}, TextStyle::Strong), "importSummary", {})),
      m_problems(makeProblemList("importProblems")), m_job(session.activity())
{
    table.source = QFileInfo(table.source).fileName();
    m_table = std::make_shared<Table>(std::move(table));
    RatingsLayout guess;
    session.activity().attempt([&] { guess = guessLayout(*m_table, session.assignment().rubric); });
    m_id->addItems(m_table->header);
    m_id->setCurrentIndex(guess.id);
    connect(m_id, &QComboBox::activated, this, &ImportDialog::preview);

    auto* grid = new QGridLayout;
    grid->setAlignment(Qt::AlignTop);
    const QStringList headings{tr("Column"), tr("First row"), tr("Holds levels of"),
                               tr("Given by")};
    for (int i = 0; i < headings.size(); ++i)
        grid->addWidget(makeLine(headings[i], TextStyle::Muted), 0, i);
    for (qsizetype column = 0; column < std::min(mostColumns, m_table->header.size()); ++column)
        addColumn(grid, column, guess);

    auto* form = new QFormLayout;
    form->addRow(tr("The essay's id is in"), m_id);
    m_everywhere->setObjectName("allAssignments");
    connect(m_everywhere, &QCheckBox::clicked, this, &ImportDialog::preview);
    form->addRow(m_everywhere);
    form->setRowVisible(m_everywhere, session.assignments().size() > 1);
    body()->addLayout(form);
    body()->addWidget(makeScrolled(grid), 3);
    body()->addWidget(m_summary);
    body()->addWidget(m_problems, 1);
    resize(780, 560);
    m_id->setFocus();
    connect(this, &QDialog::accepted, parent,
            [this, parent] { storeRatings(parent, m_session, m_ratings, OnConflict::Keep); });
    preview();
}

void ImportDialog::addColumn(QGridLayout* grid, qsizetype column, const RatingsLayout& guess)
{
    const QString& header = m_table->header[column];
    const Choices choices{named(new QComboBox, "columnTrait", tr("Trait of %1").arg(header)),
                          named(new QComboBox, "columnRater", tr("Rater of %1").arg(header))};
    choices.trait->addItem(tr("(none)"));
    for (const Trait& trait : m_session.assignment().rubric.traits)
        choices.trait->addItem(trait.name, trait.name);
    choices.rater->setEditable(true);
    choices.rater->setInsertPolicy(QComboBox::NoInsert);
    for (qsizetype other = 0; other < std::min(mostColumns, m_table->header.size()); ++other) {
        const QString caption = tr("as in column \"%1\"").arg(m_table->header[other].left(30));
        if (other != column) {
            choices.trait->addItem(caption, dataOf(other));
            choices.rater->addItem(caption, dataOf(other));
        }
    }
    choices.rater->setCurrentText(header);
    const auto levels = std::ranges::find(guess.levels, column, &RatingsLayout::Levels::column);
    if (levels != guess.levels.end()) {
        choose(*choices.trait, levels->trait);
        choose(*choices.rater, levels->rater);
    }
    const QString first = m_table->rows.empty() ? QString() : m_table->rows[0].cells[column];
    const int row = grid->rowCount();
    grid->addWidget(makeLine(header.left(30)), row, 0);
    grid->addWidget(makeLine(first.simplified().left(18), TextStyle::Muted), row, 1);
    grid->addWidget(choices.trait, row, 2);
    grid->addWidget(choices.rater, row, 3);
    for (const QComboBox* box : {choices.trait, choices.rater})
        connect(box, &QComboBox::currentTextChanged, this, &ImportDialog::preview);
    m_columns[column] = choices;
}

RatingsLayout ImportDialog::chosenLayout() const
{
    RatingsLayout layout{m_id->currentIndex()};
    for (const auto& [column, choices] : m_columns) {
        if (choices.trait->currentIndex() > 0)
            layout.levels.push_back({column, sourceOf(*choices.trait), sourceOf(*choices.rater)});
    }
    return layout;
}

void ImportDialog::preview()
{
    acceptButton()->setEnabled(false);
    for (const auto& [column, choices] : m_columns)
        choices.rater->setVisible(choices.trait->currentIndex() > 0);
    const auto extract = [store = m_session.store(), assignment = m_session.assignment(),
                          table = m_table, layout = chosenLayout(),
                          everywhere = m_everywhere->isChecked()](const Progress& progress) {
        if (everywhere) {
            return store->call([&](Project& project) {
                progress.check(); // It may have gone stale in the queue.
                return extractRatings(*table, layout, project);
            });
        }
        const auto essays =
            store->call([&](Project& p) { return listEssaysWithoutText(p, assignment.key); });
        return extractRatings(*table, layout, assignment.rubric, essays);
    };
    m_job.start(tr("Checking ratings"), extract, [this](TableRatings ratings) {
        QString summary = tr("Ratings to import: %L1.").arg(ratings.entries.size());
        if (!ratings.problems.empty())
            summary += ' ' + tr("Left out: %L1, as listed here.").arg(ratings.problems.size());
        m_summary->setText(summary);
        setProblems(m_problems, ratings.problems);
        m_problems->setVisible(!ratings.problems.empty());
        acceptButton()->setEnabled(!ratings.entries.empty());
        m_ratings = std::make_shared<TableRatings>(std::move(ratings));
    });
}

void tellImported(QWidget* parent, Session& session, const RatingsImport& result,
                  const std::function<void()>& replace)
{
    const QString stored = ImportDialog::tr("New ratings stored: %L1.").arg(result.stored);
    if (result.problems.empty() && result.conflicts.empty()) {
        session.activity().tell({Tone::Done, stored});
        return;
    }
    auto* dialog = new Dialog(parent, ImportDialog::tr("Not everything was taken"));
    dialog->body()->addWidget(makeLabel(stored));
    std::vector<Problem> all = result.problems;
    all.append_range(result.conflicts);
    QListView* list = makeProblemList("conflicts");
    setProblems(list, all);
    dialog->body()->addWidget(list);
    if (!result.conflicts.empty()) {
        dialog->body()->addWidget(makeLabel(
            ImportDialog::tr("Where they differ, the project's rating was kept. If you replace "
                             "it, it stays in the history.")));
        dialog->addChoice(ImportDialog::tr("Replace the project's"), "replace", replace);
    }
    dialog->setMinimumWidth(640);
    dialog->open();
}

} // namespace traitmark
