#include "ui/essays/essays_page.h"

#include "core/workflow/review_queue.h"
#include "ui/essays/distribution.h"
#include "ui/essays/essay_actions.h"
#include "ui/essays/essay_panel.h"
#include "ui/essays/essay_table_model.h"
#include "ui/essays/naming.h"
#include "ui/essays/next_step.h"
#include "ui/essays/row_menu.h"
#include "ui/essays/score_delegate.h"
#include "ui/essays/score_text.h"
#include "ui/session/scoring.h"
#include "ui/shared/dotted.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QTableView>
#include <algorithm>
#include <numeric>
#include <set>

namespace traitmark {

EssaysPage::EssaysPage(Session& session)
    : Page(session, tr("Essays")), m_actions(new EssayActions(session, this)),
      m_model(new EssayTableModel(session, this)), m_nextStep(new Banner(Banner::Closing::Never)),
      m_search(named(new QLineEdit, "search", tr("Find a student"))),
      m_kind(named(new QComboBox, "kind", tr("Which essays to show"))),
      m_class(named(new QComboBox, "class", tr("Class"))),
      m_table(makeTable("essayTable", tr("Essays and their scores"))),
      m_rowMenu(new RowMenu(session, *m_actions, m_table, *m_model)),
      m_legend(makeLabel({}, TextStyle::Caption)), m_distribution(new Distribution),
      m_panel(new EssayPanel(session))
{
    m_nextStep->setObjectName("nextStep");
    m_legend->setObjectName("legend");
    addToHeader(makeButton(tr("Add essays…"), "addEssays", [&session] { session.askForEssays(); }));
    addToHeader(makeButton(tr("Accept scores…"), "acceptScores", [this] { acceptShown(); }));
    addToHeader(makeButton(tr("Export…"), "export", [this] { m_actions->exportScores(); }));

    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    // A mirrored splitter puts its first pane one pixel past its own edge.
    column->setContentsMargins(0, 0, isRightToLeft() ? 1 : 0, 0);
    column->setSpacing(gap::small);
    column->addLayout(filterBar());
    column->addWidget(m_table, 1);
    column->addWidget(m_legend);
    column->addWidget(m_distribution);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(gap::medium);
    splitter->addWidget(left);
    splitter->addWidget(m_panel);
    if (!splitter->restoreState(QSettings().value("essaysSplitter").toByteArray()))
        splitter->setSizes({6400, 3600});
    connect(splitter, &QSplitter::splitterMoved, this,
            [splitter] { QSettings().setValue("essaysSplitter", splitter->saveState()); });
    auto* layout = new QVBoxLayout;
    layout->setSpacing(12);
    layout->addWidget(m_nextStep);
    layout->addWidget(splitter, 1);
    setContent(layout);

    setUpTable();
    setFocusProxy(m_table);
    connect(m_panel, &EssayPanel::traitChosen, this, &EssaysPage::showDistribution);
}

QLayout* EssaysPage::filterBar()
{
    m_search->setPlaceholderText(tr("Find a student"));
    m_search->setClearButtonEnabled(true);
    m_search->setAcceptDrops(false);
    m_search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    new QShortcut(QKeySequence::Find, this, m_search, [this] { m_search->setFocus(); });
    // In the order of EssayTableModel::Kind.
    m_kind->addItems({tr("All essays"), tr("Flagged"), tr("Marked by you"), tr("Not marked by you"),
                      tr("Not accepted"), tr("Without a score")});
    m_class->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_class->setMaximumWidth(fontMetrics().height() * 11);
    connect(m_search, &QLineEdit::textChanged, this, &EssaysPage::applyFilter);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &EssaysPage::applyFilter);
    connect(m_class, &QComboBox::currentIndexChanged, this, &EssaysPage::applyFilter);

    QPushButton* more = makeButton(tr("More"), "more", {});
    setRole(more, "menu");
    more->setMenu(m_rowMenu);

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_search, 1);
    bar->addWidget(m_kind);
    bar->addWidget(m_class);
    bar->addWidget(more);
    return bar;
}

void EssaysPage::setUpTable()
{
    m_table->setModel(m_model);
    m_table->setItemDelegate(new ScoreDelegate(this));
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->horizontalHeader()->setSortIndicatorClearable(true);
    setRole(m_table->horizontalHeader(), "tight");
    m_table->setSortingEnabled(true);
    m_table->viewport()->installEventFilter(this);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (!index.isValid())
                    return;
                choose(m_model->keys()[index.row()]);
                if (const Trait* trait = m_model->traitAt(index.column()))
                    m_panel->chooseTrait(trait->name);
            });
    connect(m_table->horizontalHeader(), &QHeaderView::sortIndicatorChanged, m_table,
            &QTableView::scrollToTop);
    connect(m_table, &QTableView::activated, this,
            [this] { session().showEssay(m_chosen, PageId::Mark); });
    connect(m_model, &QAbstractItemModel::modelReset, this, &EssaysPage::restoreSelection);
}

void EssaysPage::acceptShown()
{
    const std::vector<qint64> selected = m_rowMenu->selection();
    m_actions->accept(selected.size() > 1 ? selected : m_model->keys());
}

void EssaysPage::refresh()
{
    if (showIfNoEssays("essays"))
        return;
    showContent();
    showSummary();
    showClasses();
    m_model->refresh();
    m_nextStep->showNotice(nextStep(session(), [this] { m_actions->accept(m_model->keys()); }));
    m_panel->showEssay(m_chosen);
    showDistribution();
}

void EssaysPage::showSummary()
{
    int marked = 0;
    std::set<QString> models;
    for (const EssayRow& row : session().essays()) {
        marked += fullyMarked(session().assignment().rubric, row);
        models.insert(row.scores.model);
    }
    models.erase(QString());
    QStringList parts{essayCount(session().essays().size()),
                      tr("%Ln marked by you", nullptr, marked)};
    if (!models.empty())
        parts.append(tr("scorer: %1").arg(QStringList(models.begin(), models.end()).join(", ")));
    setSubtitle(dotted(parts));
}

void EssaysPage::showClasses()
{
    const QStringList classes = classesOf(session());
    m_class->setVisible(classes.size() > 1);
    if (std::exchange(m_classes, classes) == classes)
        return;
    const QVariant chosen = m_class->currentData();
    m_class->clear();
    m_class->addItem(tr("All classes"));
    for (const QString& name : classes)
        m_class->addItem(classTitle(name), name);
    if (chosen.isValid() && classes.size() > 1)
        m_class->setCurrentIndex(std::max(0, m_class->findData(chosen)));
}

void EssaysPage::applyFilter()
{
    EssayTableModel::Filter filter{m_search->text().trimmed(),
                                   EssayTableModel::Kind(m_kind->currentIndex())};
    if (m_class->currentIndex() > 0)
        filter.className = m_class->currentData().toString();
    m_model->setFilter(filter);
    showDistribution();
}

bool EssaysPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        fitColumns();
        // On a short window the table needs the room more.
        m_distribution->setVisible(window()->height() >= 30 * fontMetrics().height());
    }
    return Page::eventFilter(watched, event);
}

/// Gives each column the room for its heading or names, and shares out what is left. Long names
/// are shortened before a column goes out of view.
void EssaysPage::fitColumns()
{
    QHeaderView* header = m_table->horizontalHeader();
    const int line = fontMetrics().height();
    int names = 5 * line;
    for (int row = 0; row < std::min(m_model->rowCount(), 200); ++row)
        names = std::max(names,
                         fontMetrics().horizontalAdvance(m_model->index(row, 0).data().toString()));
    std::vector widths{std::min(names, 9 * line) + 2 * line};
    for (int column = 1; column < header->count(); ++column) {
        const QString heading =
            m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        widths.push_back(
            std::max(header->fontMetrics().size(0, heading).width() + 10, line * 11 / 4));
    }
    widths.back() = std::max(widths.back(), fontMetrics().horizontalAdvance("8,888") + line);
    const int over = std::reduce(widths.begin(), widths.end()) - m_table->viewport()->width();
    widths[0] = std::clamp(widths[0] - over, 7 * line, widths[0]);
    const int spare = std::max(0, -over);
    const int each = std::min(spare / (header->count() + 2), 2 * line);
    for (int column = 1; column < header->count(); ++column)
        header->resizeSection(column, widths[column] + each);
    header->resizeSection(0, widths[0] + spare - each * (header->count() - 1));
}

void EssaysPage::restoreSelection()
{
    fitColumns();
    const std::vector<qint64>& keys = m_model->keys();
    m_legend->setText(
        keys.empty() ? tr("No essay matches. Clear the search, or show all essays.")
                     : tr("Italics: provisional     Outlined: a person's mark     ✓ Accepted"));
    const QModelIndex kept = m_model->indexOf(m_chosen);
    if (keys.empty())
        return choose(0);
    m_table->setAutoScroll(std::exchange(m_reveal, false));
    m_table->setCurrentIndex(kept.isValid() ? kept : m_model->index(0, 0));
    m_table->setAutoScroll(true);
}

void EssaysPage::showEssay(qint64 essay)
{
    if (!m_model->indexOf(essay).isValid()) {
        m_search->clear();
        m_kind->setCurrentIndex(0);
        m_class->setCurrentIndex(0);
    }
    choose(essay);
    const QModelIndex index = m_model->indexOf(essay);
    m_reveal = !index.isValid();
    if (index.isValid()) {
        m_table->setCurrentIndex(index);
        m_table->scrollTo(index);
    }
}

void EssaysPage::choose(qint64 essay)
{
    if (std::exchange(m_chosen, essay) == essay)
        return;
    m_panel->showEssay(essay);
    m_distribution->pickOut(session().find(essay));
}

void EssaysPage::showDistribution()
{
    const Trait* trait = m_panel->trait();
    if (!trait)
        return;
    m_distribution->count(*trait, session().essays(),
                          std::bind_front(&EssayTableModel::passes, m_model));
    m_distribution->pickOut(session().find(m_chosen));
}

} // namespace traitmark
