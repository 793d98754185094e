#pragma once

#include <QtGlobal>

class QAccessibleInterface;
class QString;
class QWidget;

namespace tictactoe {

// With an older Qt, and the Orca of its time, the game itself has to say what a combo box holds and
// that a menu's switch is off.
inline constexpr bool readersSpeakStates = QT_VERSION >= QT_VERSION_CHECK(6, 8, 0);

// Whether screen readers are reached through AT-SPI, as Orca is.
[[nodiscard]] bool usesAtSpi();

// Gives the widget a name that is read on request, but not because it has changed.
void nameForEar(QWidget& widget, const QString& name);

// Has the screen reader forget the name that it knows, without speaking the new one.
void reportNewName(QAccessibleInterface& renamed);

} // namespace tictactoe
