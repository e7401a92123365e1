#pragma once

#include <QStringList>
#include <sys/resource.h>
#include <unistd.h>

namespace traitmark::testing {

/// While it lives, no file can be written past this many bytes.
class FullDisk {
public:
    explicit FullDisk(qint64 bytes);
    ~FullDisk();

private:
    rlimit m_before{};
};

/// Makes a file read-only. That does not bind root, so while it lives the test is another user.
class ReadOnly {
public:
    explicit ReadOnly(const QString& path);
    ~ReadOnly();

private:
    uid_t m_user = geteuid();
};

/// Starts the real program, and kills it so long after the files `signs` have appeared in turn.
void killAfter(const QStringList& arguments, const QStringList& signs, int microseconds);

} // namespace traitmark::testing
