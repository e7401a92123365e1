#pragma once

#include <QByteArray>
#include <QString>
#include <functional>

// Every input is a file as users have them, so the program itself can open what a fuzzer finds.
// A fuzzer is one definition of each of the first two functions.
namespace traitmark::fuzzing {

/// Reads the file as the program would. Anything that it throws is a finding.
void read(const QByteArray& file);
/// The file with a small random change, made where it gets past the container's own checks.
QByteArray mutated(const QByteArray& file, unsigned seed);

/// The bytes with one of libFuzzer's changes.
QByteArray mutatedBytes(QByteArray bytes);

/// Runs `action`, which may refuse its input as the core does, with a std::runtime_error. The
/// libraries' own exceptions are of other types, and mean nothing to a user.
void refusable(const std::function<void()>& action);

/// Puts the bytes in a temporary file of that name, and gives its path.
QString scratchFile(const QString& name, const QByteArray& bytes);

} // namespace traitmark::fuzzing
