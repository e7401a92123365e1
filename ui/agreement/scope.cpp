#include "ui/agreement/scope.h"

#include "ui/session/session.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/dotted.h"
#include "ui/shared/essay_view.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace traitmark {
namespace {

/// A line for each trait, with every score that the essay has for it.
QString scoresText(const Evidence& evidence, std::size_t essay)
{
    QStringList lines;
    for (const TraitEvidence& trait : evidence.traits) {
        QStringList scores;
        for (const GivenScore& score : trait.scores[essay]) {
            scores << QString("%1 (%2)").arg(numberText(score.level),
                                             evidence.sources[score.rater].label());
        }
        if (!scores.isEmpty())
            lines << Scope::tr("%1: %2").arg(traitTitle(trait.name), dotted(scores));
    }
    return lines.join('\n');
}

} // namespace

QComboBox* makeChoice(const char* name, const QString& accessibleName,
                      const std::function<void()>& chosen)
{
    auto* choice = named(new QComboBox, name, accessibleName);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setMinimumWidth(choice->fontMetrics().height() * 5);
    choice->setMaximumWidth(choice->fontMetrics().height() * 16);
    QObject::connect(choice, &QComboBox::activated, choice, chosen);
    return choice;
}

void setChoices(QComboBox* choice, const QStringList& items)
{
    QStringList present;
    for (int i = 0; i < choice->count(); ++i)
        present << choice->itemText(i);
    if (present == items)
        return;
    const qsizetype kept = items.indexOf(choice->currentText());
    choice->clear();
    choice->addItems(items);
    choice->setCurrentIndex(static_cast<int>(std::max<qsizetype>(kept, 0)));
}

Scope::Scope(const Session& session, std::function<void()> chosen)
    : m_session(session), m_chosen(std::move(chosen))
{
    named(this, "scope", tr("Essays to include"));
    addItems({tr("This assignment"), tr("All assignments"), tr("Some assignments…")});
    connect(this, &QComboBox::activated, this,
            [this](int item) { item == Some ? askForSome() : choose(static_cast<Kind>(item)); });
}

std::vector<qint64> Scope::assignments()
{
    setVisible(m_session.assignments().size() > 1);
    std::vector<qint64> keys;
    for (const Assignment& assignment : m_session.assignments()) {
        if (m_kind == All || (m_kind == Some && m_some.contains(assignment.key)))
            keys.push_back(assignment.key);
    }
    return keys.empty() ? std::vector{m_session.assignment().key} : keys;
}

void Scope::choose(Kind kind)
{
    m_kind = kind;
    setCurrentIndex(kind);
    m_chosen();
}

void Scope::askForSome()
{
    auto* dialog = new Dialog(window(), tr("Choose the assignments"), tr("Include these"));
    auto* list = named(new QListWidget, "assignmentList", tr("Assignments"));
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    const std::vector<qint64> present = assignments();
    for (const Assignment& assignment : m_session.assignments()) {
        auto* item = new QListWidgetItem(assignment.title, list);
        item->setData(Qt::UserRole, assignment.key);
        item->setSelected(std::ranges::contains(present, assignment.key));
    }
    dialog->body()->addWidget(
        makeLabel(tr("Hold Ctrl to add one, or Shift to add a run of them."), TextStyle::Muted));
    dialog->body()->addWidget(list);
    list->setMinimumHeight(fontMetrics().height() * 16);
    list->setFocus();
    connect(list, &QListWidget::itemSelectionChanged, dialog,
            [=] { dialog->acceptButton()->setDisabled(list->selectedItems().isEmpty()); });
    connect(dialog, &QDialog::rejected, this, [this] { setCurrentIndex(m_kind); });
    connect(dialog, &QDialog::accepted, this, [this, list] {
        m_some.clear();
        for (const QListWidgetItem* item : list->selectedItems())
            m_some.insert(item->data(Qt::UserRole).toLongLong());
        choose(Some);
    });
    dialog->open();
}

void openEssay(QWidget* page, Session& session, std::span<const qint64> assignments,
               const Evidence& evidence, std::size_t essay)
{
    const StudiedEssay& studied = evidence.essays[essay];
    const auto show = [&session, key = studied.key] { session.showEssay(key); };
    const qint64 assignment = assignments[studied.prompt];
    if (assignment == session.assignment().key)
        return show();
    auto* dialog = new Dialog(page, studied.id);
    auto* text = new EssayView;
    dialog->body()->addWidget(
        makeLabel(evidence.prompts[static_cast<qsizetype>(studied.prompt)], TextStyle::Strong));
    dialog->body()->addWidget(makeLabel(scoresText(evidence, essay), TextStyle::Muted));
    dialog->body()->addWidget(text, 1);
    dialog->addChoice(Scope::tr("Open its assignment"), "openAssignment", [=, &session] {
        session.openAssignment([assignment](ProjectThread&) { return assignment; }, show);
    });
    session.readText(text, studied.key, [text](const QString& words) { text->setEssay(words); });
    dialog->resize(760, 620);
    dialog->open();
}

} // namespace traitmark
