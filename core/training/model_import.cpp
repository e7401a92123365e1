#include "core/training/model_import.h"

#include "core/scoring/scorer.h"

#include <QFileInfo>

namespace traitmark {

ModelFile importModel(const QString& path, const Progress& progress)
{
    const QFileInfo file(path);
    if (!file.isFile())
        throw Error(Tr::tr("There is no file %1.").arg(path));
    const ModelFile model = findModel(file.absoluteFilePath());
    for (const ModelFile& known : listLibrary().models) {
        if (known.fingerprint == model.fingerprint)
            throw Error(Tr::tr("You have this model already, as \"%1\".").arg(known.name));
    }
    Scorer::open(model.path, progress);
    return addModel(bytesOf(model).toStdString());
}

} // namespace traitmark
