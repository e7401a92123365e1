#include "core/training/training.h"

#include "core/domain/error.h"
#include "core/domain/folders.h"
#include "core/formats/files.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QMap>

namespace traitmark {
namespace {

/// Names a run by all that its result depends on.
QString fingerprint(const ModelCard& card, const Dataset& dataset, const Split& split)
{
    QByteArray bytes = QByteArray::fromStdString(card.toJson());
    QDataStream stream(&bytes, QIODevice::Append);
    for (const Prompt& prompt : dataset.prompts) {
        stream << prompt.digest.c_str();
        for (const auto& [trait, scale] : prompt.scales)
            stream << trait << QList(scale.levels().begin(), scale.levels().end());
    }
    for (const Selection& selection : {split.train, split.dev}) {
        stream << quint64{selection.size()};
        for (const std::size_t index : selection) {
            const RatedEssay& essay = dataset.essays[index];
            stream << quint64{essay.input.digest} << essay.prompt << QMap(essay.ratings);
        }
    }
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().first(32);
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
    QStringList rubrics;
    for (const RatedAssignment& one : rated)
        rubrics << one.assignment.rubric.name;
    if (rubrics.removeDuplicates() > 0) {
        return {readRecipe("starter"),
                Tr::tr("Several prompts are rated by one rubric, so the method is MAPLE: it trains "
                       "in minutes, and scores new prompts too.")};
    }
    return {readRecipe("mlpas"),
            Tr::tr("No rubric is rated on more than one prompt, so the method is MLPAS: it tunes "
                   "the encoder to the prompts at hand, and scores only those.")};
}

Model trainModel(const Corpus& corpus, const Preparer& preparer, const Split& split,
                 const TrainingListener& listener)
{
    const QDir folder(cacheFolder() + "/checkpoints");
    const QFileInfo checkpoint(folder, fingerprint(preparer.card(), corpus.dataset, split));
    const auto save = [&](const std::string& bytes) {
        folder.mkpath(".", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        writeAtomically(checkpoint.filePath(),
                        QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    };
    Model model =
        Model::train(preparer.card(), preparer.backbone(), corpus.dataset, split,
                     {listener.progress, listener.onPoint, checkpoint.filesystemFilePath(), save},
                     qEnvironmentVariable("TRAITMARK_DEVICE", "cpu").toStdString());
    QFile::remove(checkpoint.filePath());
    return model;
}

} // namespace traitmark
