#include "ui/review/review_page.h"

#include "core/workflow/review_queue.h"
#include "ui/essays/essay_panel.h"
#include "ui/essays/score_text.h"
#include "ui/session/essay_name.h"
#include "ui/session/scoring.h"
#include "ui/shared/two_line_delegate.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QListView>
#include <QPushButton>
#include <algorithm>

namespace traitmark {

class QueueModel : public QAbstractListModel {
public:
    QueueModel(Session& session, QObject* parent) : QAbstractListModel(parent), m_session(session)
    {
    }

    const std::vector<ReviewItem>& items() const { return m_items; }

    void refresh()
    {
        auto items = reviewQueue(m_session.assignment().rubric, m_session.essays());
        if (items == m_items)
            return;
        beginResetModel();
        m_items = std::move(items);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_items.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const EssayRow* row =
            index.isValid() ? m_session.find(m_items[index.row()].essay) : nullptr;
        if (row && role == Qt::DisplayRole)
            return essayName(*row);
        if (row && role == Qt::ToolTipRole)
            return plainTip(cautions(*row).join(u'\n'));
        if (!row || role != TwoLineDelegate::SecondLineRole)
            return {};
        if (m_items[index.row()].cause == ReviewItem::Cause::Uncertain)
            return ReviewPage::tr("Its scores are among the least certain.");
        return cautions(*row).join(' ');
    }

private:
    Session& m_session;
    std::vector<ReviewItem> m_items;
};

ReviewPage::ReviewPage(Session& session)
    : Page(session, tr("Review")), m_model(new QueueModel(session, this)),
      m_list(named(new QListView, "queue", tr("Essays to read"))), m_panel(new EssayPanel(session)),
      m_accept(makeButton(
          tr("Accept its scores"), "acceptReviewed", [this] { acceptCurrent(); },
          ButtonStyle::Primary))
{
    addToHeader(makeButton(tr("Take off the list"), "dismiss",
                           [this, &session] { session.setReviewed(m_current, true); }));
    addToHeader(makeButton(tr("Mark it myself"), "markReviewed",
                           [this, &session] { session.showEssay(m_current, PageId::Mark); }));
    addToHeader(m_accept);
    m_panel->hideActions();
    m_list->setModel(m_model);
    m_list->setItemDelegate(new TwoLineDelegate(this));
    m_list->setUniformItemSizes(true);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ReviewPage::showCurrent);
    connect(m_list, &QListView::activated, this,
            [this, &session] { session.showEssay(m_current, PageId::Mark); });

    auto* layout = new QHBoxLayout;
    layout->setSpacing(gap::medium);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_panel, 2);
    setContent(layout);
    setFocusProxy(m_list);
}

void ReviewPage::refresh()
{
    if (showIfNoEssays("review"))
        return;
    const int rowBefore = m_list->currentIndex().row();
    m_model->refresh();
    const auto& items = m_model->items();
    if (items.empty()) {
        setSubtitle({});
        return showEmpty({"done", tr("Nothing is waiting for you"),
                          tr("Essays appear here when they are flagged, or when their scores are "
                             "among the least certain."),
                          tr("Go to the class"), [this] { session().showPage(PageId::Essays); }});
    }
    showContent();
    setSubtitle(tr("%Ln essay(s) to read yourself. A flag is a reason to look, not a verdict.",
                   nullptr, int(items.size())));
    const auto kept = std::ranges::find(items, m_current, &ReviewItem::essay);
    const int row = kept != items.end() ? static_cast<int>(kept - items.begin())
                                        : std::clamp(rowBefore, 0, m_model->rowCount() - 1);
    m_list->setCurrentIndex(m_model->index(row));
    showCurrent();
}

void ReviewPage::showCurrent()
{
    if (!m_list->currentIndex().isValid())
        return;
    m_current = m_model->items()[m_list->currentIndex().row()].essay;
    m_panel->showEssay(m_current);
    const EssayRow* row = session().find(m_current);
    m_accept->setEnabled(row && awaitsAcceptance(session().assignment().rubric, *row));
}

void ReviewPage::acceptCurrent()
{
    if (!session().scoring().checkStored())
        return;
    session().undoStack().beginMacro(tr("accepting scores"));
    session().accept({m_current});
    session().setReviewed(m_current, true);
    session().undoStack().endMacro();
}

} // namespace traitmark
