#pragma once

class QString;
class QWidget;

namespace traitmark {

/// Opens one of the program's Markdown files, as resourcePath() takes it, in a window of its own.
void showDocument(QWidget* parent, const QString& title, const QString& name);

void showKeys(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace traitmark
