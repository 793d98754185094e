#include "gui/board/board_scene.h"

#include "app/text/names.h"

#include <algorithm>

namespace tictactoe {

bool BoardScene::isWinning(Cell cell) const {
    return std::any_of(winningLines.begin(), winningLines.end(),
                       [&](const Line& line) { return line.contains(cell); });
}

QString BoardScene::nameOf(Cell cell) const {
    QStringList parts = {Names::cell(board, cell)};
    if (moveNumbers && !board.isFree(cell)) {
        const auto found = std::find(board.moves().begin(), board.moves().end(), cell);
        parts << tr("move %1").arg(found - board.moves().begin() + 1);
    }
    if (const auto note = notes.find(cell); note != notes.end()) {
        parts << note->second.spoken;
    }
    return parts.join(", ");
}

} // namespace tictactoe
