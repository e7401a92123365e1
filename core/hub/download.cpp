#include "core/hub/download.h"

#include "core/domain/error.h"
#include "core/hub/checksum.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>
#include <chrono>
#include <memory>

using namespace std::chrono_literals;

namespace traitmark {
namespace {

/// A network that swallows packets must not hold up the fall back to a model without a backbone.
constexpr auto connectionTime = 6s;

std::chrono::seconds silenceTime()
{
    const int seconds = qEnvironmentVariableIntValue("HF_HUB_DOWNLOAD_TIMEOUT");
    return std::chrono::seconds(seconds > 0 ? seconds : 15);
}

/// The bytes that have come so far, and the server's tag for the version that they are part of.
class PartialFile {
public:
    explicit PartialFile(const QString& path) : m_bytes(path + ".part"), m_tag(path + ".etag") {}

    ~PartialFile()
    {
        if (size() == 0)
            discard();
    }

    QString path() const { return m_bytes.fileName(); }
    qint64 size() const { return m_bytes.size(); }

    QByteArray tag()
    {
        const QByteArray text = m_tag.open(QFile::ReadOnly) ? m_tag.readAll() : QByteArray();
        m_tag.close();
        return text;
    }

    void restart(const QByteArray& tag)
    {
        discard();
        if (m_tag.open(QFile::WriteOnly))
            m_tag.write(tag);
        m_tag.close();
    }

    void append(const QByteArray& bytes)
    {
        const bool open = m_bytes.isOpen() || m_bytes.open(QFile::Append | QFile::Unbuffered);
        if (!open || m_bytes.write(bytes) != bytes.size())
            throw Error(Tr::tr("%1 could not be written (%2)").arg(path(), m_bytes.errorString()));
    }

    void close() { m_bytes.close(); }

    void discard()
    {
        m_bytes.remove();
        m_tag.remove();
    }

private:
    QFile m_bytes;
    QFile m_tag;
};

QNetworkRequest requestFor(const QUrl& url, PartialFile& part)
{
    QNetworkRequest request(url);
    request.setTransferTimeout(silenceTime());
    request.setRawHeader("Accept-Encoding", "identity");
    if (part.size() > 0) {
        request.setRawHeader("Range", "bytes=" + QByteArray::number(part.size()) + '-');
        if (const QByteArray tag = part.tag(); !tag.isEmpty())
            request.setRawHeader("If-Range", tag);
    }
    return request;
}

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

/// Makes one request. Gives the cause of its failure, or nothing once the file is whole.
QString transfer(const QUrl& url, PartialFile& part, const Progress& progress)
{
    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(network.get(requestFor(url, part)));
    QDeadlineTimer connecting(connectionTime);
    QEventLoop events;
    QTimer tick;
    tick.start(100ms);
    QObject::connect(&tick, &QTimer::timeout, &events, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &events, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::requestSent, &events,
                     [&] { connecting = QDeadlineTimer::Forever; });

    // The work is done between turns of the event loop, which no exception may pass through.
    qint64 total = -1;
    do {
        if (!reply->isFinished())
            events.exec();
        progress.check();
        const int status = statusOf(*reply);
        if (status == 0 && connecting.hasExpired())
            return Tr::tr("%1 did not answer").arg(url.host());
        if (status != 200 && status != 206)
            continue;
        if (total < 0) {
            if (status == 200)
                part.restart(reply->rawHeader("ETag"));
            const qint64 rest = reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
            total = rest > 0 ? part.size() + rest : 0;
        }
        part.append(reply->isOpen() ? reply->readAll() : QByteArray());
        progress.report(Stage::Downloading, part.size(), std::max(total, part.size()));
    } while (!reply->isFinished());

    if (statusOf(*reply) == 416)
        part.discard();
    if (statusOf(*reply) >= 300)
        return Tr::tr("%1 answered with error %2").arg(url.host()).arg(statusOf(*reply));
    if (reply->error() != QNetworkReply::NoError)
        return reply->errorString();
    // A school's filter or a sign-in page answers any address.
    if (reply->rawHeader("Content-Type").startsWith("text/html")) {
        part.discard();
        return Tr::tr("a web page came in place of the file");
    }
    return part.size() < total || total < 0 ? Tr::tr("the connection was cut") : QString();
}

} // namespace

void download(const QUrl& url, const QString& path, const QString& checksum,
              const Progress& progress)
{
    constexpr int mostTries = 5;
    PartialFile part(path);
    for (int tries = 1;; ++tries) {
        const qint64 before = part.size();
        QString failure = transfer(url, part, progress);
        part.close();
        if (failure.isEmpty() && !checksum.isEmpty() && checksumOf(part.path()) != checksum) {
            part.discard();
            failure = Tr::tr("it does not have the checksum that the model names");
        }
        if (failure.isEmpty())
            break;
        // Try again after a step forward, or without what an earlier try had left.
        if (part.size() == before || tries == mostTries)
            throw Error(failure);
    }
    if (!renameChecked(part.path(), path))
        throw Error(Tr::tr("%1 could not be written").arg(path));
}

} // namespace traitmark
