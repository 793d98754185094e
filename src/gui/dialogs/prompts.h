#pragma once

#include <QString>

#include <functional>

class QDialog;
class QWidget;

// None of these waits for the answer, so the game never runs inside a second event loop.

namespace tictactoe {

// Shows a dialog over its parent, and deletes it once it is closed.
void present(QDialog* dialog);

// Sizes a window in lines of text, so that it grows with the font, but not past the screen.
void resizeInLines(QWidget& window, int width, int height);

// Shows plain text.
void inform(QWidget& parent, const QString& text);

// Cancel is the default, so that a stray Enter loses nothing.
void confirm(QWidget& parent, const QString& question, const QString& agreeLabel,
             const std::function<void()>& agreed, const std::function<void()>& declined = {});

} // namespace tictactoe
