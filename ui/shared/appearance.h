#pragma once

class QMenu;

namespace traitmark {

/// Styles the application with the colours and the text size that the user last chose.
void applyAppearance();

/// Adds the actions that change them.
void addAppearanceActions(QMenu* menu);

} // namespace traitmark
