#pragma once

#include <QDialog>
#include <functional>

class QDialogButtonBox;
class QVBoxLayout;

namespace traitmark {

/// A dialog with a heading, a body, and a button that names what it does. Show it with open(),
/// which runs no nested event loop; it deletes itself once closed.
class Dialog : public QDialog {
    Q_OBJECT

public:
    /// With no `acceptText`, its only button is Close.
    Dialog(QWidget* parent, const QString& title, const QString& acceptText = {});

    QVBoxLayout* body() const { return m_body; }
    /// Its object name is "accept".
    QPushButton* acceptButton() const { return m_accept; }
    /// Adds another button beside it, which closes the dialog and then acts.
    void addChoice(const QString& text, const char* name, const std::function<void()>& action);

protected:
    bool event(QEvent* event) override;

private:
    QVBoxLayout* m_body;
    QPushButton* m_accept;
    QDialogButtonBox* m_buttons;
};

/// Says what will happen, and does it if the user agrees.
Dialog* confirm(QWidget* parent, const QString& title, const QString& text,
                const QString& acceptText, const std::function<void()>& action);

/// Says something that only has to be read.
void inform(QWidget* parent, const QString& title, const QString& text);

/// A title as the name of a file: not too long, and with nothing that a system would refuse.
QString asFileName(const QString& title);

// These start in the folder last used. A filter is like "Tables (*.csv *.xlsx);;All files (*)".
using PathChosen = std::function<void(const QString& path)>;
void chooseFile(QWidget* parent, const QString& title, const QString& filter,
                const PathChosen& chosen);
/// A CSV, TSV or Excel file.
void chooseTable(QWidget* parent, const QString& title, const PathChosen& chosen);
void chooseFiles(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QStringList& paths)>& chosen);
void chooseFolder(QWidget* parent, const QString& title, const PathChosen& chosen);
/// A name typed without a suffix gets that of the filter chosen.
void chooseSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                    const QString& filter, const PathChosen& chosen);

} // namespace traitmark
