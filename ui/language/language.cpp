#include "ui/language/language.h"

#include "core/domain/folders.h"
#include "core/domain/phrase.h"
#include "ui/language/translator.h"

#include <QCoreApplication>
#include <QSettings>

namespace traitmark {

namespace {

/// The first of these, such as "es-MX", that Traitmark has.
QString firstKnown(const QStringList& wanted)
{
    for (const QString& tag : wanted) {
        for (const auto& [code, name] : languages()) {
            if (tag.section('-', 0, 0) == code)
                return code;
        }
    }
    return "en";
}

std::string translatePhrase(const char* english)
{
    return QCoreApplication::translate("traitmark::Phrase", english)
        .replace("%L", "%")
        .toStdString();
}

} // namespace

void useLanguage(const QString& code)
{
    qDeleteAll(qApp->findChildren<QTranslator*>("language"));
    const auto install = [&](QTranslator* translator, const QString& catalogue) {
        translator->setObjectName("language");
        // English has no files, and what fails to load stays English.
        std::ignore = translator->load(resourcePath("translations/" + catalogue + code + ".qm"));
        QCoreApplication::installTranslator(translator);
    };
    // The last is asked first. Qt's own file also tells it which way to lay windows out.
    install(new QTranslator(qApp), "qtbase_");
    install(new Translator(qApp), "traitmark_");
    Phrase::setTranslator(translatePhrase);
}

void applyChosenLanguage(const QLocale& system)
{
    const QString chosen = chosenLanguage();
    const QString code = firstKnown(QStringList(chosen) + system.uiLanguages());
    const QLocale::Language language = QLocale::codeToLanguage(code);
    // Someone who gets English for want of their own language keeps their own numbers and dates.
    const bool asSystem = language == system.language() || (code == "en" && chosen.isEmpty());
    QLocale::setDefault(asSystem ? system : QLocale(language, system.territory()));
    useLanguage(code);
}

QString chosenLanguage()
{
    return QSettings().value("language").toString();
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue("language", code);
}

QList<std::pair<QString, QString>> languages()
{
    return {{"en", "English"}, {"ar", "العربية"}, {"es", "Español"}};
}

} // namespace traitmark
