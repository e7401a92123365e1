// Times the real window at the work of assessment staff and raters:
//     assessment_bench agreement|rounds|map ESSAYS [INPUT]
// The scores and ratings are simulated. The texts are those of INPUT, or else the sample class's.
#include "core/domain/folders.h"
#include "core/formats/essay_reader.h"
#include "core/rounds/packet.h"
#include "core/rounds/planning.h"
#include "core/rounds/ratings_table.h"
#include "core/store/project_thread.h"
#include "tests/analysis/simulated_class.h"
#include "tests/support/support.h"
#include "tests/ui/agreement/charts.h"
#include "tests/ui/support/timing.h"
#include "ui/rounds/rating_window.h"
#include "ui/session/scoring.h"

#include <cstdio>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

void openClass(Driver& driver, int essays, const QString& input)
{
    SimulatedClass simulated{
        .essays = essays,
        .traits = {"Overall", "Content", "Organization", "Vocabulary", "Grammar", "Conventions"},
        .raters = 20,
        .twiceEvery = 5};
    for (const Essay& essay : readEssays({input}).essays)
        simulated.prose << essay.text;
    driver.openNew([&](ProjectThread& store) {
        Random random(1);
        return store.call([&](Project& project) { return simulated.addTo(project, random); });
    });
}

/// The file dialog is the system's, so the clock starts once it is answered.
void timeFile(Driver& driver, const char* name, const QString& file)
{
    timed(driver, name, [&] { driver.chooseFile(driver.path(file)); });
}

void timeAgreement(Driver& driver)
{
    timed(driver, "show Agreement", [&] { driver.showPage(PageId::Agreement); });
    timed(driver, "compare others", [&] { choose(driver, "reference", "First rating"); });
    QByteArray roster = "Student ID,First language\n";
    for (std::size_t student = 1; student <= driver.session().essays().size(); ++student)
        roster += QByteArray::number(student) + ",Language " + "ABCDEFG"[student % 7] + '\n';
    writeFile(driver.path("roster.csv"), roster);
    driver.click("addRoster");
    timeFile(driver, "add a roster", "roster.csv");
    auto* tabs = driver.find<QTabWidget>("study");
    for (const int tab : {2, 4, 5, 1})
        timed(driver, qPrintable("tab " + tabs->tabText(tab)), [&] { tabs->setCurrentIndex(tab); });
    driver.find("confusion")->setFocus();
    timed(driver, "list a square", [&] { driver.press(Qt::Key_Up); });
    timed(driver, "another trait", [&] { choose(driver, "trait", "Grammar"); });
    driver.click("saveChart");
    timeFile(driver, "save a chart", "chart.png");
    driver.click("saveReport");
    timeFile(driver, "save the report", "report.pdf");
}

/// Gives every task of a round random levels.
void rateAll(Project& project, const Round& round, qint64 butFor = 0)
{
    Random random(1);
    project.write([&] {
        for (Task task : round.tasks) {
            for (const Trait& trait : round.rubric.traits)
                task.marks[trait.name] = trait.scale.nearest(3 + 0.3 * normal(random));
            if (task.rater != butFor)
                saveTask(project, round.key, task);
        }
    });
}

void timeRating(Driver& driver, const char* name, const std::function<void()>& open)
{
    QPointer<RatingWindow> rating;
    const auto wait = [&] {
        std::ignore = QTest::qWaitFor([&] { return rating->idle(); }, 60'000);
    };
    timed(driver, name, [&] {
        open();
        rating = driver.window().findChild<RatingWindow*>();
        wait();
    });
    timed(driver, "rate an essay", [&] {
        driver.type("555555");
        wait();
    });
    timed(driver, "close the rating window", [&] {
        driver.click("closeRating");
        std::ignore = QTest::qWaitFor([&] { return rating.isNull(); });
    });
}

void timeRounds(Driver& driver)
{
    driver.showPage(PageId::Rounds);
    timed(driver, "plan a round", [&] { driver.trigger("planRound"); });
    driver.fill("raterNames", "A, B, C, D, E");
    timed(driver, "start the round", [&] { driver.click("accept"); });
    timeRating(driver, "rate as", [&] { driver.click("rate"); });
    driver.click("savePacket");
    timeFile(driver, "save a packet", "a.tmpacket");
    const QString path = driver.path("a.tmpacket");
    timeRating(driver, "open a packet", [&] { openPacket(path, &driver.window()); });
    Project packet(path);
    rateAll(packet, packetRound(packet));
    driver.session().store()->call([](Project& project) {
        rateAll(project, loadRound(project, 1), raterNamed(project, "A"));
    });
    driver.click("mergePackets");
    timeFile(driver, "merge a packet", "a.tmpacket");

    timed(driver, "show the queue",
          [&] { driver.find<QTabWidget>("roundTabs")->setCurrentIndex(1); });
    timed(driver, "rule on a trait", [&] { choose(driver, "ruling Overall", "3"); });
    driver.trigger("closeRound");
    timed(driver, "close the round", [&] { driver.click("accept"); });
    driver.trigger("exportFinals");
    timeFile(driver, "export final scores", "finals.csv");
    driver.trigger("exportHistory");
    timeFile(driver, "export the history", "history.csv");

    QByteArray table = "id,overall_x,overall_y\n";
    for (const EssayRow& essay : driver.session().essays())
        table += essay.id.toUtf8() + ",3,7\n";
    writeFile(driver.path("ratings.csv"), table);
    driver.click("importRatings");
    timeFile(driver, "preview ratings, half off the scale", "ratings.csv");
    timed(driver, "import them", [&] { driver.click("accept"); });
}

void timeMap(Driver& driver)
{
    timed(driver, "read the essays", [&] { driver.session().scoring().prepare(); });
    timed(driver, "map one trait", [&] { driver.showPage(PageId::Map); });
    for (const char* suffix : {"png", "pdf"}) {
        driver.click("saveChart");
        timeFile(driver, qPrintable(QString("save the map as %1").arg(suffix)),
                 QString("map.") + suffix);
    }
    timed(driver, "map all traits", [&] { choose(driver, "trait", "All traits"); });
    timed(driver, "colour it", [&] { choose(driver, "colourBy", "Disagreement"); });
    driver.find("map")->setFocus();
    timed(driver, "list all its dots", [&] {
        driver.press(Qt::Key_Return);
        driver.find("regionEssays")->repaint();
    });
    timed(driver, "zoom", [&] {
        driver.type("+");
        driver.find<QCustomPlot>("map")->replot();
    });
    driver.click("saveChart");
    timeFile(driver, "save it", "all.png");
    timed(driver, "show a kept map", [&] { choose(driver, "trait", "Overall"); });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const std::map<QString, void (*)(Driver&)> parts{
        {"agreement", timeAgreement}, {"rounds", timeRounds}, {"map", timeMap}};
    if (!parts.contains(arguments.value(1)) || arguments.value(2).toInt() < 30) {
        std::fputs("Usage: assessment_bench agreement|rounds|map ESSAYS [INPUT]\n", stderr);
        return 2;
    }
    Driver driver;
    openClass(driver, arguments[2].toInt(), arguments.value(3, resourcePath("sample")));
    parts.at(arguments[1])(driver);
}
