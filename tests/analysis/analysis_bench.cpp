// Times t-SNE:
//     analysis_bench embed MODEL INPUT OUT   writes essays' embeddings, and prints their width
//     analysis_bench map VECTORS WIDTH OUT   lays such a file out, for tsne_peers.py
//     analysis_bench growth VECTORS WIDTH    lays out samples of it, each twice the last

#include "core/analysis/tsne.h"
#include "core/formats/essay_reader.h"
#include "core/scoring/scorer.h"
#include "tests/support/support.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <cmath>
#include <cstdio>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

std::span<const float> floatsOf(const QByteArray& bytes)
{
    return {reinterpret_cast<const float*>(bytes.data()), bytes.size() / sizeof(float)};
}

void embed(const QString& model, const QString& input, const QString& output)
{
    QStringList texts;
    for (const Essay& essay : readEssays({input}).essays)
        texts << essay.text;
    QByteArray bytes;
    std::size_t width = 0;
    for (const Reading& reading : Scorer::open(model)->read(texts, {})) {
        bytes += QByteArrayView(std::as_bytes(std::span(reading.embedding)));
        width = std::max(width, reading.embedding.size());
    }
    writeFile(output, bytes);
    std::printf("%zu\n", width);
}

void timeMap(const QString& input, std::size_t width, const QString& output)
{
    const QByteArray bytes = readFile(input);
    QElapsedTimer timer;
    timer.start();
    const std::vector<MapPoint> layout = tsne({floatsOf(bytes), width});
    std::printf("%.3f\n", static_cast<double>(timer.elapsed()) / 1000);
    writeFile(output, QByteArrayView(std::as_bytes(std::span(layout))).toByteArray());
}

void timeGrowth(const QString& input, std::size_t width)
{
    const QByteArray bytes = readFile(input);
    const Vectors all{floatsOf(bytes), width};
    for (std::size_t count = 1625; count <= std::min<std::size_t>(all.size(), 52'000); count *= 2) {
        std::vector<float> sample;
        for (std::size_t i = 0; i < count; ++i)
            std::ranges::copy(all[i * all.size() / count], std::back_inserter(sample));
        QElapsedTimer timer;
        timer.start();
        tsne({sample, width});
        const auto n = static_cast<double>(count);
        const auto milliseconds = static_cast<double>(timer.elapsed());
        std::printf("%6zu vectors: %6.0f ms, %.1f microseconds for each n log2 n\n", count,
                    milliseconds, 1000 * milliseconds / (n * std::log2(n)));
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.size() == 3 && arguments[0] == "growth") {
        timeGrowth(arguments[1], arguments[2].toUInt());
    } else if (arguments.size() == 4 && arguments[0] == "embed") {
        embed(arguments[1], arguments[2], arguments[3]);
    } else if (arguments.size() == 4 && arguments[0] == "map") {
        timeMap(arguments[1], arguments[2].toUInt(), arguments[3]);
    } else {
        std::fputs("Usage: analysis_bench embed MODEL INPUT OUT | map VECTORS WIDTH OUT | "
                   "growth VECTORS WIDTH\n",
                   stderr);
        return 2;
    }
}
