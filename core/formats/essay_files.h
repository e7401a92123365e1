#pragma once

#include "core/domain/progress.h"
#include "core/formats/bulk_download.h"

#include <optional>

namespace traitmark {

/// A file that was named as an input, or found in a folder or zip that was.
struct EssayFile {
    /// Its path within the input, or its own name.
    QString id;
    /// Its whole path, which for one in a zip goes through the zip.
    QString path;
    /// What a zip held.
    std::optional<QByteArray> unpacked;
    /// Why it is known to be of no use.
    QString failure;
    Submission submission;

    QByteArray bytes(qint64 limit) const;
};

/// The files of each input in the order of their ids, without clutter and replaced attempts.
std::vector<EssayFile> listEssayFiles(const QStringList& inputs, const Progress& progress);

} // namespace traitmark
