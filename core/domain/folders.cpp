#include "core/domain/folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace traitmark {

QString resourcePath(const QString& name)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/traitmark/" + name);
}

QString cacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/traitmark";
}

} // namespace traitmark
