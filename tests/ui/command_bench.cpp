// Times a teacher's commands, each from start to exit, on a class of ASAP's essays:
//     command_bench CORPORA ESSAYS FOLDER [STEP...]
// The steps work on one project in FOLDER, so a run may take up where an earlier one ended.
#include "tests/support/support.h"
#include "tests/ui/bench_class.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <cstdio>

using namespace traitmark::testing;

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 4) {
        std::fputs("Usage: command_bench CORPORA ESSAYS FOLDER [STEP...]\n", stderr);
        return 2;
    }
    const QString folder = arguments[3] + u'/';
    const BenchClass files = makeBenchClass(arguments[1], arguments[2].toInt(), folder);
    const QString project = folder + "class.traitmark";
    const std::pair<const char*, QStringList> steps[] = {
        {"import", {"import", project, files.zip}},
        {"marks", {"import", project, "--marks", files.marks}},
        {"lite", {"score", project, "--model", "lite"}},
        {"starter", {"score", project, "--model", "starter"}},
        {"cached", {"score", project, "--model", "starter"}},
        {"export", {"export", project, "-o", folder + "scores.xlsx"}},
        {"accept", {"handback", project, "--points", "levels", "--accept-all"}},
        {"gradebook", {"handback", project, "--gradebook", files.worksheet}},
        {"term", {"handback", project, "--term"}},
        {"summary", {"handback", project, "--summary", folder + "summary.pdf"}},
        {"reports", {"handback", project, "--reports", folder + "reports"}}};
    std::printf("%d essays\n", files.essays);
    for (const auto& [name, command] : steps) {
        if (arguments.size() > 4 && !arguments.sliced(4).contains(name))
            continue;
        QElapsedTimer clock;
        clock.start();
        const Outcome outcome = runTraitmark(command, {"XDG_CACHE_HOME=" + folder + "cache"});
        if (outcome.exitCode != 0 && outcome.exitCode != 1) {
            std::fputs(qUtf8Printable(outcome.messages), stderr);
            return 1;
        }
        std::printf("%-10s %7lld ms\n", name, clock.elapsed());
        std::fflush(stdout);
    }
}
