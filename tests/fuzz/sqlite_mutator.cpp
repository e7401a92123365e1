#include "tests/fuzz/fuzzing.h"

#include <QFile>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <random>

namespace traitmark::fuzzing {
namespace {

QVariant otherThan(const QVariant& value, std::minstd_rand& random)
{
    static const QVariantList others{{}, "", "{}", 0, 1, 2, 3, -1, 0.5, 1e308, qint64(1) << 62};
    if (value.typeId() == QMetaType::QString && random() % 4 != 0)
        return QString::fromUtf8(mutatedBytes(value.toByteArray()));
    return others[qsizetype(random() % others.size())];
}

/// Changes a cell or removes a row, with no regard for what refers to it.
void change(const QSqlDatabase& database, std::minstd_rand& random)
{
    QSqlQuery query(database);
    const auto anyOf = [&](const QString& sql) {
        QVariantList values;
        for (query.exec(sql); query.next();)
            values.append(query.value(0));
        return values.isEmpty() ? QVariant() : values[qsizetype(random() % values.size())];
    };
    query.exec("PRAGMA journal_mode = OFF");
    const QString table = anyOf("SELECT name FROM sqlite_schema WHERE type = 'table'").toString();
    const QString column =
        anyOf(QString("SELECT name FROM pragma_table_info('%1')").arg(table)).toString();
    const QVariant old = anyOf(QString("SELECT %1 FROM %2").arg(column, table));
    if (random() % 8 == 0) {
        query.prepare(QString("DELETE FROM %2 WHERE %1 IS ?").arg(column, table));
    } else {
        query.prepare(QString("UPDATE OR IGNORE %2 SET %1 = ? WHERE %1 IS ?").arg(column, table));
        query.addBindValue(otherThan(old, random));
    }
    query.addBindValue(old);
    query.exec();
}

} // namespace

QByteArray mutated(const QByteArray& file, unsigned seed)
{
    std::minstd_rand random(seed);
    if (random() % 10 == 0)
        return mutatedBytes(file);
    static QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE");
    QFile changed(scratchFile("changed", file));
    database.setDatabaseName(changed.fileName());
    for (int count = database.open() ? 3 : 0; count > 0; --count)
        change(database, random);
    database.close();
    return changed.open(QIODevice::ReadOnly) ? changed.readAll() : file;
}

} // namespace traitmark::fuzzing
