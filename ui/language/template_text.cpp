#include "ui/language/template_text.h"

#include <QCoreApplication>

namespace traitmark {

namespace {

/// Those of resources/rubrics/index.csv, where Qt Linguist can find them.
[[maybe_unused]] constexpr const char* texts[] = {
    QT_TRANSLATE_NOOP("traitmark::Template", "General essay"),
    QT_TRANSLATE_NOOP("traitmark::Template",
                      "Any essay from about age 11: seven traits, from 1 to 6."),
    QT_TRANSLATE_NOOP("traitmark::Template", "Argument"),
    QT_TRANSLATE_NOOP("traitmark::Template",
                      "Persuasive essays and letters: five traits, on four named levels."),
    QT_TRANSLATE_NOOP("traitmark::Template", "Short response"),
    QT_TRANSLATE_NOOP("traitmark::Template",
                      "A paragraph or two on a question: four traits, on four named levels."),
    QT_TRANSLATE_NOOP("traitmark::Template", "English learners"),
    QT_TRANSLATE_NOOP("traitmark::Template",
                      "Language rather than ideas: seven traits, from 1 to 5 by halves."),
};

} // namespace

QString templateText(const QString& english)
{
    return QCoreApplication::translate("traitmark::Template", english.toUtf8().constData());
}

} // namespace traitmark
