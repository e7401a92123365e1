#pragma once

#include "core/domain/error.h"
#include "core/domain/progress.h"

#include <QString>
#include <map>

namespace traitmark {

/// A backbone is not on this computer and cannot be downloaded now. The message says what to do.
class BackboneUnavailable : public Error {
public:
    using Error::Error;
};

/// SHA-256 in hexadecimal, by file name. An empty one accepts any contents.
using Checksums = std::map<QString, QString>;

/// A folder that has a backbone's config.json, vocabulary and model.safetensors, and matches
/// `checksums`. `name` is a folder, or a name on the Hugging Face hub, which is looked for among
/// the installed ones, in the hub's standard cache and in ours, and otherwise downloaded into ours.
///
/// It blocks, and may be called from any thread. Throws BackboneUnavailable, Cancelled, or Error
/// for a chosen folder with the wrong files and for an unknown architecture.
QString fetchBackbone(const QString& name, const Checksums& checksums = {},
                      const Progress& progress = {});

/// The same, for just the files that are named.
QString fetchFiles(const QString& name, const Checksums& files, const Progress& progress = {});

/// The same, but with no download: empty where they are not on this computer.
QString findFiles(const QString& name, const Checksums& files);

} // namespace traitmark
