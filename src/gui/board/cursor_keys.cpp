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
    switch (key.key()) {
    case Qt::Key_Left:
        --cursor.column;
        break;
    case Qt::Key_Right:
        ++cursor.column;
        break;
    case Qt::Key_Up:
        --cursor.row;
        break;
    case Qt::Key_Down:
        ++cursor.row;
        break;
    case Qt::Key_PageUp:
        cursor.row -= page;
        break;
    case Qt::Key_PageDown:
        cursor.row += page;
        break;
    case Qt::Key_Home:
        cursor = {toCorner ? 0 : cursor.row, 0};
        break;
    case Qt::Key_End:
        cursor = {toCorner ? last : cursor.row, last};
        break;
    default:
        return std::nullopt;
    }
    return Cell{std::clamp(cursor.row, 0, last), std::clamp(cursor.column, 0, last)};
}

bool isPlayKey(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Space;
}

} // namespace tictactoe
