#include "core/workflow/alike.h"
#include "core/workflow/review_queue.h"

#include <QTest>

using namespace traitmark;
using enum ReviewItem::Cause;

namespace {

const Rubric rubric{"", {{.name = "overall"}}};

/// Ten essays, all well within level 2 but for the fourth, which is nearly a 3.
std::vector<EssayRow> scoredClass()
{
    std::vector<EssayRow> rows(10);
    for (qint64 key = 1; EssayRow& row : rows) {
        row.key = key++;
        const double raw = row.key == 4 ? 2.45 : 2;
        row.scores.traits["overall"] = {2, raw, raw - 0.6, raw + 0.6};
    }
    return rows;
}

} // namespace

class ReviewQueueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void flagsComeBeforeTheLeastCertain()
    {
        auto rows = scoredClass();
        rows[0].marksOutdated = true;
        rows[1].scores.flags = {{"repeated", "", false}};
        rows[8].scores = {.flags = {{"other_language", "", true}}};
        const std::vector<ReviewItem> queue{
            {9, Withheld}, {2, Flagged}, {1, Resubmitted}, {4, Uncertain}};
        QCOMPARE(reviewQueue(rubric, rows), queue);
    }

    void anEssayDealtWithIsNotReplacedByAnother()
    {
        auto rows = scoredClass();
        rows[3].accepted["overall"] = 2;
        rows[5].scores.flags = {{"repeated", "", false}};
        rows[5].reviewed = true;
        rows[6].scores = {.flags = {{"needs_marks", "", true}}};
        QVERIFY(reviewQueue(rubric, rows).empty());
    }

    void theNearestEligibleEssaysAreMostAlike()
    {
        ClassReadings readings{.essays = {1, 2, 3, 4, 5, 6}, .ownCount = 5};
        for (const float place : {0.0F, 5.0F, 1.0F, 2.0F, 0.0F, 0.0F}) {
            Reading& reading = readings.readings.emplace_back();
            reading.positions = {0.5F};
            reading.embedding = {place, 1};
        }
        readings.readings[4] = {};
        const auto notThird = [](qint64 key) { return key != 3; };
        QCOMPARE(mostAlike(readings, 1, 3, notThird), (std::vector<qint64>{4, 2}));
        QVERIFY(mostAlike(readings, 5, 3, notThird).empty());
    }
};

QTEST_GUILESS_MAIN(ReviewQueueTest)
#include "review_queue_test.moc"
