#include "ui/language/language_menu.h"

#include "core/domain/error.h"
#include "ui/language/language.h"
#include "ui/session/session.h"

#include <QActionGroup>
#include <QMenu>

namespace traitmark {

namespace {

void change(const QString& code, QWidget* window, Session& session)
{
    if (code == chosenLanguage())
        return;
    chooseLanguage(code);
    // Closing the window would cancel the work that is under way.
    if (!session.activity().busy() && window->close()) {
        QCoreApplication::exit(languageChanged);
    } else {
        session.activity().tell(
            {Tone::Info, Tr::tr("The language changes the next time that you start Traitmark.")});
    }
}

} // namespace

void addLanguageMenu(QMenu* menu, Session& session)
{
    //: Keep the English word too, for someone who has chosen a language that they cannot read.
    QMenu* choices = menu->addMenu(Tr::tr("Lan&guage"));
    auto* group = new QActionGroup(choices);
    const auto add = [&](const QString& code, const QString& name) {
        QAction* action = choices->addAction(name, menu, [code, menu, &session] {
            change(code, menu->parentWidget()->window(), session);
        });
        action->setObjectName("language " + code);
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
        group->addAction(action);
    };
    add({}, Tr::tr("As the &system"));
    for (const auto& [code, name] : languages())
        add(code, name);
}

} // namespace traitmark
