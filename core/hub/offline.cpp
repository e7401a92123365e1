#include "core/hub/offline.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <functional>

namespace traitmark {
namespace {

constexpr qint64 megabyte = 1'000'000;
constexpr QFile::Permissions readableByAll =
    QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther;
constexpr QFile::Permissions openToAll =
    readableByAll | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther;

/// Opens the new folders to all whatever the umask, since an administrator's may be strict.
bool makeOpenFolder(const QString& path)
{
    const QFileInfo folder(QDir::cleanPath(path));
    if (folder.exists() || folder.isRoot())
        return folder.isDir();
    if (!makeOpenFolder(folder.absolutePath()) || !QDir().mkdir(path))
        return false;
    // A memory stick may keep no permissions, which is no failure.
    QFile::setPermissions(path, openToAll);
    return true;
}

/// Hashes the very bytes that it writes, so a slow or failing stick is read only once.
void copyChecked(const QString& from, const QString& to, const QString& checksum,
                 const std::function<void(qint64 bytes)>& copied)
{
    QFile source(from);
    QSaveFile target(to);
    const auto check = [](bool worked, const QFileDevice& file) {
        if (!worked)
            throw Error(Tr::tr("%1 could not be copied: %2.")
                            .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
    };
    check(source.open(QFile::ReadOnly), source);
    check(target.open(QFile::WriteOnly), target);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    while (!source.atEnd()) {
        const QByteArray bytes = source.read(megabyte);
        check(!bytes.isEmpty(), source);
        check(target.write(bytes) == bytes.size(), target);
        hash.addData(bytes);
        copied(bytes.size());
    }
    if (hash.result().toHex() != checksum) {
        throw Error(Tr::tr("%1 is damaged, or is not the file that the model was trained with. "
                           "Save the backbone again on a computer that has it.")
                        .arg(QDir::toNativeSeparators(from)));
    }
    check(target.commit(), target);
    QFile::setPermissions(to, readableByAll);
}

void copyAll(const Checksums& files, const QDir& from, const QDir& to, const Progress& progress)
{
    qint64 total = 0;
    for (const auto& [file, checksum] : files) {
        checkFileName(file);
        if (!from.exists(file)) {
            throw Error(Tr::tr("%1 has no %2. Choose the folder that the backbone was saved to.")
                            .arg(QDir::toNativeSeparators(from.path()), file));
        }
        total += QFileInfo(from, file).size();
    }
    if (!makeOpenFolder(to.absolutePath())) {
        throw Error(Tr::tr("The folder %1 could not be made. It may need an administrator.")
                        .arg(QDir::toNativeSeparators(to.path())));
    }
    qint64 done = 0;
    for (const auto& [file, checksum] : files) {
        copyChecked(from.filePath(file), to.filePath(file), checksum, [&](qint64 bytes) {
            done += bytes;
            progress.report(Stage::Writing, done / megabyte, total / megabyte);
        });
    }
}

} // namespace

QString saveBackbone(const QString& name, const Checksums& files, const QString& parent,
                     const Progress& progress)
{
    QString folder = QDir(parent).filePath(folderNameOf(name));
    copyAll(files, fetchFiles(name, files, progress), folder, progress);
    return folder;
}

QString installBackbone(const QString& name, const Checksums& files, const QString& source,
                        Users users, const Progress& progress)
{
    if (!QFileInfo(source).isDir())
        throw Error(Tr::tr("%1 is not a folder.").arg(QDir::toNativeSeparators(source)));
    const QDir saved(QDir(source).filePath(folderNameOf(name)));
    QString folder = installFolder(name, users);
    copyAll(files, saved.exists() ? saved : QDir(source), folder, progress);
    return folder;
}

} // namespace traitmark
