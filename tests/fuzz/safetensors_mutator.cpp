#include "tests/fuzz/fuzzing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QtEndian>
#include <random>

namespace traitmark::fuzzing {
namespace {

/// Changes one number or word, in the table of contents or in the JSON that it holds as text.
QByteArray withOtherValue(QByteArray contents, std::minstd_rand& random)
{
    static const QRegularExpression value(R"((?<=[:,\["])[\w.+-]+)");
    static const QByteArrayList others =
        QByteArray("0 1 2 -1 1000 2147483647 4294967296 1e39 1e308 1e-308 true false null [] {} "
                   "F16 BF16 I64 U8")
            .split(' ');
    const auto old = value.match(QString::fromLatin1(contents), random() % (contents.size() + 1));
    if (!old.hasMatch())
        return contents;
    return contents.replace(old.capturedStart(), old.capturedLength(),
                            random() % 3 == 0 ? mutatedBytes(old.captured().toLatin1())
                                              : others[random() % others.size()]);
}

/// Gives one tensor another shape, and the size that goes with it.
QByteArray withOtherShape(const QByteArray& contents, std::minstd_rand& random)
{
    QJsonObject tensors = QJsonDocument::fromJson(contents).object();
    if (tensors.isEmpty())
        return contents;
    auto tensor = *(tensors.begin() + qsizetype(random() % tensors.size()));
    QJsonObject entry = tensor.toObject();
    QJsonArray shape;
    qint64 bytes = entry["dtype"] == "U8" ? 1 : 4;
    for (auto count = random() % 4; count > 0; --count) {
        shape.append(qint64(random() % 5));
        bytes *= shape.last().toInteger();
    }
    entry["shape"] = shape;
    entry["data_offsets"] = QJsonArray{0, bytes};
    tensor = entry;
    return QJsonDocument(tensors).toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray mutated(const QByteArray& file, unsigned seed)
{
    std::minstd_rand random(seed);
    const qint64 length = file.size() > 8 ? qFromLittleEndian<qint64>(file.constData()) : -1;
    const auto kind = random() % 10;
    if (length < 0 || length > file.size() - 8 || kind == 0)
        return mutatedBytes(file);
    QByteArray contents = file.sliced(8, length);
    contents = kind == 1   ? mutatedBytes(contents)
               : kind == 2 ? withOtherShape(contents, random)
                           : withOtherValue(contents, random);
    QByteArray result(8, '\0');
    qToLittleEndian<qint64>(contents.size(), result.data());
    return result + contents + file.sliced(8 + length);
}

} // namespace traitmark::fuzzing
