#include "ui/shared/dotted.h"

#include "core/domain/error.h"

namespace traitmark {

QString dotted(const QStringList& parts)
{
    QString text;
    for (const QString& part : parts) {
        //: Two things side by side. In Arabic a dot would look like a zero.
        text = text.isEmpty() || part.isEmpty() ? text + part : Tr::tr("%1 · %2").arg(text, part);
    }
    return text;
}

} // namespace traitmark
