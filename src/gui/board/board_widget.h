#pragma once

#include "tictactoe/rules.h"

class QWidget;

namespace tictactoe {

// What BoardView needs from the classic and the large board alike.
class BoardWidget {
public:
    virtual ~BoardWidget() = default;

    [[nodiscard]] virtual QWidget& widget() = 0;
    [[nodiscard]] virtual Cell currentCell() const = 0;
    // Puts the cursor and the focus there.
    virtual void focusCell(Cell cell) = 0;
    virtual void sceneChanged() = 0;
    // Only the animation has moved on.
    virtual void repaintScene() = 0;
};

} // namespace tictactoe
