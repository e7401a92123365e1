#include "ui/shared/saved_notice.h"

#include "core/domain/error.h"
#include "ui/shared/direction.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace traitmark {

Notice savedNotice(const QString& path, const QString& text)
{
    const QFileInfo saved(path);
    const QString folder = saved.isDir() ? saved.absoluteFilePath() : saved.absolutePath();
    return {Tone::Done, text.isEmpty() ? Tr::tr("Saved %1.").arg(embedded(saved.fileName())) : text,
            Tr::tr("Show the folder"),
            [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }};
}

} // namespace traitmark
