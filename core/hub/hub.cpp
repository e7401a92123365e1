#include "core/hub/hub.h"

#include "core/domain/folders.h"
#include "core/hub/checksum.h"
#include "core/hub/download.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QRegularExpression>
#include <algorithm>

namespace traitmark {
namespace {

QString setting(const char* variable, const QString& otherwise)
{
    const QString value = qEnvironmentVariable(variable);
    if (value.startsWith("~/"))
        return QDir::homePath() + value.mid(1);
    return value.isEmpty() ? otherwise : value;
}

/// The copies in the hub's standard cache, that of the main branch first.
QStringList standardCopies(const QString& name)
{
    const QString caches = setting("XDG_CACHE_HOME", QDir::homePath() + "/.cache");
    const QString hub =
        setting("HF_HUB_CACHE", setting("HF_HOME", caches + "/huggingface") + "/hub");
    const QDir model(hub + "/models--" + QString(name).replace("/", "--"));
    QStringList folders;
    if (QFile main(model.filePath("refs/main")); main.open(QFile::ReadOnly))
        folders += model.filePath("snapshots/" + main.readAll().trimmed());
    const QDir snapshots(model.filePath("snapshots"));
    for (const QString& snapshot : snapshots.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders += snapshots.filePath(snapshot);
    return folders;
}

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
                                         "try again.")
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
                       "and try again, or copy the backbone's files into %4.")
                    .arg(file, name, QString::fromUtf8(cause.what()), folder.path()));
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

QString fetchFiles(const QString& name, const Checksums& files, const Progress& progress)
{
    // A model file gives these names, and they become parts of paths.
    static const QRegularExpression hubName(R"(\A\w[\w.-]*(/\w[\w.-]*)?\z)");
    static const QRegularExpression fileName(R"(\A\w[\w.-]*\z)");
    for (const auto& [file, checksum] : files) {
        if (!fileName.match(file).hasMatch())
            throw Error(Tr::tr("\"%1\" is not the name of a backbone's file.").arg(file));
    }
    if (QFileInfo(name).isDir()) {
        checkChosenFolder(name, files);
        return name;
    }
    if (!hubName.match(name).hasMatch())
        throw BackboneUnavailable(Tr::tr("The backbone \"%1\" is neither a folder nor a name on "
                                         "the Hugging Face hub, such as FacebookAI/roberta-base.")
                                      .arg(name));

    QString ours = cacheFolder() + "/backbones/" + QString(name).replace("/", "--");
    for (const QString& folder : standardCopies(name) + QStringList(ours)) {
        if (holdsAll(folder, files))
            return folder;
    }
    downloadInto(ours, name, files, progress);
    return ours;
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
