#include "gui/widgets/spoken_names.h"

#include "gui/widgets/screen_reader_mute.h"

#include <QApplication>
#include <QWidget>

namespace tictactoe {

bool usesAtSpi() {
    const QString platform = QGuiApplication::platformName();
    return platform == "xcb" || platform.startsWith("wayland");
}

void nameForEar(QWidget& widget, const QString& name) {
    if (widget.accessibleName() == name) {
        return;
    }
    if (!widget.hasFocus()) {
        widget.setAccessibleName(name);
        return;
    }
    {
        const ScreenReaderMute mute;
        widget.setAccessibleName(name);
    }
    reportNewName(*QAccessible::queryAccessibleInterface(&widget));
}

// A new name at the focus would cut an announcement short, and say the same again. Told of the
// focus that it already knows, Orca only fetches the name anew.
void reportNewName(QAccessibleInterface& renamed) {
    const bool focused = renamed.state().focused && QApplication::activePopupWidget() == nullptr;
    if (!focused || usesAtSpi()) {
        QAccessibleEvent event(&renamed, focused ? QAccessible::Focus : QAccessible::NameChanged);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace tictactoe
