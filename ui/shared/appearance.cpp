#include "ui/shared/appearance.h"

#include "core/domain/error.h"
#include "ui/shared/theme.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QMenu>
#include <QSettings>
#include <QStyleHints>
#include <algorithm>

namespace traitmark {

namespace {

Qt::ColorScheme chosenScheme()
{
    return Qt::ColorScheme(QSettings().value("colourScheme").toInt());
}

int textPercent()
{
    return std::clamp(QSettings().value("textPercent", 100).toInt(), 80, 200);
}

void choose(const char* setting, int value)
{
    QSettings().setValue(setting, value);
    applyAppearance();
}

} // namespace

void applyAppearance()
{
    applyTheme(chosenScheme(), textPercent() / 100.0);
}

void addAppearanceActions(QMenu* menu)
{
    QAction* larger = menu->addAction(Tr::tr("&Larger text"), menu,
                                      [] { choose("textPercent", textPercent() + 10); });
    larger->setObjectName("largerText");
    larger->setShortcuts({QKeySequence(Qt::CTRL | Qt::Key_Plus), Qt::CTRL | Qt::Key_Equal});
    menu->addAction(Tr::tr("&Smaller text"), QKeySequence::ZoomOut, menu,
                    [] { choose("textPercent", textPercent() - 10); });
    menu->addAction(Tr::tr("&Usual text size"), Qt::CTRL | Qt::Key_0, menu,
                    [] { choose("textPercent", 100); });

    QMenu* schemes = menu->addMenu(Tr::tr("&Colours"));
    auto* group = new QActionGroup(schemes);
    const auto add = [&](const QString& text, const char* name, Qt::ColorScheme scheme) {
        QAction* action =
            schemes->addAction(text, menu, [scheme] { choose("colourScheme", int(scheme)); });
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(scheme == chosenScheme());
        group->addAction(action);
    };
    add(Tr::tr("As the &system"), "systemColours", Qt::ColorScheme::Unknown);
    add(Tr::tr("&Light"), "lightColours", Qt::ColorScheme::Light);
    add(Tr::tr("&Dark"), "darkColours", Qt::ColorScheme::Dark);
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, menu,
                     applyAppearance, Qt::QueuedConnection);
}

} // namespace traitmark
