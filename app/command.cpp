#include "app/command.h"

#include "app/console.h"

#include <cstdio>
#include <memory>
#include <mutex>
#include <utility>

namespace traitmark {
namespace {

const char* clearLine()
{
    return onTerminal() ? "\r\033[K" : "";
}

QString nameOf(Stage stage)
{
    switch (stage) {
    case Stage::Reading:
        return Tr::tr("Reading");
    case Stage::Downloading:
        return Tr::tr("Downloading the language model (once only)");
    case Stage::Scoring:
        return Tr::tr("Scoring");
    case Stage::Training:
        return Tr::tr("Training");
    case Stage::Analysing:
        return Tr::tr("Analysing");
    case Stage::Writing:
        return Tr::tr("Writing");
    }
    return {};
}

} // namespace

void tell(const QString& message)
{
    std::fprintf(stderr, "%s%s\n", clearLine(), qUtf8Printable(message));
}

ExitCode tellProblems(std::span<const Problem> problems)
{
    for (const Problem& problem : problems)
        tell(problem.source + ": " + problem.cause);
    return problems.empty() ? ExitCode::AllDone : ExitCode::SomeInputsUnusable;
}

void print(const QByteArray& result)
{
    std::fputs(clearLine(), stderr);
    const auto size = static_cast<std::size_t>(result.size());
    if (std::fwrite(result.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw Error(Tr::tr("Could not write to standard output: %1").arg(qt_error_string()));
}

Progress consoleProgress()
{
    struct Shown {
        std::mutex mutex;
        QString line;
    };
    return {[shown = std::make_shared<Shown>()](Stage stage, std::size_t done, std::size_t total) {
        const std::size_t percent = total == 0 ? 0 : 100 * done / total;
        if (!onTerminal() && stage != Stage::Downloading)
            return;
        const auto line =
            QString("%1: %2%").arg(nameOf(stage)).arg(onTerminal() ? percent : percent / 20 * 20);
        const std::scoped_lock lock(shown->mutex);
        if (std::exchange(shown->line, line) != line)
            std::fprintf(stderr, onTerminal() ? "\r\033[K%s" : "%s\n", qUtf8Printable(line));
    }};
}

} // namespace traitmark
