#include "ui/marking/typed_level.h"

namespace traitmark {

TypedLevel readTypedLevel(const Scale& scale, QString typed)
{
    typed.replace(',', '.');
    if (typed.startsWith('.'))
        typed.prepend('0');
    TypedLevel result;
    for (const double level : scale.levels()) {
        const QString spelt = QString::number(level);
        if (spelt == typed || (!spelt.contains('.') && spelt + ".0" == typed))
            result.level = level;
        else if (spelt.startsWith(typed))
            result.open = true;
    }
    return result;
}

} // namespace traitmark
