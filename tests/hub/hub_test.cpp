#include "core/domain/folders.h"
#include "core/hub/checksum.h"
#include "core/hub/hub.h"
#include "core/hub/offline.h"
#include "tests/support/support.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>
#include <future>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

const QString name = "school/tiny";
const QString weightsFile = "model.safetensors";
const QByteArray weights = QByteArray("0123456789").repeated(30'000);
const Checksums checksums{
    {weightsFile, QCryptographicHash::hash(weights, QCryptographicHash::Sha256).toHex()}};
const std::map<QString, QByteArray> backbone{{"config.json", "{\"model_type\": \"t5\"}"},
                                             {"spiece.model", "pieces"},
                                             {weightsFile, weights}};

/// A hub on the loopback address which, like the real one, redirects to where its files are.
class MockHub : public QTcpServer {
public:
    std::map<QString, QByteArray> files = backbone;
    /// The weights are cut off at this byte, and the connection closed or else left silent.
    qsizetype cutAt = weights.size();
    bool hangs = false;
    bool honoursRanges = true;
    QByteArray type = "application/octet-stream";
    /// The byte that each request for the weights started from.
    QList<qsizetype> starts;

    MockHub()
    {
        listen(QHostAddress::LocalHost);
        qputenv("HF_ENDPOINT", "http://127.0.0.1:" + QByteArray::number(serverPort()));
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                if (socket->peek(1 << 16).endsWith("\r\n\r\n"))
                    answer(*socket, socket->readAll().toLower());
            });
        });
    }

private:
    void answer(QTcpSocket& socket, const QString& request)
    {
        const QString path = request.section(u' ', 1, 1);
        const QString file = path.section(u'/', -1);
        const auto send = [&](const QByteArray& head, qsizetype length) {
            socket.write("HTTP/1.1 " + head + "\r\nConnection: close\r\nContent-Length: " +
                         QByteArray::number(length) + "\r\n\r\n");
        };
        if (!files.contains(file)) {
            send("404 Not Found", 0);
        } else if (path == "/" + name + "/resolve/main/" + file) {
            send("302 Found\r\nLocation: /store/" + file.toUtf8(), 0);
        } else {
            const QByteArray tag = '"' + QByteArray::number(qHash(files[file])) + '"';
            const bool current = !request.contains("if-range") || request.contains(tag);
            const qsizetype asked = request.section("bytes=", 1).section(u'-', 0, 0).toInt();
            const qsizetype start = honoursRanges && current ? asked : 0;
            const QByteArray status = start >= files[file].size() ? "416 Beyond"
                                      : start > 0                 ? "206 Partial"
                                                                  : "200 OK";
            send(status + "\r\nETag: " + tag + "\r\nContent-Type: " + type,
                 files[file].mid(start).size());
            socket.write(files[file].left(cutAt).mid(start));
            if (file == weightsFile)
                starts += start;
        }
        if (!hangs || file != weightsFile || !path.startsWith("/store"))
            socket.disconnectFromHost();
    }
};

QString ourCopy()
{
    return cacheFolder() + "/backbones/school--tiny";
}

QString writeBackbone(const QString& folder)
{
    for (const auto& [file, bytes] : backbone)
        writeFile(folder + "/" + file, bytes);
    return folder;
}

Checksums allChecksums()
{
    Checksums all;
    for (const auto& [file, bytes] : backbone)
        all[file] = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
    return all;
}

QString whyUnavailable()
{
    try {
        fetchBackbone(name, checksums);
    } catch (const BackboneUnavailable& error) {
        return error.what();
    }
    return {};
}

} // namespace

class HubTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;
    std::unique_ptr<MockHub> m_hub;

private Q_SLOTS:
    void init()
    {
        m_home = std::make_unique<QTemporaryDir>();
        m_hub = std::make_unique<MockHub>();
        qputenv("XDG_CACHE_HOME", m_home->path().toUtf8());
        qputenv("XDG_DATA_HOME", m_home->filePath("data").toUtf8());
        qputenv("TRAITMARK_BACKBONES", m_home->filePath("everyone/backbones").toUtf8());
        for (const char* variable : {"HF_HOME", "HF_HUB_CACHE", "HF_HUB_OFFLINE"})
            qunsetenv(variable);
    }

    void downloadsOnceWithProgress()
    {
        std::pair<std::size_t, std::size_t> largest;
        const Progress progress{[&](Stage, std::size_t done, std::size_t total) {
            largest = std::max(largest, {done, total});
        }};
        QCOMPARE(fetchBackbone(name, checksums, progress), ourCopy());
        QCOMPARE(largest, (std::pair<std::size_t, std::size_t>(300'000, 300'000)));
        QCOMPARE(readFile(ourCopy() + "/" + weightsFile), weights);
        QCOMPARE(QDir(ourCopy()).entryList(QDir::Files),
                 QStringList({"config.json", weightsFile, "spiece.model"}));
        m_hub->close();
        QCOMPARE(fetchBackbone(name, checksums), ourCopy());
    }

    void twoThreadsShareOneDownload()
    {
        const auto fetch = [] { return fetchBackbone(name, checksums); };
        std::array results{std::async(std::launch::async, fetch),
                           std::async(std::launch::async, fetch)};
        for (auto& result : results) {
            QTRY_VERIFY(result.wait_for(std::chrono::seconds(0)) == std::future_status::ready);
            QCOMPARE(result.get(), ourCopy());
        }
        QCOMPARE(m_hub->starts.size(), 1);
    }

    void aCutDownloadResumes_data()
    {
        QTest::addColumn<bool>("honoursRanges");
        QTest::addColumn<int>("start");
        QTest::newRow("from where it stopped") << true << 1000;
        QTest::newRow("from the start, where the server must") << false << 0;
    }

    void aCutDownloadResumes()
    {
        QFETCH(bool, honoursRanges);
        m_hub->honoursRanges = honoursRanges;
        m_hub->cutAt = 1000;
        QVERIFY(whyUnavailable().contains("try again"));
        QVERIFY(!QFile::exists(ourCopy() + "/" + weightsFile));
        m_hub->cutAt = weights.size();
        QCOMPARE(readFile(fetchBackbone(name, checksums) + "/" + weightsFile), weights);
        QTEST(static_cast<int>(m_hub->starts.back()), "start");
    }

    void partsOfTwoVersionsAreNeverJoined()
    {
        m_hub->files[weightsFile].fill('x');
        m_hub->cutAt = 1000;
        QVERIFY(!whyUnavailable().isEmpty());
        m_hub->files = backbone;
        m_hub->cutAt = weights.size();
        QCOMPARE(readFile(fetchBackbone(name) + "/" + weightsFile), weights);
    }

    void aSpoiltPartIsDropped()
    {
        for (const QByteArray& part : {QByteArray("spoilt"), weights + "more"}) {
            QFile::remove(ourCopy() + "/" + weightsFile);
            writeFile(ourCopy() + "/" + weightsFile + ".part", part);
            QCOMPARE(readFile(fetchBackbone(name, checksums) + "/" + weightsFile), weights);
        }
    }

    void aWrongFileIsNotKept()
    {
        m_hub->files[weightsFile][5] = 'x';
        QVERIFY(whyUnavailable().contains("checksum"));
        QCOMPARE(QDir(ourCopy()).entryList(QDir::Files), QStringList("config.json"));
        QCOMPARE(m_hub->starts.size(), 1);
    }

    void aDamagedCopyIsReplaced()
    {
        const QString path = fetchBackbone(name, checksums) + "/" + weightsFile;
        writeFile(path, "damaged");
        fetchBackbone(name, checksums);
        QCOMPARE(readFile(path), weights);
    }

    void aCheckedFileIsNotReadAgain()
    {
        const QString path = fetchBackbone(name, checksums) + "/" + weightsFile;
        const QString invented(64, u'a');
        for (const QFileInfo& note : QDir(cacheFolder() + "/checksums").entryInfoList(QDir::Files))
            writeFile(note.filePath(), invented.toLatin1() + readFile(note.filePath()).mid(64));
        QCOMPARE(checksumOf(path), invented);
    }

    void aSilentDownloadCanBeCancelled()
    {
        m_hub->cutAt = 1000;
        m_hub->hangs = true;
        std::stop_source stop;
        const auto listener = [&](Stage, std::size_t done, std::size_t) {
            if (done == 1000)
                stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 fetchBackbone(name, checksums, {listener, stop.get_token()}));
        QCOMPARE(readFile(ourCopy() + "/" + weightsFile + ".part"), weights.left(1000));
    }

    void failuresSayWhatToDo()
    {
        m_hub->type = "text/html";
        QVERIFY(whyUnavailable().contains("web page"));
        m_hub->files.clear();
        QVERIFY(whyUnavailable().contains("404"));
        m_hub->close();
        QVERIFY(whyUnavailable().contains("install it from a folder"));
        qputenv("HF_HUB_OFFLINE", "1");
        QVERIFY(whyUnavailable().contains("HF_HUB_OFFLINE"));
        QCOMPARE(QDir(ourCopy()).entryList(QDir::Files), QStringList());
    }

    void theStandardCacheIsUsed()
    {
        qputenv("HF_HUB_OFFLINE", "1");
        const auto copyIn = [&](const QString& hub) {
            return writeBackbone(m_home->filePath(hub + "/models--school--tiny/snapshots/abc"));
        };
        const QString usual = copyIn("huggingface/hub");
        QCOMPARE(fetchBackbone(name, checksums), usual);
        qputenv("HF_HOME", m_home->filePath("home").toUtf8());
        const QString inHome = copyIn("home/hub");
        QCOMPARE(fetchBackbone(name, checksums), inHome);
        qputenv("HF_HUB_CACHE", m_home->filePath("cache").toUtf8());
        const QString inCache = copyIn("cache");
        QCOMPARE(fetchBackbone(name, checksums), inCache);

        qunsetenv("HF_HUB_OFFLINE");
        writeFile(inCache + "/" + weightsFile, "another version");
        QCOMPARE(fetchBackbone(name, checksums), ourCopy());
    }

    void aChosenFolderIsChecked()
    {
        const QString folder = writeBackbone(m_home->filePath("mine"));
        const auto failure = [&] { return errorOf([&] { fetchBackbone(folder, checksums); }); };
        QCOMPARE(fetchBackbone(folder, checksums), folder);
        QFile::remove(folder + "/spiece.model");
        QVERIFY(failure().contains("has no spiece.model"));
        writeFile(folder + "/" + weightsFile, "other");
        QVERIFY(failure().contains("checksum"));
        writeFile(folder + "/config.json", "{\"model_type\": \"gpt2\"}");
        QVERIFY(failure().contains("gpt2"));
    }

    void aSavedCopyIsInstalledWithoutANetwork_data()
    {
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<bool>("forAll");
        QTest::addColumn<QString>("place");
        QTest::newRow("the stick") << "stick" << false << "data/traitmark/backbones/school--tiny";
        QTest::newRow("the copy") << "stick/school--tiny" << true
                                  << "everyone/backbones/school--tiny";
    }

    void aSavedCopyIsInstalledWithoutANetwork()
    {
        QFETCH(QString, chosen);
        QFETCH(bool, forAll);
        QFETCH(QString, place);
        QCOMPARE(saveBackbone(name, allChecksums(), m_home->filePath("stick")),
                 m_home->filePath("stick/school--tiny"));
        m_hub->close();
        QDir(cacheFolder()).removeRecursively();
        QCOMPARE(findFiles(name, allChecksums()), QString());

        const QString installed = installBackbone(name, allChecksums(), m_home->filePath(chosen),
                                                  forAll ? Users::All : Users::Me);
        QCOMPARE(installed, m_home->filePath(place));
        QDir(m_home->filePath("stick")).removeRecursively();
        QCOMPARE(fetchBackbone(name, allChecksums()), installed);
        QCOMPARE(readFile(installed + "/" + weightsFile), weights);
        QVERIFY(QFile::permissions(installed + "/" + weightsFile).testFlag(QFile::ReadOther));
    }

    void aBadCopyLeavesTheInstalledOneWhole()
    {
        const QString stick = writeBackbone(m_home->filePath("stick"));
        const QString installed = installBackbone(name, allChecksums(), stick, Users::Me);
        const auto failure = [&](const QString& source) {
            return errorOf([&] { installBackbone(name, allChecksums(), source, Users::Me); });
        };
        QCOMPARE(failure(installed), QString());
        writeFile(stick + "/" + weightsFile, weights.chopped(1));
        QVERIFY(failure(stick).contains("model.safetensors is damaged"));
        QFile::remove(stick + "/spiece.model");
        QVERIFY(failure(stick).contains("has no spiece.model"));
        QVERIFY(failure(stick + "/config.json").contains("not a folder"));
        QCOMPARE(findFiles(name, allChecksums()), installed);
        QCOMPARE(QDir(installed).entryList(QDir::Files).size(), 3);
    }

    void aBackboneFromAnotherComputersFolderCanBeInstalled()
    {
        const QString theirs = m_home->filePath("not here/../their backbone");
        const QString stick = writeBackbone(m_home->filePath("stick"));
        const QString installed = installBackbone(theirs, allChecksums(), stick, Users::Me);
        QCOMPARE(QFileInfo(installed).path(), m_home->filePath("data/traitmark/backbones"));
        QCOMPARE(fetchBackbone(theirs, allChecksums()), installed);
    }

    void theCommandChecksAgainstTheModel()
    {
        const auto refusal = [](const QStringList& words) {
            const Outcome outcome = runTraitmark(QStringList("backbone") + words);
            return outcome.exitCode == 2 ? outcome.messages : QString();
        };
        const QString stick = writeBackbone(m_home->filePath("stick"));
        QVERIFY(refusal({"install", stick}).contains("has no merges.txt"));
        writeFile(stick + "/merges.txt", "merges");
        writeFile(stick + "/vocab.json", "words");
        QVERIFY(refusal({"install", stick}).contains("config.json is damaged"));
        QVERIFY(refusal({"find"}).contains("FacebookAI/roberta-base is not on this computer"));
        QVERIFY(refusal({"find", "--model", "lite"}).contains("needs no backbone"));
        QVERIFY(refusal({"save", stick, "--all-users"}).contains("--help"));
    }

    void namesStayInsideTheCache()
    {
        QVERIFY(errorOf([] { fetchBackbone("../missing"); }).contains("neither a folder"));
        QVERIFY(errorOf([] { fetchFiles(name, {{"../x", ""}}); }).contains("not the name"));
        QVERIFY(errorOf([&] {
                    installBackbone(name, {{"../x", ""}}, m_home->path(), Users::Me);
                }).contains("not the name"));
    }
};

QTEST_GUILESS_MAIN(HubTest)
#include "hub_test.moc"
