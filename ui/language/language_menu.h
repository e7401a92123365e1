#pragma once

class QMenu;

namespace traitmark {

class Session;

/// What QApplication::exec() returns when the window has closed to open in another language.
constexpr int languageChanged = 100;

/// Adds the Language menu to one of the main window's menus.
void addLanguageMenu(QMenu* menu, Session& session);

} // namespace traitmark
