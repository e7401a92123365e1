#include "core/domain/error.h"
#include "tests/store/small_class.h"
#include "tests/support/hardship.h"
#include "tests/support/support.h"
#include "tests/ui/support/driver.h"

#include <QApplication>
#include <QProcess>
#include <QTest>
#include <csignal>
#include <cstdio>
#include <random>
#include <unistd.h>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

constexpr int classSize = 20;

/// Marks in the real window without end, and prints a line whenever that says "All changes saved".
/// No mark repeats the last.
[[noreturn]] void markForever(const QString& path)
{
    Driver driver;
    Session& session = driver.session();
    session.open(path, Project::Mode::Open, [](ProjectThread&) { return 1; });
    driver.settle();
    for (auto count = Project(path).integer("SELECT count(*) FROM ratings");; ++count) {
        session.setMark(session.essays().at(count % classSize).key, "Ideas",
                        1 + count / classSize % 4);
        while (session.saving())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        std::puts("stored");
        std::fflush(stdout);
    }
}

struct Marker : QProcess {
    explicit Marker(const QString& path)
    {
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", QFileInfo(path).path());
        setProcessEnvironment(environment);
        start(QCoreApplication::applicationFilePath(),
              {"mark-forever", path, "-platform", "offscreen"});
        waitForReadyRead();
    }

    /// Gives how many marks it had shown as stored; -1 if it had failed before.
    qsizetype killAndCount()
    {
        kill();
        waitForFinished();
        return exitCode() == SIGKILL ? readAllStandardOutput().count("stored\n") : -1;
    }
};

QString tableOfEssays(const QString& path, int first, int count)
{
    QByteArray csv = "id,text\n";
    for (int i = first; i < first + count; ++i) {
        csv += QByteArray::number(i) + ",Our class planted " + QByteArray::number(i) +
               " beans. We watered them each day and learned that good things take time.\n";
    }
    return writeFile(path, csv);
}

qint64 soundRatingCount(const QString& path)
{
    Project project(path);
    const bool sound =
        project.texts("PRAGMA integrity_check") == QStringList{"ok"} &&
        project.texts("PRAGMA foreign_key_check").isEmpty() &&
        project.integer(
            "SELECT count(*) FROM essays WHERE key NOT IN (SELECT essay FROM drafts)") == 0;
    return sound ? project.integer("SELECT count(*) FROM ratings") : -1;
}

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void killingLosesNoStoredMark()
    {
        const int kills = std::max(6, qEnvironmentVariableIntValue("TRAITMARK_KILLS"));
        SmallClass c(classSize);
        addAssignment(c.project, schoolGardens());
        const QString journal = c.path + "-journal";
        std::mt19937 random(7);
        qint64 marks = 0;
        int unfinished = 0;
        for (int i = 0; i < kills; ++i) {
            qsizetype shown = 0;
            if (i % 3 == 0) {
                Marker marker(c.path);
                usleep(random() % 100'000);
                shown = marker.killAndCount();
                QVERIFY(shown > 0);
            } else if (i % 3 == 1) {
                const QString table = tableOfEssays(c.folder.filePath("t.csv"), i * 2000, 2000);
                killAfter({"import", c.path, table, "--assignment", "#2"}, {journal},
                          random() % 30'000);
            } else {
                killAfter({"score", c.path, "--assignment", "#1", "--model", "lite"}, {journal},
                          random() % 2000);
            }
            unfinished += QFile::exists(journal) ? 1 : 0;
            const qint64 held = soundRatingCount(c.path);
            // One more may have been stored in the moment before it was shown.
            QCOMPARE_GE(held, marks + shown);
            QCOMPARE_LE(held, marks + shown + 1);
            marks = held;
            // A journal with nothing to roll back stays until the next write.
            saveSetting(c.project, c.assignment, "kills", QByteArray::number(i));
            QVERIFY(!QFile::exists(journal));
        }
        qInfo("%d kills, %d inside a transaction, %lld marks", kills, unfinished, marks);
    }

    void twoProgramsShareAProject()
    {
        SmallClass c(classSize);
        const QString table = tableOfEssays(c.folder.filePath("t.csv"), 100, 1500);
        QProcess import;
        import.start(QCoreApplication::applicationDirPath() + "/traitmark",
                     {"import", c.path, table});
        QVERIFY(import.waitForStarted());
        int marks = 0;
        for (; !import.waitForFinished(10); ++marks)
            setMark(c.project, c.essays[0], "Ideas", 1 + marks % 4);
        QCOMPARE(import.exitCode(), 0);
        QCOMPARE(soundRatingCount(c.path), marks);
        QCOMPARE(essayKeys(c.project, c.assignment).size(), 1500U + classSize);
    }

    void aFullDiskChangesNothing()
    {
        SmallClass c;
        const QByteArray before = readFile(c.path);
        const std::vector<Essay> large{{.id = "large", .text = QString(500'000, 'a')}};
        {
            const FullDisk full(before.size());
            m_message = errorOf([&] { addEssays(c.project, c.assignment, large); });
        }
        QVERIFY2(m_message.contains("The disk is full"), qPrintable(m_message));
        QCOMPARE(readFile(c.path), before);
        QCOMPARE(addEssays(c.project, c.assignment, large).size(), 1U);
    }

    void aReadOnlyProjectCanBeReadButNotChanged()
    {
        SmallClass c;
        const QByteArray before = readFile(c.path);
        const ReadOnly readOnly(c.path);
        Project project(c.path);
        QCOMPARE(listEssays(project, c.assignment).size(), 3U);
        QVERIFY(errorOf([&] { setMark(project, c.essays[0], "Ideas", 2); }).contains("read-only"));
        QCOMPARE(readFile(c.path), before);
    }

    void otherFilesAreRefusedAndLeftAlone_data()
    {
        const auto projectAfter = [](const QString& statement) {
            SmallClass c;
            c.project.run(statement);
            return readFile(c.path);
        };
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << "not a Traitmark project";
        QTest::newRow("text") << QByteArray(5000, 'a') << "not a Traitmark project";
        QTest::newRow("another database")
            << projectAfter("PRAGMA application_id = 0") << "not a Traitmark project";
        QTest::newRow("newer") << projectAfter("PRAGMA user_version = 99") << "newer Traitmark";
        QTest::newRow("cut short") << projectAfter("SELECT 1").left(20'000) << "damaged";
    }

    void otherFilesAreRefusedAndLeftAlone()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("x.traitmark"), bytes);
        m_message = errorOf([&] { const Project project(path, Project::Mode::OpenOrCreate); });
        QVERIFY2(m_message.contains(message), qPrintable(m_message));
        QVERIFY(!errorOf([&] { const Project project(path, Project::Mode::Create); }).isEmpty());
        QCOMPARE(readFile(path), bytes);
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden).size(), 3);
    }

private:
    QString m_message;
};

int main(int argc, char** argv)
{
    if (argc > 2 && QByteArray(argv[1]) == "mark-forever") {
        const QApplication application(argc, argv);
        markForever(argv[2]);
    }
    const QCoreApplication application(argc, argv);
    NothingLostTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "nothing_lost_test.moc"
