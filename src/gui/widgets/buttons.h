#pragma once

#include "gui/widgets/spoken_names.h"

#include <QPushButton>

namespace tictactoe {

// No wider than its text, and pressed by Enter as well.
[[nodiscard]] inline QPushButton* makeButton(const char* name, QWidget* parent) {
    auto* button = new QPushButton(parent);
    button->setObjectName(name);
    button->setAutoDefault(true);
    button->setProperty("snug", true);
    // After a click, the keys still belong to the board.
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

// For a button that shows a sign.
inline void labelSign(QPushButton& button, const QString& sign, const QString& words) {
    button.setText(sign);
    button.setToolTip(words);
    nameForEar(button, words);
}

} // namespace tictactoe
