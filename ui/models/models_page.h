#pragma once

#include "ui/session/page.h"

class QTabWidget;

namespace traitmark {

class CrossValidationView;
class LibraryView;
class RunView;
class Trainer;
struct Library;
struct ModelFile;
struct TrainingRequest;
enum class RunPurpose;

/// The models on this computer, which of them scores the assignment, and training more.
class ModelsPage : public Page {
    Q_OBJECT

public:
    explicit ModelsPage(Session& session);

protected:
    void refresh() override;

private:
    void showLibrary(Library library);
    void showUse(const std::vector<ModelFile>& models);
    void showRun();
    void setUp(RunPurpose purpose, const ModelFile* model = nullptr);
    void start(const TrainingRequest& request);
    void importFile();

    Trainer& m_trainer;
    /// About a model that is missing or damaged, and about a run that was stopped.
    Banner* m_trouble;
    Banner* m_unfinished;
    QPushButton* m_default;
    QTabWidget* m_tabs;
    LibraryView* m_library;
    RunView* m_run;
    CrossValidationView* m_validation;
    Job m_listing;
    Job m_importing;
};

} // namespace traitmark
