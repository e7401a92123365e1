#include "core/analysis/agreement.h"
#include "core/analysis/neighbours.h"
#include "core/analysis/qwk.h"
#include "core/analysis/raters.h"
#include "core/analysis/reliability.h"
#include "core/analysis/repulsion.h"
#include "core/analysis/word_count_baseline.h"
#include "tests/analysis/simulated.h"

#include <QTest>
#include <cmath>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

const Scale oneToFive = *Scale::even(1, 5, 1);

bool near(std::optional<double> value, double expected, double tolerance = 1e-9)
{
    return value && std::abs(*value - expected) <= tolerance;
}

/// Two readers of the same essays, each with noise of their own.
std::vector<Pair> simulatedPairs(Random& random, std::size_t count, const Scale& scale)
{
    std::vector<Pair> pairs(count);
    for (Pair& pair : pairs) {
        const double quality = 0.5 + 0.2 * normal(random);
        const auto read = [&] {
            return scale.nearest(scale.valueAt(quality + 0.1 * normal(random)));
        };
        pair = {read(), read()};
    }
    return pairs;
}

/// 1 - observed / expected disagreement, summed over all pairs of essays as textbooks have it.
template <typename Weight>
double tableKappa(const std::vector<Pair>& pairs, Weight weight)
{
    double observed = 0;
    double expected = 0;
    for (const Pair& a : pairs) {
        observed += weight(a.reference - a.other);
        for (const Pair& b : pairs)
            expected += weight(a.reference - b.other) / static_cast<double>(pairs.size());
    }
    return 1 - observed / expected;
}

/// The share of points whose nearest neighbour on the map is of their own cluster.
double purity(const std::vector<MapPoint>& layout, std::size_t clusters)
{
    const auto nearest = nearestNeighbours({{&layout[0].x, 2 * layout.size()}, 2}, 1, 1, {});
    double pure = 0;
    for (std::size_t i = 0; i < layout.size(); ++i)
        pure += nearest[i][0].index % clusters == i % clusters ? 1 : 0;
    return pure / static_cast<double>(layout.size());
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesAWorkedExample()
    {
        const Agreement agreement = agreementOf({{0, 0}, {1, 2}, {2, 2}, {3, 1}},
                                                *Scale::even(0, 3, 1), Sides::ModelWithReference);
        QVERIFY(near(agreement[Statistic::Qwk].value, 0.375));
        QVERIFY(near(agreement[Statistic::Kappa].value, 1.0 / 3));
        QVERIFY(near(agreement[Statistic::Exact].value, 50));
        QVERIFY(near(agreement[Statistic::Adjacent].value, 75));
        QVERIFY(near(agreement[Statistic::Rmse].value, std::sqrt(1.25)));
        QVERIFY(near(agreement[Statistic::R2].value, 0));
        QVERIFY(near(agreement[Statistic::Smd].value, -0.25 / std::sqrt(5.0 / 3)));
        QVERIFY(near(agreement[Statistic::Pearson].value, 0.375 / std::sqrt(1.25 * 0.6875)));
        QVERIFY(near(qwk(std::array{0., 1., 2., 3.}, std::array{0., 2., 2., 1.}), 0.375));
    }

    void kappasEqualTheirTableForms()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            const Scale scale = *Scale::even(round % 3, 4 + round, round % 2 ? 0.5 : 1);
            const auto pairs = simulatedPairs(random, 10 + random.below(500), scale);
            const Agreement agreement = agreementOf(pairs, scale, Sides::Peers);
            QVERIFY(near(agreement[Statistic::Qwk].value,
                         tableKappa(pairs, [](double gap) { return gap * gap; })));
            QVERIFY(near(agreement[Statistic::Kappa].value,
                         tableKappa(pairs, [](double gap) { return gap == 0 ? 0 : 1; })));
        }
    }

    void orderOriginAndUnitPlayNoPart()
    {
        Random random(2);
        auto pairs = simulatedPairs(random, 900, oneToFive);
        const Agreement first = agreementOf(pairs, oneToFive, Sides::Peers);
        random.shuffle(pairs);
        QCOMPARE(agreementOf(pairs, oneToFive, Sides::Peers), first);
        for (Pair& pair : pairs)
            pair = {1e6 + pair.other / 2, 1e6 + pair.reference / 2};
        const Agreement moved = agreementOf(pairs, *Scale::even(1e6, 1e6 + 3, 0.5), Sides::Peers);
        for (const Statistic same : {Statistic::Qwk, Statistic::Kappa, Statistic::Adjacent})
            QVERIFY(near(moved[same].value, *first[same].value));
        QVERIFY(near(moved[Statistic::Smd].value, -*first[Statistic::Smd].value));
    }

    void anUnusedLevelIsStillAStep()
    {
        const Agreement agreement = agreementOf({{1, 3}, {3, 3}, {5, 3}}, oneToFive, Sides::Peers);
        QVERIFY(near(agreement[Statistic::Adjacent].value, 100.0 / 3));
    }

    void anUndefinedFigureLeavesTheRest()
    {
        const Agreement constant =
            agreementOf({{3, 2.1}, {3, 3}, {3, 4}}, oneToFive, Sides::ModelWithReference);
        QCOMPARE(constant[Statistic::Pearson], Figure::undefined(Undefined::ConstantScores, 3));
        QCOMPARE(constant[Statistic::Smd], Figure::undefined(Undefined::ConstantScores, 3));
        QVERIFY(near(constant[Statistic::Qwk].value, 0));
        QVERIFY(!qwkOf(std::vector<Pair>(7, {0.1, 0.1})).value);
        const Agreement one = agreementOf({{3, 4}}, oneToFive, Sides::Peers);
        QCOMPARE(one[Statistic::Qwk], Figure::undefined(Undefined::TooFewEssays, 1));
        QCOMPARE(one[Statistic::Rmse], (Figure{1.0, {}, 1}));
        QCOMPARE(agreementOf({}, oneToFive, Sides::Peers),
                 Agreement::undefined(Undefined::TooFewEssays));
        QCOMPARE(trueScoresOf({{{1}, 1}, {{2}, 2}}).prmse.why, Undefined::NoDoubleRatings);
        QCOMPARE(trueScoresOf({{{1, 5}, 3}, {{5, 1}, 3}}).prmse,
                 Figure::undefined(Undefined::NoTrueVariance, 2));
    }

    void intervalsHoldTheTruth_data()
    {
        QTest::addColumn<int>("essays");
        QTest::newRow("essays resampled") << 120;
        QTest::newRow("lots resampled") << 2000;
    }
    void intervalsHoldTheTruth()
    {
        QFETCH(int, essays);
        Random random(3);
        const double truth = *qwkOf(simulatedPairs(random, 500'000, oneToFive)).value;
        int held = 0;
        for (int round = 0; round < 400; ++round) {
            const Interval interval = *qwkOf(simulatedPairs(random, essays, oneToFive)).interval;
            held += interval.low <= truth && truth <= interval.high ? 1 : 0;
        }
        QVERIFY2(held >= 366 && held <= 393, qPrintable(QString::number(held)));
    }

    void prmseSeesThroughRatersNoise()
    {
        Random random(4);
        std::vector<TrueScoreCase> essays(20'000);
        for (TrueScoreCase& essay : essays) {
            const double truth = normal(random);
            essay.model = truth + 0.5 * normal(random);
            for (std::size_t left = 1 + random.below(3); left > 0; --left)
                essay.ratings.push_back(truth + 0.8 * normal(random));
        }
        QVERIFY(near(trueScoresOf(essays).prmse.value, 0.75, 0.02));
    }

    /// Four observers with gaps: the example that Krippendorff works through.
    void alphaMatchesThePublishedExample()
    {
        const Figure alpha = alphaOf({{1, 1, 1},
                                      {2, 2, 3, 2},
                                      {3, 3, 3, 3},
                                      {3, 3, 3, 3},
                                      {2, 2, 2, 2},
                                      {1, 2, 3, 4},
                                      {4, 4, 4, 4},
                                      {1, 1, 2, 1},
                                      {2, 2, 2, 2},
                                      {5, 5, 5},
                                      {1, 1},
                                      {3}},
                                     oneToFive);
        QVERIFY(near(alpha.value, 0.8153875037548814));
        QCOMPARE(alpha.n, 11U);
    }

    void severityAllowsForWhichEssaysARaterHad()
    {
        // Rater 0 has the best essays, and is a point harsher than rater 1, who equals rater 2.
        const std::vector<GivenScores> essays{{{0, 4}, {1, 5}}, {{0, 3}, {1, 4}}, {{1, 1}, {2, 1}},
                                              {{1, 2}, {2, 2}}, {{3, 2}, {4, 3}}, {{5, 3}}};
        const RaterStudy study = studyRaters(essays);
        QVERIFY(study.raters[0].mean > study.raters[2].mean);
        QVERIFY(near(study.raters[0].severity.value, 2.0 / 3));
        QVERIFY(near(study.raters[2].severity.value, -1.0 / 3));
        QVERIFY(near(study.raters[3].severity.value, 0.5));
        QCOMPARE(study.panels, 2U);
        QVERIFY(study.raters[3].panel != study.raters[0].panel);
        QCOMPARE(study.raters[5].severity, Figure::undefined(Undefined::NoDoubleRatings));
        QCOMPARE(study.pairs.size(), 3U);
    }

    void driftNeedsRatingsMadeOverTime()
    {
        Random random(5);
        std::vector<GivenScores> essays;
        for (std::int64_t i = 0; i < 600; ++i) {
            const auto level = [&] { return 3 + 0.3 * normal(random); };
            essays.push_back(
                {{0, level() - static_cast<double>(i) / 600, 60 * i}, {1, level(), 0}});
        }
        const RaterStudy study = studyRaters(essays);
        QVERIFY(near(study.raters[0].drift.value, 1, 0.15));
        QVERIFY(std::ranges::is_sorted(study.raters[0].course));
        QCOMPARE(study.raters[0].course.size(), 5U);
        QCOMPARE(study.raters[1].drift, Figure::undefined(Undefined::NoTimes, 600));
    }

    void theBaselineNeverSeesAnEssaysOwnScore()
    {
        std::vector<Pair> essays{{1, 100}, {2, 225}, {3, 400}, {4, 625}, {5, 900}};
        for (const Pair& pair : scoredByWordCount(essays, oneToFive))
            QCOMPARE(pair.other, pair.reference);
        essays[4].reference = 1;
        QCOMPARE(scoredByWordCount(essays, oneToFive)[4].other, 5.0);
    }

    void theForestFindsNearlyAllNeighbours()
    {
        const auto values = clusteredVectors(3000, 10, 3);
        const Vectors vectors{values, 10};
        const auto found = nearestNeighbours(vectors, 20, 1, {});
        std::ptrdiff_t right = 0;
        for (std::size_t i = 0; i < 100; ++i) {
            std::vector<float> distances(vectors.size());
            for (std::size_t k = 0; k < values.size(); ++k)
                distances[k / 10] += std::pow(values[k] - vectors[i][k % 10], 2.F);
            QVERIFY(near(found[i][0].squaredDistance, distances[found[i][0].index], 1e-4));
            QVERIFY(std::ranges::adjacent_find(found[i]) == found[i].end());
            std::ranges::sort(distances);
            right += std::ranges::count_if(found[i], [&](const Neighbour& neighbour) {
                return neighbour.squaredDistance < distances[20] + 1e-4;
            });
        }
        QCOMPARE_GE(right, 1950);
    }

    void theTreeGivesTheExactRepulsionNearly()
    {
        Random random(6);
        std::vector<MapPoint> layout(2000);
        std::ranges::generate(layout,
                              [&] { return MapPoint{30 * random.jitter(), 30 * random.jitter()}; });
        std::vector<MapPoint> push(layout.size());
        Repulsion(layout.size()).compute(layout, push);
        std::vector<double> exact(layout.size());
        double z = 0;
        for (std::size_t i = 0; i < layout.size(); ++i) {
            for (const MapPoint& other : layout) {
                const double x = layout[i].x - other.x;
                const double y = layout[i].y - other.y;
                const double q = 1 / (1 + x * x + y * y);
                exact[i] += q * q * x;
                z += &other == &layout[i] ? 0 : q;
            }
        }
        double error = 0;
        double size = 0;
        for (std::size_t i = 0; i < layout.size(); ++i) {
            error += std::abs(push[i].x - exact[i] / z);
            size += std::abs(exact[i] / z);
        }
        QCOMPARE_LT(error / size, 0.02);
    }

    void theMapIsTheSameOnAnyNumberOfThreads()
    {
        const auto values = clusteredVectors(1300, 20, 5);
        const Vectors vectors{values, 20};
        int layouts = 0;
        qputenv("TRAITMARK_THREADS", "1");
        const auto layout = tsne(vectors, {.onLayout = [&](auto) { ++layouts; }});
        qputenv("TRAITMARK_THREADS", "3");
        QVERIFY(tsne(vectors) == layout);
        qunsetenv("TRAITMARK_THREADS");
        QCOMPARE_GE(layouts, 50);
        QCOMPARE(purity(layout, 5), 1.0);

        std::vector<MapPoint> withOneMore = layout;
        const auto more = clusteredVectors(1301, 20, 5);
        withOneMore.push_back(placeOnMap(std::span(more).last(20), vectors, layout));
        QCOMPARE(purity(withOneMore, 5), 1.0);
    }

    void smallAndDegenerateMapsAreFinite()
    {
        const auto values = clusteredVectors(16, 8, 2);
        QCOMPARE(purity(tsne({values, 8}), 2), 1.0);
        QVERIFY(tsne({values, 8}) != tsne({values, 8}, {.seed = 2}));
        const std::vector<float> same(8 * 40, 0.25F);
        for (const std::size_t count : {0, 1, 2, 3, 5, 16}) {
            for (const std::span<const float> all : {std::span(values), std::span(same)}) {
                const auto layout = tsne({all.first(8 * count), 8});
                QCOMPARE(layout.size(), count);
                for (const MapPoint& point : layout)
                    QVERIFY(std::abs(point.x) < 1e4 && std::abs(point.y) < 1e4);
            }
        }
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, tsne({std::array{1.F, NAN}, 1}));
    }

    void theMapCanBeCancelled()
    {
        const auto values = clusteredVectors(100, 8, 2);
        std::stop_source stop;
        int layouts = 0;
        const auto cancel = [&](auto) {
            ++layouts;
            stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 tsne({values, 8}, {.onLayout = cancel}, {{}, stop.get_token()}));
        QCOMPARE(layouts, 1);
    }
};

QTEST_GUILESS_MAIN(StatisticsTest)
#include "statistics_test.moc"
