#include "core/library/library.h"

#include "core/domain/folders.h"
#include "core/formats/files.h"
#include "core/methods/model_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>

namespace traitmark {
namespace {

constexpr qsizetype longestName = 60;
constexpr qint64 largestModel = 8000 * limits::megabyte;

const QStringList shippedNames{"starter", "lite"};
/// These have no file: they score from the user's marks alone.
const QStringList untrainedNames{"arabic", "arabic-lite"};

QString fingerprintIn(const QString& reference)
{
    static const QRegularExpression ending("@([0-9a-f]{16})\\z");
    return ending.match(reference).captured(1);
}

bool sameName(const QString& name, const QString& other)
{
    const auto plain = [](const QString& text) {
        return text.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    return plain(name) == plain(other);
}

std::string noteOf(const std::optional<CrossValidated>& figure)
{
    if (!figure)
        return {};
    const QJsonObject note{{"qwk", figure->qwk},
                           {"spread", figure->spread},
                           {"folds", figure->folds},
                           {"byPrompt", figure->byPrompt}};
    return QJsonDocument(note).toJson(QJsonDocument::Compact).toStdString();
}

std::optional<CrossValidated> figureIn(const std::string& text)
{
    const QJsonObject note = QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    if (!note["qwk"].isDouble())
        return std::nullopt;
    return CrossValidated{note["qwk"].toDouble(), note["spread"].toDouble(), note["folds"].toInt(),
                          note["byPrompt"].toBool()};
}

ModelFile readModel(const QString& path)
{
    const QFileInfo file(path);
    ModelCard card = ModelCard::read(file.filesystemFilePath());
    const auto [label, essence] = readOutline(file.filesystemFilePath());
    const QByteArray hash = QCryptographicHash::hash(essence, QCryptographicHash::Sha256);
    return {QString::fromStdString(label.name),
            hash.first(8).toHex(),
            path,
            file.size(),
            std::move(card),
            figureIn(label.note)};
}

ModelFile readShipped(const QString& name)
{
    ModelFile model = readModel(resourcePath("models/" + name + ".tmodel"));
    model.fingerprint.clear();
    return model;
}

void write(const QString& path, const std::string& bytes)
{
    writeAtomically(path, QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
}

void checkOwn(const ModelFile& model)
{
    if (model.ships())
        throw Error(Tr::tr("\"%1\" comes with Traitmark, and cannot be changed.").arg(model.name));
    if (QFileInfo(model.path).dir() != QDir(libraryFolder()))
        throw Error(Tr::tr("%1 is not one of your models: import it first.").arg(model.path));
}

/// The file is read again, since another window may have changed its label.
ModelFile changeLabel(const ModelFile& model, const std::function<void(ModelLabel&)>& change)
{
    checkOwn(model);
    const std::filesystem::path path = QFileInfo(model.path).filesystemFilePath();
    ModelLabel label = readOutline(path).label;
    change(label);
    write(model.path, relabelled(path, label));
    return readModel(model.path);
}

bool isTaken(const QString& name, const Library& library, const QString& own)
{
    return isBuiltInName(name) || std::ranges::any_of(library.models, [&](const ModelFile& model) {
               return model.path != own && sameName(model.name, name);
           });
}

QString freeName(const QString& wanted, const QString& own)
{
    const Library library = listLibrary();
    const QString stem = wanted.simplified().isEmpty() ? "model" : wanted.simplified();
    QString name = stem.left(longestName).trimmed();
    for (int number = 2; isTaken(name, library, own); ++number)
        name = stem.left(longestName - 5).trimmed() + ' ' + QString::number(number);
    return name;
}

} // namespace

QString ModelFile::reference() const
{
    return modelReference(name, fingerprint);
}

QString modelReference(const QString& name, const QString& fingerprint)
{
    return fingerprint.isEmpty() ? name : name + '@' + fingerprint;
}

QString nameInReference(const QString& reference)
{
    return fingerprintIn(reference).isEmpty() ? reference : reference.section('@', 0, -2);
}

bool sameModel(const QString& reference, const QString& other)
{
    const QString fingerprint = fingerprintIn(reference);
    return fingerprint.isEmpty() ? reference == other : fingerprint == fingerprintIn(other);
}

bool isBuiltInName(const QString& name)
{
    return (shippedNames + untrainedNames).contains(name.simplified(), Qt::CaseInsensitive);
}

ModelFile findModel(const QString& model)
{
    if (shippedNames.contains(model))
        return readShipped(model);
    if (QFileInfo(model).isFile())
        return readModel(model);

    const bool exact = !fingerprintIn(model).isEmpty();
    std::optional<ModelFile> found;
    QStringList names;
    for (ModelFile& one : listLibrary().models) {
        names << one.name;
        // The same training may be kept under two names.
        const bool named = sameName(one.name, nameInReference(model));
        if (exact ? sameModel(model, one.reference()) && (named || !found) : named)
            found = std::move(one);
    }
    if (found)
        return std::move(*found);
    if (exact) {
        throw ModelMissing(Tr::tr("The model \"%1\" is not among the models on this computer. "
                                  "Import its file, or choose another model.")
                               .arg(nameInReference(model)));
    }
    throw ModelMissing(Tr::tr("There is no model \"%1\". Give one of %2, or the path of a model "
                              "file.")
                           .arg(model, names.join(", ")));
}

QByteArray bytesOf(const ModelFile& model)
{
    return naming(model.path, [&] { return readBytes(model.path, largestModel); });
}

QString libraryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/traitmark/models";
}

Library listLibrary()
{
    Library library;
    std::ranges::transform(shippedNames, std::back_inserter(library.models), readShipped);
    for (const QFileInfo& file : QDir(libraryFolder()).entryInfoList({"*.tmodel"}, QDir::Files)) {
        try {
            library.models.push_back(readModel(file.filePath()));
        } catch (const std::exception& error) {
            library.problems.push_back({file.fileName(), error.what()});
        }
    }
    std::ranges::sort(library.models.begin() + shippedNames.size(), library.models.end(), {},
                      [](const ModelFile& model) { return model.name.toCaseFolded(); });
    return library;
}

void checkModelName(const QString& name, const QString& own)
{
    if (name.simplified().isEmpty() || name.simplified().size() > longestName)
        throw Error(Tr::tr("A model's name must have from 1 to %1 characters.").arg(longestName));
    if (isTaken(name, listLibrary(), own))
        throw Error(Tr::tr("There is a model named \"%1\" already.").arg(name.simplified()));
}

void checkNewModel(const QString& name)
{
    checkModelName(name);
    if (!QDir().mkpath(libraryFolder()) || !QFileInfo(libraryFolder()).isWritable())
        throw Error(Tr::tr("Cannot write in the folder %1.").arg(libraryFolder()));
}

QString freeModelName(const QString& wanted)
{
    return freeName(wanted, {});
}

ModelFile addModel(const std::string& bytes)
{
    const QDir folder(libraryFolder());
    folder.mkpath(".");
    const QString path = folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".tmodel");
    write(path, bytes);
    ModelFile model = readModel(path);
    const QString name = freeName(model.name, path);
    return name == model.name ? model : renameModel(model, name);
}

ModelFile renameModel(const ModelFile& model, const QString& name)
{
    checkModelName(name, model.path);
    return changeLabel(model,
                       [&](ModelLabel& label) { label.name = name.simplified().toStdString(); });
}

void recordCrossValidation(const ModelFile& model, const CrossValidated& figure)
{
    changeLabel(model, [&](ModelLabel& label) { label.note = noteOf(figure); });
}

void deleteModel(const ModelFile& model)
{
    checkOwn(model);
    if (QFile file(model.path); !file.remove())
        throw Error(Tr::tr("Cannot delete %1: %2").arg(model.path, file.errorString()));
}

void exportModel(const ModelFile& model, const QString& path)
{
    if (QFileInfo(path).suffix() != "tmodel")
        throw Error(Tr::tr("A model file's name must end in .tmodel."));
    writeAtomically(path, bytesOf(model));
}

} // namespace traitmark
