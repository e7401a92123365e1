#pragma once

#include "ui/start/add_dialog.h"

namespace traitmark {

/// Gets projects opened and essays into them, from the first question to the start of scoring.
class Importer : public QObject {
    Q_OBJECT

public:
    /// Its dialogs open over `window`, which owns it.
    Importer(Session& session, QWidget* window);

    /// Opens a project or a packet, or asks what to do with essays: whatever was dropped or named.
    void take(const QStringList& paths);
    void addEssays(const QStringList& inputs = {});
    void newAssignment();
    void chooseProject();
    /// Opens the sample class's project, which is made the first time.
    void openSample();

private:
    void ask(const QStringList& inputs, AddDialog::Target target);
    void add(const Addition& addition);
    void import(const Addition& addition);
    void finish(const ImportResult& result, const QString& className);
    void report(const ImportResult& result);
    void offerResubmissions(const ImportResult& result, const QString& className);

    Session& m_session;
    QWidget* m_window;
    Job m_job;
};

} // namespace traitmark
