#pragma once

#include "core/domain/error.h"
#include "core/domain/progress.h"

#include <QCommandLineParser>
#include <span>

namespace traitmark {

enum class ExitCode { AllDone = 0, SomeInputsUnusable = 1, NothingDone = 2 };

/// One verb of the command line. An exception out of `run` is printed, and exits with NothingDone.
struct Command {
    QString name;
    QString summary;
    /// Adds the command's arguments and options.
    void (*declare)(QCommandLineParser&);
    ExitCode (*run)(const QCommandLineParser&);
    /// It draws text, as for a PDF. It still needs no display.
    bool needsFonts = false;
};

/// Writes a message to standard error.
void tell(const QString& message);

/// Names each problem on standard error, and gives the exit code for a command that did the rest.
ExitCode tellProblems(std::span<const Problem> problems);

/// Writes a result to standard output.
void print(const QByteArray& result);

/// Progress on standard error, where that is a terminal; downloads are announced anywhere.
Progress consoleProgress();

} // namespace traitmark
