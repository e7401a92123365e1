#pragma once

#include <QString>

namespace traitmark {

/// A file or folder that ships with the program, such as "models/lite.tmodel".
QString resourcePath(const QString& name);

/// Where downloads and caches are kept. Everything in it can be made again.
QString cacheFolder();

} // namespace traitmark
