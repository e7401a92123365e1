#pragma once

#include <QtTypes>

namespace traitmark {

/// A stretch of a QString.
struct Span {
    qsizetype start = 0;
    qsizetype length = 0;

    qsizetype end() const { return start + length; }
    static Span between(qsizetype start, qsizetype end) { return {start, end - start}; }

    bool operator==(const Span&) const = default;
};

} // namespace traitmark
