// Times the real window on a class of made-up essays with made-up scores, and marking on 200
// essays scored by `lite`:  window_bench [ESSAYS]
#include "core/domain/folders.h"
#include "core/formats/essay_reader.h"
#include "core/formats/rubric_reader.h"
#include "core/store/essays.h"
#include "core/store/project_thread.h"
#include "core/store/scores.h"
#include "tests/ui/support/driver.h"
#include "ui/session/scoring.h"

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>
#include <cstdio>
#include <random>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

/// Prints how long an action takes to settle, and the longest that the window stood still.
void measure(Driver& driver, const char* name, const std::function<void()>& action)
{
    QElapsedTimer clock;
    qint64 lastTick = 0;
    qint64 longestPause = 0;
    int idleTicks = 0;
    QEventLoop loop;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        longestPause = std::max(longestPause, clock.elapsed() - lastTick);
        lastTick = clock.elapsed();
        idleTicks = driver.session().idle() ? idleTicks + 1 : 0;
        if (idleTicks == 3)
            loop.quit();
    });
    clock.start();
    ticker.start(1);
    action();
    loop.exec();
    std::printf("%-32s %6lld ms, longest pause %4lld ms\n", name, clock.elapsed(), longestPause);
}

qint64 addClass(Project& project, int count, const std::function<QString(int)>& textOf)
{
    std::vector<Essay> essays;
    for (int i = 0; i < count; ++i) {
        const QString id = QString::number(i * 7919LL % count);
        essays.push_back({.id = id, .student = {"Student " + id, id}, .text = textOf(i)});
    }
    const qint64 key = addAssignment(project, {.title = "Benchmark", .rubric = defaultRubric()});
    addEssays(project, key, essays);
    return key;
}

void makeScoredClass(const QString& path, int count)
{
    const auto textOf = [](int i) { return QString("Essay %1. ").arg(i).repeated(20); };
    Project project(path, Project::Mode::Create);
    const qint64 key = addClass(project, count, textOf);
    const Rubric rubric = defaultRubric();
    std::mt19937 random(1);
    std::vector<ScoredEssay> scored;
    for (int i = 0; const qint64 essay : essayKeys(project, key)) {
        EssayScores scores{.model = "lite", .words = static_cast<int>(random() % 900)};
        for (const Trait& trait : rubric.traits) {
            const double raw = trait.scale.valueAt(std::generate_canonical<double, 32>(random));
            scores.traits[trait.name] = {trait.scale.nearest(raw), raw, raw - 1, raw + 1};
        }
        scored.push_back({essay, scores, false, digestOf(textOf(i++))});
    }
    storeScores(project, key, rubric, scored);
}

void timeLargeClass(int count)
{
    Driver driver;
    const QString path = driver.path("large.traitmark");
    makeScoredClass(path, count);
    std::printf("%d essays\n", count);
    measure(driver, "open", [&] { driver.session().open(path, Project::Mode::Open, {}, [] {}); });
    auto* table = driver.find<QTableView>("essayTable");
    measure(driver, "scroll to the middle",
            [&] { table->verticalScrollBar()->setValue(count / 2); });
    measure(driver, "choose an essay", [&] { table->selectRow(count / 2 + 1); });
    measure(driver, "sort by a trait", [&] { table->sortByColumn(1, Qt::DescendingOrder); });
    measure(driver, "choose another", [&] { table->selectRow(5); });
    measure(driver, "sort by name", [&] { table->sortByColumn(0, Qt::AscendingOrder); });
    QWidget* search = driver.find("search");
    measure(driver, "search", [&] { search->setProperty("text", "student 1"); });
    measure(driver, "clear the search", [&] { search->setProperty("text", ""); });
    measure(driver, "catch up with a change", [&] { Q_EMIT driver.session().changed(); });
    measure(driver, "select all", [&] { table->selectAll(); });
    measure(driver, "show Review", [&] { driver.session().showPage(PageId::Review); });
}

void timeMarking()
{
    Driver driver;
    const std::vector<Essay> sample = readEssays({resourcePath("sample")}).essays;
    driver.openNew([&](ProjectThread& store) {
        return store.call([&](Project& project) {
            return addClass(project, 200, [&](int i) {
                return sample[i % sample.size()].text + QString(" That makes %1.").arg(i);
            });
        });
    });
    std::printf("200 essays\n");
    measure(driver, "score", [&] { driver.session().scoring().score(); });
    measure(driver, "show Mark", [&] { driver.session().showPage(PageId::Mark); });
    const Rubric rubric = driver.session().assignment().rubric;
    for (int essay = 0; essay < 10; ++essay)
        driver.type(QString(std::ssize(rubric.traits), QChar('1' + essay % 4)));
    measure(driver, "mark, and score the class again", [&] {
        driver.session().setMark(driver.session().essays().back().key, rubric.traits[0].name, 5);
    });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    timeLargeClass(QApplication::arguments().value(1, "100000").toInt());
    timeMarking();
}
