#include "core/formats/files.h"
#include "core/formats/zip.h"
#include "tests/fuzz/fuzzing.h"

#include <QRegularExpression>
#include <random>

namespace traitmark::fuzzing {
namespace {

/// Most changes to bytes leave XML ill-formed, so this changes one value or piece of text, or
/// copies one element to another place.
QByteArray mutatedXml(QByteArray xml, std::minstd_rand& random)
{
    const auto anyOf = [&](const QRegularExpression& pattern) {
        return pattern.match(QString::fromLatin1(xml), qsizetype(random() % (xml.size() + 1)));
    };
    static const QRegularExpression value(R"((?<==")[^"]*|(?<=>)[^<]+)");
    static const QRegularExpression element(R"(<([\w:-]+)[^>]*?(/>|>.*?</\1>))");
    if (random() % 2 == 0) {
        const auto old = anyOf(value);
        return old.hasMatch() ? xml.replace(old.capturedStart(), old.capturedLength(),
                                            mutatedBytes(old.captured().toLatin1()))
                              : xml;
    }
    const auto place = anyOf(element);
    return place.hasMatch()
               ? xml.insert(place.capturedStart(), anyOf(element).captured().toLatin1())
               : xml;
}

} // namespace

QByteArray mutated(const QByteArray& file, unsigned seed)
{
    std::minstd_rand random(seed);
    QByteArray result = mutatedBytes(file);
    if (!isZip(file) || random() % 10 == 0)
        return result;
    refusable([&] {
        qint64 budget = limits::megabyte;
        std::vector<ZipEntry> entries =
            unzip(file, budget, budget, [](const QString&) { return true; });
        if (entries.empty())
            return;
        // Of two drawn, the larger: it is likelier to be the text than the packaging.
        const auto any = [&] { return &entries[random() % entries.size()]; };
        ZipEntry& entry =
            *std::ranges::max({any(), any()}, {}, [](auto* each) { return each->bytes.size(); });
        if (random() % 10 == 0)
            entry.path = QString::fromUtf8(mutatedBytes(entry.path.toUtf8()));
        else if (entry.bytes.startsWith('<') && random() % 4 != 0)
            entry.bytes = mutatedXml(entry.bytes, random);
        else
            entry.bytes = mutatedBytes(entry.bytes);
        result = zipOf(entries);
    });
    return result;
}

} // namespace traitmark::fuzzing
