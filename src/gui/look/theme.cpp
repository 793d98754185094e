#include "gui/look/theme.h"

#include "gui/look/colours.h"
#include "gui/look/desktop.h"

#include <QApplication>
#include <QWidget>

namespace tictactoe {
namespace {

QPalette paletteOf(const QColor& window, const QColor& surface, const QColor& text,
                   const QColor& accent) {
    const bool stark = window == surface;
    const QColor edge = mix(window, text, stark ? 1 : 0.3);
    // Even disabled text stays legible; the style shows the state by a flat, dashed outline.
    const QColor quiet = mix(window, text, stark ? 0.8 : 0.7);
    QPalette palette(text, surface, mix(surface, text, 0.1), edge, edge, text, text, surface,
                     window);
    palette.setColor(QPalette::AlternateBase, mix(surface, text, 0.05));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, surface);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::LinkVisited, accent);
    palette.setColor(QPalette::ToolTipBase, surface);
    palette.setColor(QPalette::ToolTipText, text);
    palette.setColor(QPalette::PlaceholderText, quiet);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, quiet);
    }
    return palette;
}

} // namespace

QPalette paletteFor(Theme theme, const DesktopLook& desktop) {
    const QColor window = desktop.window;
    const QColor text = desktop.text;
    if (theme == Theme::System) {
        const bool dark = window.lightness() < text.lightness();
        // Someone who set the desktop to high contrast needs those very colours. Where no switch
        // says so, the colours themselves do.
        if (desktop.highContrast ||
            (contrast(window, text) > 18.5 && (dark || window == Qt::white))) {
            return paletteOf(window, window, text, dark ? QColor(0xffe600) : QColor(0x0000a8));
        }
        theme = dark ? Theme::Dark : Theme::Light;
    }
    if (theme == Theme::HighContrast) {
        return paletteOf(Qt::black, Qt::black, Qt::white, QColor(0xffe600));
    }
    return theme == Theme::Dark
               ? paletteOf(QColor(0x1b1e26), QColor(0x2a2f3b), QColor(0xeef0f5), QColor(0x7db7ff))
               : paletteOf(QColor(0xf1efea), Qt::white, QColor(0x1f2430), QColor(0x1d5fd1));
}

void applyTheme(Theme theme) {
    // Setting a palette that names no colour brings the desktop's back.
    QApplication::setPalette(QPalette());
    const DesktopLook desktop = Desktop::instance().look(QApplication::palette());
    QApplication::setPalette(paletteFor(theme, desktop));
    // Or a menu bar would keep the desktop's colours, if the window's come out as they were.
    QEvent change(QEvent::ApplicationPaletteChange);
    for (QWidget* widget : QApplication::allWidgets()) {
        QApplication::sendEvent(widget, &change);
    }
    if (desktop.font && *desktop.font != QApplication::font()) {
        QApplication::setFont(*desktop.font);
    }
}

} // namespace tictactoe
