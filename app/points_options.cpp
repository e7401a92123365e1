#include "app/points_options.h"

#include "core/formats/numbers.h"
#include "core/handback/points.h"

namespace traitmark {
namespace {

double numberOf(const QString& option, const QString& text)
{
    const auto number = parseNumber(text);
    if (!number || *number < 0)
        throw Error(Tr::tr("--%1 needs a number of 0 or more, and got \"%2\".").arg(option, text));
    return *number;
}

Spread spreadNamed(const QString& name)
{
    if (name != "levels" && name != "half")
        throw Error(Tr::tr("--points takes levels or half, and not \"%1\".").arg(name));
    return name == "half" ? Spread::FromHalf : Spread::AsLevels;
}

} // namespace

void declarePoints(QCommandLineParser& parser)
{
    parser.addOptions(
        {{"points",
          Tr::tr("Confirm what levels earn: \"levels\" (each its number) or \"half\" (the lowest "
                 "earns half)."),
          "RULE"},
         {"weight", Tr::tr("How much a trait counts; 0 leaves it out. It may repeat."), "TRAIT=N"},
         {"out-of", Tr::tr("What full marks are worth, unless a gradebook says."), "N"}});
}

void settlePoints(const QCommandLineParser& parser, Project& project, const Assignment& assignment)
{
    const Rubric& rubric = assignment.rubric;
    const PointsTable stored = loadPoints(project, assignment.key, rubric);
    if (!stored.confirmed && !parser.isSet("points"))
        throw Error(Tr::tr("Say first how levels become a grade: with --points levels or --points "
                           "half, or on the window's Hand back page."));
    PointsTable table = stored;
    table.confirmed = true;
    for (std::size_t i = 0; parser.isSet("points") && i < rubric.traits.size(); ++i)
        table.traits[i].points =
            pointsOf(rubric.traits[i].scale, spreadNamed(parser.value("points")));
    for (const QString& weight : parser.values("weight")) {
        const Trait* trait = rubric.find(weight.section(u'=', 0, -2).trimmed());
        if (!trait || !weight.contains(u'='))
            throw Error(Tr::tr("--weight needs one of the rubric's traits, as in \"%1=2\", and "
                               "got \"%2\".")
                            .arg(rubric.traits.front().name, weight));
        table.traits[trait - rubric.traits.data()].weight =
            numberOf("weight", weight.section(u'=', -1));
    }
    if (parser.isSet("out-of"))
        table.possible = numberOf("out-of", parser.value("out-of"));
    if (table != stored)
        confirmPoints(project, assignment.key, rubric, table);
}

} // namespace traitmark
