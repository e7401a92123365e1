#pragma once

#include <QString>

namespace traitmark {

/// Numbers as any keyboard types them or any locale shows them, in ASCII digits and punctuation.
QString plainDigits(const QString& text);
/// ASCII digits and a decimal point as the user's locale writes them.
QString localDigits(const QString& text);

} // namespace traitmark
