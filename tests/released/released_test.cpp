#include "core/formats/table.h"
#include "core/handback/points.h"
#include "core/rounds/packet.h"
#include "core/store/assignments.h"
#include "core/store/backups.h"
#include "core/store/essays.h"
#include "core/store/schema.h"
#include "core/store/scores.h"
#include "tests/support/hardship.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

QString fixture(const QString& name, int format = 1)
{
    return sourcePath(QString("tests/released/format-%1/%2").arg(format).arg(name));
}

/// The places where `now` lacks or differs from what `then` has. It may have more keys.
QStringList differences(const QJsonValue& then, const QJsonValue& now, const QString& place = {})
{
    QStringList places;
    if (then.isObject()) {
        for (const QString& key : then.toObject().keys())
            places << differences(then[key], now[key], place + u'/' + key);
    } else if (then.isArray() && then.toArray().size() == now.toArray().size()) {
        for (qsizetype i = 0; i < then.toArray().size(); ++i)
            places << differences(then[i], now[i], place + u'/' + QString::number(i));
    } else if (then != now && !(std::abs(then.toDouble(NAN) - now.toDouble(NAN)) < 0.002)) {
        places << place + ": " + now.toVariant().toString();
    }
    return places;
}

QString differences(const QString& expectedFile, const Outcome& outcome)
{
    const auto array = [](const QByteArray& json) { return QJsonDocument::fromJson(json).array(); };
    const QStringList places = differences(array(readFile(expectedFile)), array(outcome.output));
    return places.isEmpty() ? QString() : places.join(u'\n') + u'\n' + outcome.messages;
}

void eachFormat()
{
    QTest::addColumn<int>("format");
    for (const int format : {1, 2})
        QTest::addRow("format %d", format) << format;
}

/// From SQLite's header, so that asking changes nothing.
int formatOf(const QString& path)
{
    return readFile(path).at(63);
}

const Task& taskOf(const Round& round, const QString& rater, Code code)
{
    const auto task = std::ranges::find_if(round.tasks, [&](const Task& each) {
        return round.raterNames.at(each.rater) == rater && each.code == code;
    });
    return round.tasks.at(task - round.tasks.begin());
}

} // namespace

class ReleasedTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_path;
    const QByteArray m_bytes = readFile(fixture("class.traitmark"));

    QString copyOf(const QString& name, int format) const
    {
        return writeFile(m_folder->filePath(name), readFile(fixture(name, format)));
    }

    std::vector<EssayRow> releasedEssays() const
    {
        Project project(fixture("class.traitmark"), Project::Mode::Read);
        return listEssays(project, 1);
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        m_path = copyOf("class.traitmark", 1);
    }

    void aModelScoresAsItDid_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"maple", "maple-nearest", "mlpas"})
            QTest::newRow(name) << fixture(name);
        for (const char* name : {"maple-tuned", "mlpas-unseen", "mlpas-added"})
            QTest::newRow(name) << fixture(name, 2);
    }

    void aModelScoresAsItDid()
    {
        QFETCH(const QString, name);
        // The models name their backbone's folder from here.
        QDir::setCurrent(fixture({}));
        const Outcome outcome =
            runTraitmark({"score", "essays.csv", "--model", name + ".tmodel", "--rubric",
                          "rubric.csv", "--prompt", readFile("prompt.txt").trimmed(), "--json"},
                         {"TRAITMARK_PRECISION=fp32", "XDG_CACHE_HOME=" + m_folder->path()});
        QCOMPARE(differences(name + ".json", outcome), "");
    }

    void aProjectExportsAsItDid_data() { eachFormat(); }

    void aProjectExportsAsItDid()
    {
        QFETCH(const int, format);
        const QStringList command{"export", copyOf("class.traitmark", format), "--assignment",
                                  "Lot"};
        QCOMPARE(differences(fixture("export.json", format),
                             runTraitmark(command + QStringList{"--json"})),
                 "");
        const Table then = readTable(fixture("ratings.csv", format));
        const Table now =
            parseTable(runTraitmark(command + QStringList{"--ratings"}).output, "now");
        QCOMPARE(now.rows.size(), then.rows.size());
        for (std::size_t row = 0; row < then.rows.size(); ++row)
            for (qsizetype column = 0; const QString& name : then.header)
                QCOMPARE(now.rows[row].cells[now.require({name})], then.rows[row].cells[column++]);
    }

    void aProjectKeepsWhatNoExportShows()
    {
        Project project(m_path);
        Assignment lot = loadAssignment(project, 1);
        const std::vector<EssayRow> rows = listEssays(project, 1);
        QCOMPARE(lot.rubric.traits.at(0).levels.at(4).name, "Strong");
        QCOMPARE(loadPoints(project, 1, lot.rubric).possible, 20);
        QCOMPARE(carriedStandards(project, 2), std::vector<qint64>{1});
        QCOMPARE(listModels(project, 1).size(), 2);
        QVERIFY(rows.at(6).reviewed && rows.at(6).accepted.at("Content") == 3);
        QCOMPARE(rows.at(0).attributes.at("grade"), "8");
        QCOMPARE(listIdentities(project, 1).at(7).digests.size(), 2U);
        QVERIFY(loadEssay(project, rows.at(7).key).text.endsWith("I changed my mind."));
        QCOMPARE(ratingHistory(project, rows[0].key).size(), 3U);

        const Round round = loadRound(project, 1);
        QCOMPARE(round.tasks.size(), 19U);
        QCOMPARE(round.known.size(), 3U);
        QVERIFY(round.raters.at(2).setAside);
        QCOMPARE(taskOf(round, "Rater 1", Code::OffTopic).comment, "Not about the lot.");

        lot.rubric.traits.push_back({"Neatness", {}, *Scale::even(0, 1, 1)});
        saveAssignment(project, lot);
        QCOMPARE(listEssays(project, 1).at(0).marks.at("Neatness"), 1);
    }

    void aClosedRoundStaysClosedAndTakesItsPacketOnceReopened()
    {
        const QString path = copyOf("rater.tmpacket", 2);
        Project project(copyOf("class.traitmark", 2));
        const Round round = loadRound(project, 1);
        QCOMPARE(round.closed.toUTC().date(), QDate(2027, 1, 8));
        QVERIFY(taskOf(round, "Rater 1", Code::OffTopic).codeHandled);

        setRoundClosed(project, 1, false);
        QCOMPARE(mergePacket(project, path).stored, 3);
        QCOMPARE(taskOf(loadRound(project, 1), "Rater 2", Code::Copied).comment, "From a leaflet.");
    }

    void aProjectStillKnowsItsTrainedModel()
    {
        const QString path = copyOf("class.traitmark", 2);
        QDir::setCurrent(fixture({}));
        const Outcome outcome = runTraitmark(
            {"score", path, "--assignment", "Lot", "--model", fixture("mlpas-unseen.tmodel", 2)},
            {"XDG_CACHE_HOME=" + m_folder->path()});
        QVERIFY2(outcome.output.contains("mlpas-unseen"), qPrintable(outcome.messages));
        Project project(path);
        QCOMPARE(listModels(project, 1), (QStringList{"mlpas-unseen", "lite", "maple"}));
    }

    void aPacketOpensAndMerges()
    {
        const QString path = copyOf("rater.tmpacket", 1);
        Project project(m_path);
        const RatingsImport merged = mergePacket(project, path);
        QVERIFY(merged.problems.empty() && merged.conflicts.empty());
        QCOMPARE(merged.stored, 7);
        const Round round = loadRound(project, 1);
        QCOMPARE(taskOf(round, "Rater 2", Code::Copied).comment, "From a leaflet.");

        Project packet(path);
        QCOMPARE(std::ranges::count_if(packetRound(packet).tasks, &Task::begun), 4);
    }

    void theBackupBeforeAMigrationCanBeRestored()
    {
        Project project(m_path);
        QCOMPARE(formatOf(m_path), std::ssize(migrations()));
        const std::vector<Backup> backups = listBackups(m_path);
        QCOMPARE(backups.size(), 1U);
        eraseAssignment(project, 1);
        restoreBackup(project, backups[0].path);
        QVERIFY(listEssays(project, 1) == releasedEssays());
        QCOMPARE(formatOf(backups[0].path), 1);
    }

    void aReadOnlyProjectOpensUnchanged()
    {
        const std::vector<EssayRow> expected = releasedEssays();
        const ReadOnly readOnly(m_path);
        Project project(m_path);
        QVERIFY(listEssays(project, 1) == expected);
        backUpIfDue(project);
        QVERIFY(errorOf([&] { setMark(project, 1, "Content", 2); }).contains("read-only"));
        QCOMPARE(readFile(m_path), m_bytes);
    }

    void aFullDiskLeavesItUnmigrated()
    {
        {
            const FullDisk full(m_bytes.size() / 2);
            QVERIFY(errorOf([&] { const Project project(m_path); }).contains("The disk is full"));
        }
        QCOMPARE(readFile(m_path), m_bytes);
        QVERIFY(listBackups(m_path).empty());
    }

    void killingAMigrationLosesNothing()
    {
        const std::vector<EssayRow> expected = releasedEssays();
        const int kills = std::max(4, qEnvironmentVariableIntValue("TRAITMARK_KILLS"));
        int unmigrated = 0;
        for (int kill = 0; kill < kills; ++kill) {
            init();
            // Half of them while it is backed up, and half while it is migrated.
            QStringList signs{m_path + "-backups", m_path + "-journal"};
            signs.resize(1 + kill % 2);
            killAfter({"export", m_path, "--assignment", "Lot"}, signs, kill * 20'000 / kills);
            unmigrated += formatOf(m_path) == 1 ? 1 : 0;
            Project project(m_path);
            QCOMPARE(project.texts("PRAGMA integrity_check"), QStringList{"ok"});
            QVERIFY(listEssays(project, 1) == expected);
            QCOMPARE(formatOf(listBackups(m_path).at(0).path), 1);
            clearBackups(m_path);
            QVERIFY(!QFileInfo::exists(m_path + "-backups"));
        }
        qInfo("%d kills, %d before the migration was stored", kills, unmigrated);
    }
};

QTEST_GUILESS_MAIN(ReleasedTest)
#include "released_test.moc"
