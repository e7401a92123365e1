#pragma once

#include <QString>

class QWidget;

namespace traitmark {

class Session;

/// Offers to install a default model's download from a folder, or to save it for a computer
/// without internet. `failure` says why a download has just failed, if one has.
void offerOfflineSetup(Session& session, QWidget* window, const QString& failure = {});

} // namespace traitmark
