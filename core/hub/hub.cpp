#include "core/hub/hub.h"

#include "core/hub/checksum.h"
#include "core/hub/download.h"
#include "core/hub/places.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <algorithm>

namespace traitmark {
namespace {

bool holds(const QDir& folder, const QString& file, const QString& checksum)
{
    return folder.exists(file) &&
           (checksum.isEmpty() || checksumOf(folder.filePath(file)) == checksum);
}

bool holdsAll(const QDir& folder, const Checksums& files)
{
    return std::ranges::all_of(files,
                               [&](const auto& f) { return holds(folder, f.first, f.second); });
}

void checkChosenFolder(const QDir& folder, const Checksums& files)
{
    for (const auto& [file, checksum] : files) {
        if (!folder.exists(file))
            throw Error(Tr::tr("The backbone folder %1 has no %2.").arg(folder.path(), file));
        if (!holds(folder, file, checksum))
            throw Error(Tr::tr("%1 is not the file that the model was trained with: its checksum "
                               "is not %2.")
                            .arg(folder.filePath(file), checksum));
    }
}

void downloadInto(const QDir& folder, const QString& name, const Checksums& files,
                  const Progress& progress)
{
    if (QStringList{"1", "true", "yes", "on"}.contains(setting("HF_HUB_OFFLINE", {}).toLower()))
        throw BackboneUnavailable(Tr::tr("The backbone %1 is not on this computer, and "
                                         "HF_HUB_OFFLINE forbids downloading it. Unset that and "
                                         "try again, or install it from a folder: see traitmark "
                                         "backbone --help.")
                                      .arg(name));
    // Another window or command may be downloading the same files.
    folder.mkpath(".");
    QLockFile lock(folder.filePath("download.lock"));
    lock.setStaleLockTime(0);
    while (!lock.tryLock(100) && lock.error() == QLockFile::LockFailedError)
        progress.check();

    QString endpoint = setting("HF_ENDPOINT", "https://huggingface.co");
    if (endpoint.endsWith(u'/'))
        endpoint.chop(1);
    for (const auto& [file, checksum] : files) {
        const QString url = QString("%1/%2/resolve/main/%3").arg(endpoint, name, file);
        try {
            if (!holds(folder, file, checksum))
                download(QUrl(url), folder.filePath(file), checksum, progress);
        } catch (const Error& cause) {
            throw BackboneUnavailable(
                Tr::tr("%1 of the backbone %2 could not be downloaded: %3. Check the connection "
                       "and try again, or install it from a folder: see traitmark backbone --help.")
                    .arg(file, name, QString::fromUtf8(cause.what())));
        }
    }
}

QStringList vocabularyFiles(const QString& configPath)
{
    QFile config(configPath);
    const QByteArray text = config.open(QFile::ReadOnly) ? config.readAll() : QByteArray();
    const QString type = QJsonDocument::fromJson(text).object().value("model_type").toString();
    if (type == "roberta" || type == "bart")
        return {"vocab.json", "merges.txt"};
    if (type == "t5")
        return {"spiece.model"};
    if (type == "xlm-roberta")
        return {"sentencepiece.bpe.model"};
    if (type == "bert")
        return {"vocab.txt", "tokenizer_config.json"};
    throw Error(Tr::tr("%1 names the architecture \"%2\". Traitmark reads t5, roberta, "
                       "xlm-roberta, bert and bart.")
                    .arg(configPath, type));
}

} // namespace

QString findFiles(const QString& name, const Checksums& files)
{
    for (const auto& [file, checksum] : files)
        checkFileName(file);
    if (QFileInfo(name).isDir()) {
        checkChosenFolder(name, files);
        return name;
    }
    for (const QString& folder : placesOf(name)) {
        if (holdsAll(folder, files))
            return folder;
    }
    return {};
}

QString fetchFiles(const QString& name, const Checksums& files, const Progress& progress)
{
    if (QString found = findFiles(name, files); !found.isEmpty())
        return found;
    if (!isHubName(name))
        throw BackboneUnavailable(Tr::tr("The backbone \"%1\" is neither a folder nor a name on "
                                         "the Hugging Face hub, such as FacebookAI/roberta-base.")
                                      .arg(name));
    QString folder = downloadFolder(name);
    downloadInto(folder, name, files, progress);
    return folder;
}

QString fetchBackbone(const QString& name, const Checksums& checksums, const Progress& progress)
{
    Checksums files = checksums;
    const QString config = "config.json";
    const QString folder = fetchFiles(name, {{config, files[config]}}, progress);
    files.try_emplace("model.safetensors");
    for (const QString& file : vocabularyFiles(folder + "/" + config))
        files.try_emplace(file);
    return fetchFiles(name, files, progress);
}

} // namespace traitmark
