#pragma once

#include "core/domain/error.h"
#include "core/methods/model_card.h"

#include <QStringList>
#include <optional>

namespace traitmark {

/// A recipe's agreement with people on essays that were held out.
struct CrossValidated {
    /// The trait mean of QWK, and its standard deviation over the folds.
    double qwk = 0;
    double spread = 0;
    int folds = 0;
    /// Whether the prompts were unseen too.
    bool byPrompt = false;
};

/// A model that ships, one of the user's library, or a file elsewhere.
struct ModelFile {
    QString name;
    /// The same for every copy of a model, whatever its name. Empty for a model that ships.
    QString fingerprint;
    QString path;
    qint64 bytes = 0;
    ModelCard card;
    std::optional<CrossValidated> crossValidated;

    bool ships() const { return fingerprint.isEmpty(); }
    QString reference() const;
};

/// What findModel() takes for this very model, on any computer and after any renaming.
QString modelReference(const QString& name, const QString& fingerprint);
/// The name that a reference starts with, for the user.
QString nameInReference(const QString& reference);
/// Whether two references are to one model.
bool sameModel(const QString& reference, const QString& other);
/// Whether it is the name of a model that comes with the program, whatever the case.
bool isBuiltInName(const QString& name);

class ModelMissing : public Error {
public:
    using Error::Error;
};

/// Takes a shipped model's name, a file's path, a name in the library or a modelReference(), in
/// that order. Throws ModelMissing, or names what is wrong with the file.
ModelFile findModel(const QString& model);

QByteArray bytesOf(const ModelFile& model);

/// Where the user's own models are kept.
QString libraryFolder();

struct Library {
    /// Those that ship, and then the user's by name.
    std::vector<ModelFile> models;
    /// Files in the folder that are not sound models.
    std::vector<Problem> problems;
};
Library listLibrary();

/// Throws where a model cannot be given this name. `own` is the file of one that may have it.
void checkModelName(const QString& name, const QString& own = {});
/// The same, and also where the library cannot be written to.
void checkNewModel(const QString& name);
/// A name that checkModelName() accepts: `wanted`, or the nearest to it.
QString freeModelName(const QString& wanted);

// Each of these changes one file, whole or not at all.

/// Keeps a model file's bytes. Should its name have been taken, it gets a free one.
ModelFile addModel(const std::string& bytes);
ModelFile renameModel(const ModelFile& model, const QString& name);
void recordCrossValidation(const ModelFile& model, const CrossValidated& figure);
void deleteModel(const ModelFile& model);
void exportModel(const ModelFile& model, const QString& path);

} // namespace traitmark
