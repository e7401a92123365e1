#include "ui/agreement/scope.h"

#include "core/domain/error.h"
#include "ui/session/session.h"
#include "ui/shared/widgets.h"

namespace traitmark {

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
    const qsizetype kept = items.indexOf(choice->currentText());
    choice->clear();
    choice->addItems(items);
    choice->setCurrentIndex(static_cast<int>(std::max<qsizetype>(kept, 0)));
}

QComboBox* makeScope(const std::function<void()>& chosen)
{
    QComboBox* scope = makeChoice("scope", Tr::tr("Essays to include"), chosen);
    scope->addItems({Tr::tr("This assignment"), Tr::tr("All assignments")});
    return scope;
}

std::vector<qint64> assignmentsIn(QComboBox* scope, const Session& session)
{
    scope->setVisible(session.assignments().size() > 1);
    std::vector<qint64> keys;
    for (const Assignment& assignment : session.assignments()) {
        if (scope->currentIndex() == 1 || assignment.key == session.assignment().key)
            keys.push_back(assignment.key);
    }
    return keys;
}

void openEssay(Session& session, std::span<const qint64> assignments, const StudiedEssay& essay)
{
    const auto show = [&session, key = essay.key] { session.showEssay(key); };
    const qint64 assignment = assignments[essay.prompt];
    if (assignment == session.assignment().key)
        show();
    else
        session.openAssignment([assignment](ProjectThread&) { return assignment; }, show);
}

} // namespace traitmark
