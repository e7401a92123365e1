#pragma once

#include <QColor>
#include <QIcon>

namespace traitmark {

/// The window's colours. Every text colour has a contrast of at least 4.5 on its background, and
/// no meaning rests on hue alone.
struct Colours {
    QColor window;
    /// Cards, tables and fields.
    QColor surface;
    QColor sideBar;
    QColor hover;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor accentSoft;
    QColor onAccent;
    QColor warning;
    QColor warningSoft;
    QColor error;
    QColor errorSoft;
};

/// The colours in use. A widget that paints asks each time, so that it follows a change.
const Colours& colours();
const Colours& lightColours();

/// The colour of the n-th series of a chart, from Okabe and Ito's colour-blind-safe set.
QColor seriesColour(std::size_t n);
/// A colour for a position from 0 to 1, ordered by lightness and visible in both themes.
QColor rampColour(double position);

/// One of resources/icons, by its name without the suffix, drawn in a colour of the theme.
QIcon themedIcon(const QString& name, QColor Colours::* colour = &Colours::muted);

/// Styles the whole application, with text at `textScale` times its usual size. The Unknown scheme
/// is the system's.
void applyTheme(Qt::ColorScheme scheme = Qt::ColorScheme::Unknown, double textScale = 1);

} // namespace traitmark
