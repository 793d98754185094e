#pragma once

#include <QMessageBox>

namespace tictactoe {

// Shows a dialog over its parent, and deletes it once it is closed.
void present(QDialog* dialog);

// With plain text, and the button as its default. It is not shown yet.
[[nodiscard]] QMessageBox* messageBox(QWidget& parent, const QString& text,
                                      QMessageBox::StandardButton button);

// Shows plain text.
void inform(QWidget& parent, const QString& text);

// A tool tip is always markup if it looks like it.
[[nodiscard]] QString plainToolTip(const QString& text);

} // namespace tictactoe
