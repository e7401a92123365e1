#include "core/domain/in_english.h"

#include "core/domain/error.h"
#include "core/domain/replace_matches.h"

#include <QStringList>

namespace traitmark {

QString translated(const QString& sentence)
{
    static const QRegularExpression argument(R"((?<=“).*(?=”)|(\d+))");
    static const QRegularExpression place(R"(%L?(\d))");
    QStringList arguments;
    const QString source = replaceMatches(sentence, argument, [&](const auto& match) {
        const QString text = match.captured();
        arguments.append(match.hasCaptured(1) ? QLocale().toString(text.toLongLong()) : text);
        return '%' + QString::number(arguments.size());
    });
    const QString translation = Tr::tr(source.toUtf8().constData());
    if (translation == source)
        return sentence;
    return replaceMatches(translation, place, [&](const auto& match) {
        return arguments.value(match.captured(1).toInt() - 1);
    });
}

} // namespace traitmark
