#pragma once

#include "ui/session/session.h"
#include "ui/shared/empty_state.h"

#include <QWidget>

class QLabel;
class QStackedLayout;

namespace traitmark {

/// One page of the side bar: a title, a line about its state, buttons, and either its content or
/// an empty state. It is made when first shown and lives as long as one assignment is open.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Brings an essay into view, on a page that Session::showEssay() can name.
    virtual void showEssay(qint64 essay);

protected:
    Page(Session& session, const QString& title);

    Session& session() const { return m_session; }

    /// Shows the session's present state. It is called when the page first appears and after the
    /// session or its scoring has changed: once for many changes, and never while hidden.
    virtual void refresh() = 0;
    /// Asks for another refresh().
    void invalidate();

    void setSubtitle(const QString& text);
    /// Adds to the right of the title; hidden along with the content.
    void addToHeader(QWidget* widget);
    /// To be called once.
    void setContent(QLayout* layout);
    void showContent();
    void showEmpty(const EmptyState::Content& content);
    /// Offers to add essays, if the assignment has none, and says whether it did.
    bool showIfNoEssays(const QString& icon);

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refreshIfStale();

    Session& m_session;
    QLabel* m_subtitle;
    QWidget* m_actions;
    QStackedLayout* m_stack;
    EmptyState* m_empty;
    QWidget* m_content;
    bool m_stale = true;
};

} // namespace traitmark
