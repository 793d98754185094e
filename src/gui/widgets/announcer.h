#pragma once

class QString;
class QWidget;

namespace tictactoe {

// Has the screen reader speak without the focus moving. Move the focus first, if at all.
void announce(QWidget& window, const QString& message);

} // namespace tictactoe
