#include "core/domain/scale.h"

#include <QTest>
#include <cmath>

using namespace traitmark;

class ScaleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void halfPointsAreLevels()
    {
        const Scale scale = *Scale::even(1, 5, 0.5);
        QCOMPARE(scale.size(), 9U);
        QCOMPARE(scale.indexOf(2.5), 3U);
        QVERIFY(!scale.indexOf(2.25));
        QCOMPARE(scale.nearest(2.25), 2.5);
        QCOMPARE(scale.nearest(-3), 1.0);
        QCOMPARE(scale.nearest(9), 5.0);
        QCOMPARE(scale.step(), 0.5);
    }

    void unevenStepsCountTheSame()
    {
        const Scale scale = *Scale::ofPoints({20, 0, 15, 10});
        QVERIFY(!scale.step());
        QCOMPARE(scale.position(10), 1.0 / 3);
        QCOMPARE(scale.valueAt(0.5), 12.5);
        QCOMPARE(scale.valueAt(scale.position(22)), 22.0);
    }

    void impossibleScalesAreRefused()
    {
        QVERIFY(!Scale::even(1, 4, 2));
        QVERIFY(!Scale::even(4, 1, 1));
        QVERIFY(!Scale::even(1, 4, 0));
        QVERIFY(!Scale::even(0, 1e9, 1));
        QVERIFY(!Scale::even(0, NAN, 1));
        QVERIFY(!Scale::ofPoints({3, 3}));
    }
};

QTEST_GUILESS_MAIN(ScaleTest)
#include "scale_test.moc"
