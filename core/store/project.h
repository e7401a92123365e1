#pragma once

#include <QJsonValue>
#include <QStringList>
#include <QVariant>
#include <functional>
#include <map>
#include <memory>
#include <vector>

class QSqlQuery;

namespace traitmark {

/// One row of a query's result, valid during the call that it is passed to.
class Record {
public:
    explicit Record(const QSqlQuery& query) : m_query(query) {}

    QVariant operator[](int column) const;
    qint64 integer(int column) const { return (*this)[column].toLongLong(); }
    double real(int column) const { return (*this)[column].toDouble(); }
    bool boolean(int column) const { return integer(column) != 0; }
    QString text(int column) const { return (*this)[column].toString(); }
    /// Of a column that holds a JSON object.
    QJsonObject object(int column) const;
    std::map<QString, QString> strings(int column) const;

private:
    const QSqlQuery& m_query;
};

/// The connection to a project file, for use on the thread that made it (see ProjectThread).
/// What a project holds is read and changed by the functions in this folder, each of which is one
/// transaction. They throw Error, and then leave the file as it was.
class Project {
public:
    enum class Mode { Open, Create, OpenOrCreate, Read };

    /// Create never replaces a file, and Read never changes one. An older format is backed up and
    /// brought up to date; where it is not to be changed or cannot be, a temporary copy of it is.
    explicit Project(const QString& path, Mode mode = Mode::Open);
    ~Project();
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;

    /// Whether a file is named as a project is: *.traitmark.
    static bool isProject(const QString& path);

    const QString& path() const { return m_path; }

    /// Makes all the changes in `action` one transaction. Calls may nest.
    void write(const std::function<void()>& action);
    /// Lets all the reads in `action` see the project at one moment. It must not write.
    void read(const std::function<void()>& action);

    /// Found by trying, so not within a transaction.
    bool isWritable();

    /// Takes the contents of another project of the same format, in one transaction.
    void copyFrom(const QString& source);

    /// Whether another program has changed the project since this was last asked.
    bool changedElsewhere();

    /// Runs one statement, with `values` for its placeholders, and reads all of its rows.
    void run(const QString& sql, const QVariantList& values = {},
             const std::function<void(const Record&)>& onRow = {});
    /// The first column of the only row, as of a count or a RETURNING clause; null for no row.
    QVariant value(const QString& sql, const QVariantList& values = {});
    qint64 integer(const QString& sql, const QVariantList& values = {});
    /// The first column of every row.
    std::vector<qint64> keys(const QString& sql, const QVariantList& values = {});
    QStringList texts(const QString& sql, const QVariantList& values = {});

private:
    struct Connection;
    void create();
    void bringUpToDate(Mode mode);
    void transact(const QString& begin, const std::function<void()>& action);

    QString m_path;
    std::unique_ptr<Connection> m_connection;
    bool m_inTransaction = false;
    qint64 m_dataVersion = 0;
};

/// The value for a column that holds an object or an array.
QString jsonText(const QJsonValue& json);

/// The value for a column that refers to a row, or to none where the key is 0.
inline QVariant keyOrNull(qint64 key)
{
    return key == 0 ? QVariant() : QVariant(key);
}

} // namespace traitmark
