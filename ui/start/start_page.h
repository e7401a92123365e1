#pragma once

#include <QWidget>

class QListWidget;

namespace traitmark {

class Importer;

/// What the window shows while no assignment is open: the ways to begin, and the recent projects.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(Importer& importer);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* dropZone();
    QWidget* recentCard();

    Importer& m_importer;
    QListWidget* m_recent;
    QWidget* m_recentCard;
    /// The button to begin with.
    QWidget* m_first = nullptr;
};

} // namespace traitmark
