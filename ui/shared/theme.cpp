#include "ui/shared/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QStyleHints>

#include <QStyle>
#include <algorithm>
#include <array>
#include <cmath>

namespace traitmark {

namespace {

const Colours& darkColours()
{
    static const Colours dark{.window = 0x181b20,
                              .surface = 0x21252c,
                              .sideBar = 0x131519,
                              .hover = 0x2b3039,
                              .border = 0x383e49,
                              .text = 0xe7eaee,
                              .muted = 0xa0a9b6,
                              .accent = 0x7db1ff,
                              .accentSoft = 0x233653,
                              .onAccent = 0x0d1b30,
                              .warning = 0xf2bd62,
                              .warningSoft = 0x3b301a,
                              .error = 0xff9d8a,
                              .errorSoft = 0x43241f};
    return dark;
}

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(const QString& name, QColor Colours::* colour)
        : m_path(":/icons/" + name + ".svg"), m_colour(colour)
    {
    }

    QIconEngine* clone() const override { return new ThemedIcon(*this); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QIcon(m_path).paint(&painter, result.rect());
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        const QColor enabled = state == QIcon::On ? colours().accent : colours().*m_colour;
        painter.fillRect(result.rect(), mode == QIcon::Disabled ? colours().border : enabled);
        return result;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        const qreal ratio = painter->device()->devicePixelRatio();
        painter->drawPixmap(square, pixmap(square.size() * ratio, mode, state));
    }

private:
    QString m_path;
    QColor Colours::* m_colour;
};

QPalette paletteOf(const Colours& theme)
{
    QPalette palette(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.muted);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accentSoft);
    palette.setColor(QPalette::Accent, theme.accent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

/// theme.qss, with its @names filled in.
QString styleSheetOf(const Colours& theme, double points)
{
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const auto size = [points](double factor) { return QString("%1pt").arg(points * factor); };
    const auto thinned = [](QColor colour) {
        colour.setAlpha(140);
        return colour.name(QColor::HexArgb);
    };
    // A name comes before any that it starts with.
    const std::pair<const char*, QString> values[] = {
        {"@window", theme.window.name()},
        {"@surface", theme.surface.name()},
        {"@sideBar", theme.sideBar.name()},
        {"@hover", theme.hover.name()},
        {"@border", theme.border.name()},
        {"@focus", thinned(theme.accent)},
        {"@faint", thinned(theme.muted)},
        {"@text", theme.text.name()},
        {"@muted", theme.muted.name()},
        {"@accentSoft", theme.accentSoft.name()},
        {"@accentHover", theme.accent.darker(112).name()},
        {"@accent", theme.accent.name()},
        {"@onAccent", theme.onAccent.name()},
        {"@warningSoft", theme.warningSoft.name()},
        {"@warning", theme.warning.name()},
        {"@errorSoft", theme.errorSoft.name()},
        {"@error", theme.error.name()},
        {"@display", size(2.4)},
        {"@title", size(1.7)},
        {"@heading", size(1.15)},
        {"@box", QString("%1px").arg(qRound(points * 0.7) * 2)},
        {"@round", QString("%1px").arg(qRound(points * 0.7) + 1)},
        {"@dot", QString("%1px").arg(qRound(points * 0.7) * 2 - 8)},
        {"@small", size(0.9)}};
    for (const auto& [name, value] : values)
        sheet.replace(name, value);
    return sheet;
}

} // namespace

const Colours& lightColours()
{
    static const Colours light{.window = 0xf7f8fa,
                               .surface = 0xffffff,
                               .sideBar = 0xedf0f4,
                               .hover = 0xe4e8ee,
                               .border = 0xd8dde4,
                               .text = 0x1c2430,
                               .muted = 0x596474,
                               .accent = 0x1f62c4,
                               .accentSoft = 0xdfeafb,
                               .onAccent = 0xffffff,
                               .warning = 0x855400,
                               .warningSoft = 0xfdf1d8,
                               .error = 0xb0301a,
                               .errorSoft = 0xfce6e1};
    return light;
}

const Colours& colours()
{
    const bool dark = QApplication::palette().window().color().lightness() < 128;
    return dark ? darkColours() : lightColours();
}

QColor seriesColour(std::size_t n)
{
    static constexpr std::array<QRgb, 8> set{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                             0x56b4e9, 0xd55e00, 0xc9bc1f, 0x8a8f98};
    return set[n % set.size()];
}

QColor rampColour(double position)
{
    static constexpr std::array<QRgb, 5> stops{0x5b3a9b, 0x38699f, 0x21978c, 0x62c25e, 0xe3cf1e};
    const double along = std::clamp(position, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[low]), channel(stops[low + 1]), along - low));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QIcon themedIcon(const QString& name, QColor Colours::* colour)
{
    return QIcon(new ThemedIcon(name, colour));
}

void applyTheme(Qt::ColorScheme scheme, double textScale)
{
    if (scheme == Qt::ColorScheme::Unknown)
        scheme = QApplication::styleHints()->colorScheme();
    const Colours& theme = scheme == Qt::ColorScheme::Dark ? darkColours() : lightColours();
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0) * textScale);

    // A style sheet holds on to the fonts and palettes that it finds, so it goes first and last.
    qApp->setStyleSheet({});
    if (QApplication::style()->name().compare("Fusion", Qt::CaseInsensitive) != 0)
        QApplication::setStyle("Fusion");
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme, font.pointSizeF()));
}

} // namespace traitmark
