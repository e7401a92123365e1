// analysis_bench agreement ESSAYS        times the Agreement page's work on a simulated project
// analysis_bench embed MODEL INPUT OUT   writes essays' embeddings as floats, and prints their
// width analysis_bench map VECTORS WIDTH OUT   times t-SNE of such a file, for tsne_peers.py

#include "core/analysis/project_evidence.h"
#include "core/analysis/study.h"
#include "core/analysis/tsne.h"
#include "core/formats/essay_reader.h"
#include "core/scoring/scorer.h"
#include "tests/analysis/simulated_class.h"
#include "tests/support/support.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <cstdio>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

void timeAgreement(int essays, std::size_t twiceEvery)
{
    SmallClass empty(0);
    Random random(1);
    std::vector<qint64> assignments(8);
    const SimulatedClass each{"Prompt", essays / 8, {"A", "B", "C", "D", "E", "F"}, 20, twiceEvery};
    for (qint64& key : assignments)
        key = each.addTo(empty.project, random);
    QElapsedTimer timer;
    timer.start();
    const auto evidence = std::make_shared<Evidence>(loadEvidence(empty.project, assignments));
    const qint64 loading = timer.restart();
    StudyPlan plan = *usualPlan(*evidence);
    plan.groupBy = "grade";
    const Study study = studyAgreement(evidence, plan);
    std::printf("%zu essays, one in %zu rated twice: %lld ms to load, %lld ms to analyse\n",
                study.traits[0].agreement.n(), twiceEvery, loading, timer.elapsed());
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
    const std::span values(reinterpret_cast<const float*>(bytes.data()),
                           bytes.size() / sizeof(float));
    QElapsedTimer timer;
    timer.start();
    const std::vector<MapPoint> layout = tsne({values, width});
    std::printf("%.3f\n", static_cast<double>(timer.elapsed()) / 1000);
    writeFile(output, QByteArrayView(std::as_bytes(std::span(layout))).toByteArray());
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.size() == 2 && arguments[0] == "agreement") {
        for (const std::size_t twiceEvery : {5, 1})
            timeAgreement(arguments[1].toInt(), twiceEvery);
    } else if (arguments.size() == 4 && arguments[0] == "embed") {
        embed(arguments[1], arguments[2], arguments[3]);
    } else if (arguments.size() == 4 && arguments[0] == "map") {
        timeMap(arguments[1], arguments[2].toUInt(), arguments[3]);
    } else {
        std::fputs("Usage: analysis_bench agreement ESSAYS | embed MODEL INPUT OUT | map VECTORS "
                   "WIDTH OUT\n",
                   stderr);
        return 2;
    }
}
