#include "tests/support/hardship.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QTest>
#include <csignal>

namespace traitmark::testing {

FullDisk::FullDisk(qint64 bytes)
{
    getrlimit(RLIMIT_FSIZE, &m_before);
    const rlimit limit{static_cast<rlim_t>(bytes), m_before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

FullDisk::~FullDisk()
{
    setrlimit(RLIMIT_FSIZE, &m_before);
}

ReadOnly::ReadOnly(const QString& path)
{
    const QString folder = QFileInfo(path).path();
    QFile::setPermissions(path, QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
    QFile::setPermissions(folder, QFile::permissions(folder) | QFile::ExeGroup | QFile::ExeOther);
    QCOMPARE(seteuid(m_user == 0 ? 65534 : m_user), 0);
}

ReadOnly::~ReadOnly()
{
    QCOMPARE(seteuid(m_user), 0);
}

void killAfter(const QStringList& arguments, const QStringList& signs, int microseconds)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(QCoreApplication::applicationDirPath() + "/traitmark", arguments);
    QVERIFY(process.waitForStarted());
    for (const QString& sign : signs)
        while (!QFile::exists(sign) && process.state() == QProcess::Running &&
               !process.waitForFinished(0))
            usleep(100);
    usleep(microseconds);
    process.kill();
    process.waitForFinished();
}

} // namespace traitmark::testing
