#pragma once

#include "tictactoe/rules.h"

#include <QRect>

class QWidget;

namespace tictactoe {

// What BoardView needs from the classic and the large board alike.
class BoardWidget {
public:
    virtual ~BoardWidget() = default;

    [[nodiscard]] virtual QWidget& widget() = 0;
    // In that widget's coordinates. Empty for a cell that is out of sight.
    [[nodiscard]] virtual QRect placeOf(Cell cell) const = 0;
    [[nodiscard]] virtual Cell currentCell() const = 0;
    // Puts the cursor and the focus there, and brings the cell into sight.
    virtual void focusCell(Cell cell) = 0;
    // Puts the cursor there and the cell in the middle of the view, without taking the focus.
    virtual void centreOn(Cell cell) = 0;
    // Moves neither the cursor nor the view.
    virtual void takeFocus() = 0;
    virtual void sceneChanged() = 0;
    // Only the animation has moved on.
    virtual void repaintScene() = 0;
};

} // namespace tictactoe
