#include "gui/input/key_router.h"

#include "gui/commands/commands.h"
#include "gui/input/key_layout.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QShortcut>

namespace tictactoe {
namespace {

QKeyCombination meaningOfEvent(const QKeyEvent& event) {
#if defined(Q_OS_MACOS)
    return meaningOf(KeySystem::Mac, {event.key(), event.modifiers(), event.nativeVirtualKey()});
#elif defined(Q_OS_WIN)
    return meaningOf(KeySystem::Windows, {event.key(), event.modifiers(), event.nativeScanCode()});
#else
    return meaningOf(KeySystem::X11, {event.key(), event.modifiers(), event.nativeScanCode()});
#endif
}

// From 1 to 9, or 0 for any other key.
int digitOf(QKeyCombination keys) {
    const bool plain = !keys.keyboardModifiers().testAnyFlags(Qt::ControlModifier |
                                                              Qt::AltModifier | Qt::MetaModifier);
    return plain && keys.key() >= Qt::Key_1 && keys.key() <= Qt::Key_9 ? keys.key() - Qt::Key_0 : 0;
}

// Only this puts a menu bar into its keyboard mode. Opened in any other way, its menus give the
// focus back to the board between them, and Orca reads that instead.
void tapAlt(QWidget& window) {
    for (const QEvent::Type type : {QEvent::ShortcutOverride, QEvent::KeyRelease}) {
        QKeyEvent alt(type, Qt::Key_Alt, Qt::NoModifier);
        QApplication::sendEvent(&window, &alt);
    }
}

} // namespace

KeyRouter::KeyRouter(QWidget& window, const Commands& commands)
    : window_(window), commands_(commands) {
    // Orca swallows the numpad, and only a plain shortcut gets there first.
    for (int digit = 1; digit <= 9; ++digit) {
        auto* shortcut = new QShortcut(QKeySequence(Qt::Key_0 + digit), &window);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, this,
                [this, digit] { emit digitPressed(digit, true); });
    }
    auto* menus = new QShortcut(Qt::Key_F10, &window);
    menus->setAutoRepeat(false);
    connect(menus, &QShortcut::activated, this, [&window] { tapAlt(window); });
    qApp->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        return isOurs(watched) && route(*static_cast<QKeyEvent*>(event));
    }
    if (event->type() == QEvent::ShortcutOverride && isOurs(watched)) {
        // The top row must not reach the numpad's shortcuts.
        const QKeyCombination keys = meaningOfEvent(*static_cast<QKeyEvent*>(event));
        if (digitOf(keys) != 0 && !keys.keyboardModifiers().testFlag(Qt::KeypadModifier)) {
            event->accept();
            return true;
        }
    }
    return false;
}

// Open lists, menus and text fields keep their keys.
bool KeyRouter::isOurs(QObject* receiver) const {
    const auto* widget = qobject_cast<QWidget*>(receiver);
    return widget != nullptr && widget->window() == &window_ &&
           QApplication::activePopupWidget() == nullptr &&
           qobject_cast<const QMenuBar*>(widget) == nullptr && !widget->inherits("QLineEdit");
}

bool KeyRouter::route(const QKeyEvent& event) {
    const QKeyCombination keys = meaningOfEvent(event);
    const int digit = digitOf(keys);
    QAction* action = commands_.actionFor(keys);
    if (!event.isAutoRepeat()) {
        if (digit != 0) {
            emit digitPressed(digit, keys.keyboardModifiers().testFlag(Qt::KeypadModifier));
        } else if (action != nullptr) {
            action->trigger();
        }
    }
    return digit != 0 || action != nullptr;
}

} // namespace tictactoe
