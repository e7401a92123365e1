// Times a project of N essays of 2,000 characters, each with scores on six traits:
//     store_bench [N] [PROJECT]

#include "tests/store/small_class.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <cstdio>
#include <random>

using namespace traitmark;

namespace {

void timed(const char* what, const std::function<void()>& action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    std::printf("%-28s %9.1f ms\n", what, static_cast<double>(timer.nsecsElapsed()) / 1e6);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const int count = argc > 1 ? QByteArray(argv[1]).toInt() : 100'000;
    const QTemporaryDir folder;
    const QString path = argc > 2 ? argv[2] : folder.filePath("large.traitmark");

    Assignment assignment{.title = "Large"};
    EssayScores scores{"lite", "", 400};
    for (const char* trait : {"overall", "ideas", "organisation", "words", "grammar", "spelling"}) {
        assignment.rubric.traits.push_back({trait});
        scores.traits[trait] = {3, 2.8123, 2.1456, 3.5789};
    }
    std::vector<Essay> essays = testing::numberedEssays(count);
    for (Essay& essay : essays)
        essay.text = essay.text.leftJustified(2000, 'a');

    Project project(path, Project::Mode::Create);
    const qint64 key = addAssignment(project, assignment);
    std::vector<qint64> keys;
    timed("add essays", [&] { keys = addEssays(project, key, essays); });
    std::vector<ScoredEssay> scored;
    scored.reserve(keys.size());
    std::mt19937 random(1);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        for (auto& [trait, score] : scores.traits) {
            const double raw = std::uniform_real_distribution(1.0, 4.0)(random);
            score = {std::round(raw), raw, raw - 0.7, raw + 0.7};
        }
        scored.push_back({keys[i], scores, false, digestOf(essays[i].text)});
    }
    timed("store scores", [&] { storeScores(project, key, assignment.rubric, scored); });
    timed("store scores again", [&] { storeScores(project, key, assignment.rubric, scored); });
    std::vector<EssayRow> rows;
    timed("open and list", [&] {
        Project reopened(path);
        rows = listEssays(reopened, key);
    });
    timed("store a mark", [&] { setMark(project, keys.back(), "overall", 2); });
    timed("erase an essay", [&] { eraseEssays(project, {keys.data(), 1}); });
    return rows.size() == keys.size() ? 0 : 1;
}
