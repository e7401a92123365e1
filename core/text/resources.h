#pragma once

#include "core/domain/error.h"

#include <QDataStream>
#include <functional>

namespace traitmark {

// The word lists and counts that ship with the program, named as for resourcePath().

Error damagedResource(const QString& name);
QByteArray resourceBytes(const QString& name);

/// A compressed QDataStream. Reading throws damagedResource() unless the stream ends up in order.
void readPacked(const QString& name, const std::function<void(QDataStream&)>& read);
void writePacked(const QString& path, const std::function<void(QDataStream&)>& write);

} // namespace traitmark
