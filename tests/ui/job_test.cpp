#include "core/domain/error.h"
#include "ui/shared/job.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

using namespace traitmark;

namespace {

void runUntilStopped(const Progress& progress)
{
    for (;;) {
        progress.report(Stage::Scoring, 3, 12);
        QThread::msleep(1);
    }
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStaleResultIsDropped()
    {
        QSemaphore gate;
        QSemaphore posted;
        Activity activity;
        Job job(activity);
        QList<int> results;
        const auto keep = [&](int result) { results.append(result); };
        const auto slow = [&](const JobProgress& progress) {
            gate.acquire();
            progress.post([&] { keep(0); });
            posted.release();
            return 1;
        };
        job.start("first", slow, keep);
        job.start("second", [&](const Progress&) { return posted.acquire(), 2; }, keep);
        gate.release();
        QTRY_VERIFY(!activity.busy());
        QCOMPARE(results, {2});
    }

    void progressShowsAndCancelStopsWithoutAMessage()
    {
        Activity activity;
        const QSignalSpy notices(&activity, &Activity::noticed);
        Job job(activity);
        const QSignalSpy ended(&job, &Job::ended);
        job.start("Scoring", runUntilStopped, [] { QFAIL("It was cancelled."); });
        QTRY_VERIFY(activity.status() && activity.status()->fraction);
        QCOMPARE(activity.status()->detail, "3 of 12");
        QCOMPARE(activity.status()->fraction, 0.25);

        activity.cancelShown();
        QVERIFY(!activity.busy());
        QCOMPARE(ended.size(), 1);
        QVERIFY(notices.isEmpty());
    }

    void aFailureBecomesANotice()
    {
        Activity activity;
        QString message;
        connect(&activity, &Activity::noticed,
                [&](const Notice& notice) { message = notice.text; });
        Job job(activity);
        job.start("Failing", [](const Progress&) { throw Error("The disk is full."); }, [] {});
        QTRY_COMPARE(message, "The disk is full.");
        QVERIFY(!job.running());
    }
};

QTEST_GUILESS_MAIN(JobTest)
#include "job_test.moc"
