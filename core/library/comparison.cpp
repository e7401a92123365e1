#include "core/library/comparison.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

namespace traitmark {
namespace {

constexpr qsizetype titlesShown = 8;

QString backboneOf(const ModelFile& model)
{
    const std::string& backbone = model.card.recipe.backbone;
    return backbone.empty() ? Tr::tr("None: the features alone") : QString::fromStdString(backbone);
}

QString traitsOf(const ModelFile& model)
{
    QStringList names;
    for (const LearnedTrait& trait : model.card.traits)
        names << QString::fromStdString(trait.name);
    names.removeDuplicates();
    return QLocale().createSeparatedList(names);
}

QString promptsOf(const ModelFile& model)
{
    QStringList titles;
    for (const LearnedPrompt& prompt : model.card.prompts)
        titles << QString::fromStdString(prompt.title);
    return titles.size() > titlesShown ? QLocale().toString(titles.size())
                                       : QLocale().createSeparatedList(titles);
}

QString reachOf(const ModelFile& model)
{
    const Recipe& recipe = model.card.recipe;
    return recipe.isMlpas() && !recipe.unseenPrompts ? Tr::tr("Only its own prompts")
                                                     : Tr::tr("Any prompt");
}

QString essaysOf(const ModelFile& model)
{
    return Tr::tr("%L1, and %L2 for dev").arg(model.card.trainingEssays).arg(model.card.devEssays);
}

QString crossValidationOf(const ModelFile& model)
{
    if (!model.crossValidated)
        return model.ships() ? Tr::tr("See the manual") : Tr::tr("Not measured");
    const auto& [qwk, spread, folds, byPrompt] = *model.crossValidated;
    return (byPrompt ? Tr::tr("%1 (sd %2), in %Ln fold(s) of unseen prompts", nullptr, folds)
                     : Tr::tr("%1 (sd %2), in %Ln fold(s) of unseen essays", nullptr, folds))
        .arg(qwkText(qwk), qwkText(spread));
}

QString sizeOf(const ModelFile& model)
{
    return QLocale().formattedDataSize(model.bytes, 1, QLocale::DataSizeSIFormat);
}

/// Empty for a setting that the model's method does not have.
QString settingOf(const ModelFile& model, const Setting& setting)
{
    const Recipe& recipe = model.card.recipe;
    if (!setting.method.empty() && setting.method != recipe.method)
        return {};
    const QJsonValue value = QJsonDocument::fromJson(
        QByteArray::fromStdString(recipe.toJson()))[QString::fromStdString(setting.name)];
    if (value.isObject())
        return QLocale().createSeparatedList(value.toObject().keys());
    return value.isDouble()
               ? QLocale().toString(value.toDouble(), 'f', QLocale::FloatingPointShortest)
               : value.toVariant().toString();
}

} // namespace

std::vector<ComparisonRow> compareModels(std::span<const ModelFile> models)
{
    std::vector<ComparisonRow> rows;
    const auto add = [&](const QString& fact, const std::function<QString(const ModelFile&)>& of) {
        std::ranges::transform(models, std::back_inserter(rows.emplace_back(fact).values), of);
    };
    add(Tr::tr("Method"), [](const ModelFile& model) { return methodName(model.card.recipe); });
    add(Tr::tr("Backbone"), backboneOf);
    add(Tr::tr("Prompts learned from"), promptsOf);
    add(Tr::tr("Essays learned from"), essaysOf);
    add(Tr::tr("Dev QWK"), [](const ModelFile& model) { return qwkText(model.card.devAgreement); });
    add(Tr::tr("Cross-validated QWK"), crossValidationOf);
    add(Tr::tr("Can score"), reachOf);
    add(Tr::tr("Traits"), traitsOf);
    add(Tr::tr("File size"), sizeOf);
    add(Tr::tr("Fingerprint"), [](const ModelFile& model) {
        return model.ships() ? Tr::tr("Comes with Traitmark") : model.fingerprint;
    });
    for (const Setting& setting : recipeSettings()) {
        if (setting.name == "method" || setting.name == "backbone")
            continue;
        add(QString::fromStdString(setting.name),
            [&](const ModelFile& model) { return settingOf(model, setting); });
        const QStringList& values = rows.back().values;
        if (values.count(models.size() > 1 ? values.first() : QString()) == values.size())
            rows.pop_back();
    }
    return rows;
}

QString methodName(const Recipe& recipe)
{
    return QString::fromStdString(recipe.method).toUpper();
}

QString qwkText(double qwk)
{
    return QLocale().toString(qwk, 'f', 3);
}

QString devCaveat()
{
    return Tr::tr("Dev QWK is no figure to report, since the dev essays chose and calibrated the "
                  "model: cross-validate for that. Compare only figures from the same essays.");
}

} // namespace traitmark
