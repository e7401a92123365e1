#include "core/library/checkpoint.h"

#include "core/domain/folders.h"
#include "core/formats/files.h"

#include <QDataStream>
#include <QDateTime>
#include <QSet>
#include <cmath>

namespace traitmark {
namespace {

constexpr int daysKept = 30;

QDir allCheckpoints()
{
    return cacheFolder() + "/checkpoints";
}

void removeWhere(const std::function<bool(const QFileInfo&)>& unwanted)
{
    for (const QFileInfo& run :
         allCheckpoints().entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        if (unwanted(run) && !QFile::remove(run.filePath()))
            QDir(run.filePath()).removeRecursively();
    }
}

QString failureToWrite(const QString& path, const QByteArray& bytes)
{
    try {
        writeAtomically(path, bytes);
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

} // namespace

Checkpoint::Checkpoint(const QString& run, std::span<const std::uint64_t> essays)
    : m_folder(allCheckpoints().filePath(run))
{
    m_folder.mkpath(".", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << QList<quint64>(essays.begin(), essays.end());
    m_failure = failureToWrite(m_folder.filePath("essays"), bytes);
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-daysKept);
    removeWhere([&](const QFileInfo& other) { return other.lastModified() < oldest; });
}

std::filesystem::path Checkpoint::stateFile() const
{
    return m_folder.filesystemPath() / "state";
}

std::vector<TrainingPoint> Checkpoint::curve() const
{
    std::vector<TrainingPoint> points;
    QFile file(m_folder.filePath("curve"));
    if (!m_folder.exists("state") || !file.open(QIODevice::ReadOnly))
        return points;
    for (QDataStream stream(&file); !stream.atEnd();) {
        TrainingPoint& point = points.emplace_back();
        double agreement = 0;
        stream >> point.at >> point.loss >> agreement;
        if (!std::isnan(agreement))
            point.devAgreement = agreement;
    }
    return points;
}

QString Checkpoint::save(const std::string& state, std::span<const TrainingPoint> curve) const
{
    if (!m_folder.exists("essays"))
        return m_failure;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const TrainingPoint& point : curve)
        stream << point.at << point.loss << point.devAgreement.value_or(NAN);
    // The curve first: one that is ahead of the state only has points that will come again.
    failureToWrite(m_folder.filePath("curve"), bytes);
    return failureToWrite(m_folder.filePath("state"),
                          QByteArray::fromRawData(state.data(), std::ssize(state)));
}

void Checkpoint::remove() const
{
    QDir(m_folder).removeRecursively();
}

void forgetCheckpoints(std::span<const std::uint64_t> essays)
{
    const QSet<quint64> gone(essays.begin(), essays.end());
    removeWhere([&](const QFileInfo& run) {
        QFile list(run.filePath() + "/essays");
        if (!list.open(QIODevice::ReadOnly))
            return true;
        QList<quint64> learned;
        QDataStream stream(&list);
        stream >> learned;
        return std::ranges::any_of(learned, [&](quint64 essay) { return gone.contains(essay); });
    });
}

} // namespace traitmark
