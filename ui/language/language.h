#pragma once

#include <QLocale>
#include <QString>

namespace traitmark {

/// Makes tr() give "en", "ar" or "es" from now on, in Qt's own dialogs too, and mirrors the layout
/// for Arabic. It needs an application, and no other thread at work. What exists keeps its text.
void useLanguage(const QString& code);

/// Uses the language chosen in the Language menu, or else the system's, and its way with numbers
/// and dates.
void applyChosenLanguage(const QLocale& system = QLocale::system());

/// What the Language menu last stored: a code, or nothing for the system's language.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// Each language's code, and its name for itself.
QList<std::pair<QString, QString>> languages();

} // namespace traitmark
