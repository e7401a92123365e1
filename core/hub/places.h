#pragma once

#include <QStringList>

namespace traitmark {

/// Whom a backbone is installed for.
enum class Users { Me, All };

/// Whether it is like "FacebookAI/roberta-base", and so safe as part of a path or an address.
bool isHubName(const QString& backbone);

/// Throws Error unless it is a plain name. A model file gives these, and they become paths.
void checkFileName(const QString& file);

/// What a folder that holds this backbone is called.
QString folderNameOf(const QString& backbone);

/// Where a backbone is downloaded to.
QString downloadFolder(const QString& backbone);

/// Where a backbone is installed. It is no cache: without a network it could not be had again.
QString installFolder(const QString& backbone, Users users);

/// Every folder that may hold a backbone, in the order in which they are tried.
QStringList placesOf(const QString& backbone);

/// An environment variable, in which ~/ stands for the home folder.
QString setting(const char* variable, const QString& otherwise);

} // namespace traitmark
