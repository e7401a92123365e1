#include "tests/fuzz/fuzzing.h"

#include <QCoreApplication>
#include <QDebug>
#include <QFile>
#include <QTemporaryDir>
#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

namespace {

/// libFuzzer takes what is counted in this section as coverage.
[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] std::array<std::uint8_t, 1 << 16> counts;

QByteArray bytesOf(const char* data, std::size_t size)
{
    return {data, static_cast<qsizetype>(size)};
}

} // namespace

extern "C" {

/// GCC calls this in every block of code. libFuzzer knows only Clang's ways of counting them.
void __wrap___sanitizer_cov_trace_pc()
{
    ++counts[reinterpret_cast<std::uintptr_t>(__builtin_return_address(0)) * 0x9E3779B97F4A7C15 >>
             48];
}

/// GCC reports comparisons of real numbers too, for which libFuzzer has no use.
void __sanitizer_cov_trace_cmpf(float, float) {}
void __sanitizer_cov_trace_cmpd(double, double) {}

/// Fontconfig and libtorch keep memory until the end.
const char* __asan_default_options()
{
    return "detect_leaks=0:handle_abort=1";
}

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t maxSize);

int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    traitmark::fuzzing::read(bytesOf(data, size));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t maxSize,
                                    unsigned seed)
{
    const QByteArray file = traitmark::fuzzing::mutated(bytesOf(data, size), seed);
    return std::copy_n(file.begin(), std::min<std::size_t>(file.size(), maxSize), data) - data;
}

} // extern "C"

namespace traitmark::fuzzing {

QByteArray mutatedBytes(QByteArray bytes)
{
    const qsizetype size = bytes.size();
    bytes.resize(size + 128);
    return bytes.first(qsizetype(LLVMFuzzerMutate(bytes.data(), size, bytes.size())));
}

void refusable(const std::function<void()>& action)
{
    try {
        action();
    } catch (const std::runtime_error& refusal) {
        if (*refusal.what() == '\0')
            qFatal("A refusal gives no cause.");
    }
}

QString scratchFile(const QString& name, const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    QFile::remove(folder.filePath(name));
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal() << file.errorString();
    return file.fileName();
}

} // namespace traitmark::fuzzing
