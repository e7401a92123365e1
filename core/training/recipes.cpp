#include "core/training/recipes.h"

#include "core/domain/error.h"
#include "core/domain/folders.h"
#include "core/formats/files.h"
#include "core/text/essay_language.h"

#include <QDir>

namespace traitmark {
namespace {

constexpr std::size_t fewEssays = 1000;

bool mostlyArabic(const std::vector<RatedAssignment>& rated)
{
    std::ptrdiff_t lead = 0;
    for (const RatedAssignment& one : rated) {
        for (const Essay& essay : one.essays)
            lead += languageOf(essay.text) == EssayLanguage::Arabic ? 1 : -1;
    }
    return lead > 0;
}

} // namespace

QStringList recipeNames()
{
    QStringList names;
    for (const QFileInfo& file : QDir(resourcePath("recipes")).entryInfoList({"*.json"}))
        names << file.completeBaseName();
    return names;
}

Recipe readRecipe(const QString& nameOrPath)
{
    const QString path = recipeNames().contains(nameOrPath)
                             ? resourcePath("recipes/" + nameOrPath + ".json")
                             : nameOrPath;
    if (!QFileInfo::exists(path)) {
        throw Error(Tr::tr("There is no recipe \"%1\". Give one of %2, or a JSON file.")
                        .arg(path, recipeNames().join(", ")));
    }
    try {
        return Recipe().with(decodeText(readBytes(path, limits::megabyte)).text.toStdString());
    } catch (const std::runtime_error& error) {
        throw Error(path + ": " + error.what());
    }
}

RecipeChoice chooseRecipe(const std::vector<RatedAssignment>& rated)
{
    const bool arabic = mostlyArabic(rated);
    const Recipe maple = readRecipe(arabic ? "arabic" : "starter");
    QStringList rubrics;
    for (const RatedAssignment& one : rated)
        rubrics << one.assignment.rubric.name;
    RecipeChoice choice{maple, Tr::tr("Several prompts are rated by one rubric, so the method is "
                                      "MAPLE: it trains in minutes, and scores new prompts too.")};
    if (rubrics.removeDuplicates() == 0) {
        choice = {readRecipe("mlpas"),
                  Tr::tr("No rubric is rated on more than one prompt, so the method is MLPAS: it "
                         "tunes the encoder to the prompts at hand, and scores only those.")};
        choice.recipe.calibrate = true;
    }
    if (arabic) {
        choice.recipe.language = maple.language;
        choice.recipe.backbone = maple.backbone;
        choice.recipe.layers = maple.layers;
        choice.reason += ' ' + Tr::tr("Most of the essays are Arabic, so the model is too.");
    }
    std::size_t essays = 0;
    for (const RatedAssignment& one : rated)
        essays += one.essays.size();
    if (essays < fewEssays) {
        choice.reason += ' ' + Tr::tr("With so few essays, the default model may do as well: it "
                                      "fits itself to your ratings without training.");
    }
    return choice;
}

QString recipeSummary(const Recipe& recipe)
{
    if (recipe.backbone.empty())
        return Tr::tr("MAPLE on the features alone: the quickest, and it needs no download.");
    const QString backbone = QString::fromStdString(recipe.backbone);
    if (recipe.isMlpas())
        return Tr::tr("MLPAS: it tunes all of %1 to the prompts at hand.").arg(backbone);
    return (recipe.tunesEncoder()
                ? Tr::tr("MAPLE: it tunes the top of %1, and scores new prompts too.")
                : Tr::tr("MAPLE: it reads with %1, and scores new prompts too."))
        .arg(backbone);
}

bool takesPrompts(const Recipe& recipe)
{
    return recipe.isMlpas() && !recipe.unseenPrompts;
}

RecipeChoice chooseAddition(const ModelCard& base)
{
    const QString name = QString::fromStdString(base.name);
    if (!takesPrompts(base.recipe))
        throw Error(Tr::tr("The model %1 scores any prompt as it is.").arg(name));
    RecipeChoice choice{base.recipe,
                        Tr::tr("Only what is each new prompt's own is trained. The prompts that "
                               "\"%1\" knows already are scored as before.")
                            .arg(name)};
    choice.recipe.rate = 1e-3;
    return choice;
}

QStringList additionSettings()
{
    return {"seed", "epochs", "patience", "batch", "rate"};
}

} // namespace traitmark
