#include "ui/shared/level_text.h"

#include "ui/shared/direction.h"
#include "ui/shared/dotted.h"
#include "ui/shared/widgets.h"

namespace traitmark {

namespace {

LevelText textOf(const Trait& trait, double level)
{
    const auto found = trait.levels.find(level);
    return found == trait.levels.end() ? LevelText() : found->second;
}

} // namespace

QString traitTitle(const QString& name)
{
    return name.left(1).toUpper() + name.mid(1);
}

QString levelText(const Trait& trait, double level)
{
    return dotted({numberText(level), embedded(textOf(trait, level).name)});
}

QString levelDescription(const Trait& trait, double level)
{
    return textOf(trait, level).description;
}

} // namespace traitmark
