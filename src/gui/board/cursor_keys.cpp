#include "gui/board/cursor_keys.h"

#include <QKeyEvent>

#include <algorithm>

namespace tictactoe {

std::optional<Cell> cursorAfterKey(const QKeyEvent& key, Rules rules, Cell cursor) {
    if (key.modifiers().testAnyFlags(Qt::AltModifier | Qt::ShiftModifier)) {
        return std::nullopt;
    }
    // A fixed page, unlike one that follows the window, can be counted without seeing it.
    constexpr int page = 10;
    const int last = rules.size() - 1;
    const bool toCorner = key.modifiers().testFlag(Qt::ControlModifier);
    const auto movedBy = [&](int rows, int columns) {
        return Cell{std::clamp(cursor.row + rows, 0, last),
                    std::clamp(cursor.column + columns, 0, last)};
    };
    switch (key.key()) {
    case Qt::Key_Left:
        return movedBy(0, -1);
    case Qt::Key_Right:
        return movedBy(0, 1);
    case Qt::Key_Up:
        return movedBy(-1, 0);
    case Qt::Key_Down:
        return movedBy(1, 0);
    case Qt::Key_PageUp:
        return movedBy(-page, 0);
    case Qt::Key_PageDown:
        return movedBy(page, 0);
    case Qt::Key_Home:
        return Cell{toCorner ? 0 : cursor.row, 0};
    case Qt::Key_End:
        return Cell{toCorner ? last : cursor.row, last};
    default:
        return std::nullopt;
    }
}

bool isPlayKey(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Space;
}

} // namespace tictactoe
