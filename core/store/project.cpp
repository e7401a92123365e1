#include "core/store/project.h"

#include "core/domain/error.h"
#include "core/store/backups.h"
#include "core/store/schema.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QUuid>
#include <ranges>
#include <unordered_map>

namespace traitmark {
namespace {

/// SQLite's primary result codes.
enum ResultCode {
    Busy = 5,
    ReadOnly = 8,
    Io = 10,
    Corrupt = 11,
    Full = 13,
    CantOpen = 14,
    NotADatabase = 26
};

QString notAProject()
{
    return Tr::tr("This file is not a Traitmark project.");
}

struct ReadOnlyError : Error {
    explicit ReadOnlyError(const Error& error) : Error(error) {}
};

QString explain(int code, const QSqlError& error)
{
    switch (code) {
    case Busy:
        return Tr::tr("Another program is keeping the project busy. Try again when it is done.");
    case ReadOnly:
    case CantOpen:
        return Tr::tr("The project or its folder is read-only, or has been moved. Nothing was "
                      "changed. Copy the project to a folder of your own, and open the copy.");
    case Io:
    case Full:
        return Tr::tr("The disk is full, or could not be written to. This change was not stored, "
                      "and the project is as it was. Make room and try again.");
    case Corrupt:
        return Tr::tr("The project is damaged. Open one of its backups, in the folder beside it.");
    case NotADatabase:
        return notAProject();
    default:
        return error.databaseText();
    }
}

Error failure(const QString& path, const QString& cause)
{
    return Error(QDir::toNativeSeparators(path) + ": " + cause);
}

[[noreturn]] void fail(const QString& path, const QSqlError& error)
{
    const int code = error.nativeErrorCode().toInt() & 0xff;
    if (code == ReadOnly || code == CantOpen)
        throw ReadOnlyError(failure(path, explain(code, error)));
    throw failure(path, explain(code, error));
}

int formatOf(Project& project)
{
    return project.value("PRAGMA user_version").toInt();
}

int presentFormat()
{
    return static_cast<int>(migrations().size());
}

void migrate(Project& project, int target)
{
    project.write([&] {
        // Asked within the transaction, since another program may have got there first.
        for (int format = formatOf(project); format < target; ++format) {
            for (const QString& statement : migrations().at(format).trimmed().split(';')) {
                if (!statement.isEmpty())
                    project.run(statement);
            }
            project.run(QString("PRAGMA user_version = %1").arg(format + 1));
        }
    });
}

} // namespace

struct Project::Connection {
    /// With no file, SQLite makes one that has no name and goes with the connection.
    explicit Connection(const QString& file, const QString& shownPath) : path(shownPath)
    {
        database.setDatabaseName(file.isEmpty() ? file : QFileInfo(file).absoluteFilePath());
        database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=60000");
    }

    ~Connection()
    {
        statements.clear();
        const QString name = database.connectionName();
        database = {};
        QSqlDatabase::removeDatabase(name);
    }

    QSqlQuery& prepared(const QString& sql)
    {
        if (const auto found = statements.find(sql); found != statements.end())
            return found->second;
        if (!database.isOpen() && !database.open())
            fail(path, database.lastError());
        QSqlQuery query(database);
        query.setForwardOnly(true);
        if (!query.prepare(sql))
            fail(path, query.lastError());
        return statements.emplace(sql, std::move(query)).first->second;
    }

    QString path;
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
    std::unordered_map<QString, QSqlQuery> statements;
};

QVariant Record::operator[](int column) const
{
    return m_query.value(column);
}

QJsonObject Record::object(int column) const
{
    return QJsonDocument::fromJson(text(column).toUtf8()).object();
}

std::map<QString, QString> Record::strings(int column) const
{
    std::map<QString, QString> strings;
    const QJsonObject json = object(column);
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        strings.emplace(entry.key(), entry->toString());
    return strings;
}

QString jsonText(const QJsonValue& json)
{
    const auto document =
        json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject());
    return QString::fromUtf8(document.toJson(QJsonDocument::Compact));
}

Project::Project(const QString& path, Mode mode) : m_path(path)
{
    const bool exists = QFileInfo::exists(path);
    if (exists && mode == Mode::Create)
        throw failure(path, Tr::tr("There is already a file of this name. Choose another."));
    if (!exists && (mode == Mode::Create || mode == Mode::OpenOrCreate))
        create();
    // Only SQLite may open the file: closing any other handle would drop this program's locks.
    if (!QFileInfo(path).isFile())
        throw failure(path, exists ? notAProject() : Tr::tr("There is no such project."));
    m_connection = std::make_unique<Connection>(path, path);
    if (integer("PRAGMA application_id") != applicationId || formatOf(*this) < 1)
        throw failure(path, notAProject());
    run("PRAGMA foreign_keys = ON");
    run("PRAGMA secure_delete = ON");
    run("PRAGMA cache_size = -65536");
    if (formatOf(*this) != presentFormat())
        bringUpToDate(mode);
    if (mode == Mode::Read)
        run("PRAGMA query_only = ON");
    changedElsewhere();
}

Project::~Project() = default;

void Project::create()
{
    // Made under another name, so that the project is either whole or absent.
    const QTemporaryDir folder(QFileInfo(m_path).absoluteDir().filePath(".traitmark-XXXXXX"));
    if (!folder.isValid())
        throw failure(m_path, Tr::tr("Could not make the project: %1").arg(folder.errorString()));
    QFile file(folder.filePath("new"));
    m_connection = std::make_unique<Connection>(file.fileName(), m_path);
    run(QString("PRAGMA application_id = %1").arg(applicationId));
    migrate(*this, presentFormat());
    m_connection.reset();
    if (!file.rename(m_path) && !QFileInfo::exists(m_path))
        throw failure(m_path, Tr::tr("Could not make the project: %1").arg(file.errorString()));
}

void Project::bringUpToDate(Mode mode)
{
    const int found = formatOf(*this);
    if (found > presentFormat()) {
        throw failure(m_path, Tr::tr("This project is from a newer Traitmark (format %1; this "
                                     "version reads up to %2). Update Traitmark to open it.")
                                  .arg(found)
                                  .arg(presentFormat()));
    }
    if (mode == Mode::Read || !isWritable()) {
        m_connection = std::make_unique<Connection>(QString(), m_path);
        run("PRAGMA foreign_keys = ON");
        migrate(*this, found);
        copyFrom(m_path);
        migrate(*this, presentFormat());
        run("PRAGMA query_only = ON");
        return;
    }
    // If the disk is too full to go on, trying again must not fill it further.
    const QString backup = backUp(*this, QString("format-%1").arg(found));
    auto discard = qScopeGuard([&] { QFile::remove(backup); });
    migrate(*this, presentFormat());
    discard.dismiss();
}

bool Project::isWritable()
{
    const auto undo = qScopeGuard([this] { m_connection->database.rollback(); });
    try {
        run("BEGIN IMMEDIATE");
        run(QString("PRAGMA application_id = %1").arg(applicationId));
        return true;
    } catch (const ReadOnlyError&) {
        return false;
    }
}

void Project::copyFrom(const QString& source)
{
    run("ATTACH ? AS source", {QFileInfo(source).absoluteFilePath()});
    const auto detach =
        qScopeGuard([this] { QSqlQuery(m_connection->database).exec("DETACH source"); });
    write([&] {
        run("PRAGMA defer_foreign_keys = ON");
        const QStringList tables = texts("SELECT name FROM main.sqlite_schema WHERE type = 'table' "
                                         "AND name NOT GLOB 'sqlite_*' ORDER BY rowid DESC");
        for (const QString& table : tables)
            run(QString("DELETE FROM main.\"%1\"").arg(table));
        for (const QString& table : tables | std::views::reverse)
            run(QString(R"(INSERT INTO main."%1" SELECT * FROM source."%1")").arg(table));
    });
}

bool Project::isProject(const QString& path)
{
    return path.endsWith(".traitmark", Qt::CaseInsensitive);
}

void Project::write(const std::function<void()>& action)
{
    transact("BEGIN IMMEDIATE", action);
}

void Project::read(const std::function<void()>& action)
{
    transact("BEGIN", action);
}

void Project::transact(const QString& begin, const std::function<void()>& action)
{
    if (m_inTransaction) {
        action();
        return;
    }
    run(begin);
    m_inTransaction = true;
    const auto leave = qScopeGuard([this] { m_inTransaction = false; });
    try {
        action();
        run("COMMIT");
    } catch (...) {
        // This fails, harmlessly, where SQLite has rolled back by itself.
        m_connection->database.rollback();
        throw;
    }
}

bool Project::changedElsewhere()
{
    const qint64 version = value("PRAGMA data_version").toLongLong();
    return std::exchange(m_dataVersion, version) != version;
}

void Project::run(const QString& sql, const QVariantList& values,
                  const std::function<void(const Record&)>& onRow)
{
    QSqlQuery& query = m_connection->prepared(sql);
    const auto finish = qScopeGuard([&query] { query.finish(); });
    for (int i = 0; i < values.size(); ++i) {
        // The driver would store a default-constructed string as NULL.
        const bool empty = values[i].typeId() == QMetaType::QString && values[i] == QString();
        query.bindValue(i, empty ? QVariant("") : values[i]);
    }
    if (query.exec()) {
        while (query.next()) {
            if (onRow)
                onRow(Record(query));
        }
    }
    if (query.lastError().isValid())
        fail(m_path, query.lastError());
}

QVariant Project::value(const QString& sql, const QVariantList& values)
{
    QVariant result;
    run(sql, values, [&](const Record& row) { result = row[0]; });
    return result;
}

qint64 Project::integer(const QString& sql, const QVariantList& values)
{
    return value(sql, values).toLongLong();
}

std::vector<qint64> Project::keys(const QString& sql, const QVariantList& values)
{
    std::vector<qint64> keys;
    run(sql, values, [&](const Record& row) { keys.push_back(row.integer(0)); });
    return keys;
}

QStringList Project::texts(const QString& sql, const QVariantList& values)
{
    QStringList texts;
    run(sql, values, [&](const Record& row) { texts << row.text(0); });
    return texts;
}

} // namespace traitmark
