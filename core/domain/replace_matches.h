#pragma once

#include <QRegularExpression>
#include <QString>

namespace traitmark {

/// `text` with what `replace` gives for each match in that match's place, in one pass.
template <class Replace>
QString replaceMatches(const QString& text, const QRegularExpression& pattern, Replace replace)
{
    QString result;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.sliced(from, match.capturedStart() - from) + replace(match);
        from = match.capturedEnd();
    }
    return result + text.sliced(from);
}

} // namespace traitmark
