#pragma once

#include <QStringList>

namespace traitmark {

/// Such as "385 words · Period 3". Empty parts are left out.
QString dotted(const QStringList& parts);

} // namespace traitmark
