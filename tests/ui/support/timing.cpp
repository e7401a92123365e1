#include "tests/ui/support/timing.h"

#include <QElapsedTimer>
#include <QTimer>
#include <algorithm>
#include <cstdio>

namespace traitmark::testing {

void timed(Driver& driver, const char* name, const std::function<void()>& steps)
{
    driver.setPatience(std::chrono::hours(1));
    driver.settle();
    QElapsedTimer clock;
    qint64 lastTick = 0;
    qint64 longestBlock = 0;
    const auto tick = [&] {
        const qint64 now = clock.elapsed();
        longestBlock = std::max(longestBlock, now - std::exchange(lastTick, now));
    };
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, tick);
    clock.start();
    ticker.start(1);
    steps();
    driver.settle();
    tick();
    std::printf("%-44s %7lld ms, longest block %4lld ms\n", name, lastTick, longestBlock);
    std::fflush(stdout);
}

} // namespace traitmark::testing
