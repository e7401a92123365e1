#pragma once

#include <QCoreApplication>
#include <QString>
#include <stdexcept>

namespace traitmark {

/// The translation context of the core: Tr::tr("...").
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(traitmark)
};

/// A failure whose message is meant for the user: it names the file, what was expected, what was
/// found and, where there is one, the remedy.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// One input that could not be used while the rest were.
struct Problem {
    QString source;
    QString cause;

    bool operator==(const Problem&) const = default;
};

} // namespace traitmark
