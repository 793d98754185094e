#include "gui/board/board_scene.h"

#include "app/speech/names.h"
#include "app/speech/variant_text.h"
#include "core/rules/legality.h"
#include "core/rules/positions.h"
#include "core/rules/variant.h"

#include <algorithm>

namespace tictactoe {

std::optional<Cell> BoardScene::lastMove() const {
    // In a long line that is shown, it may have gone.
    const bool isThere = realCount() > setUpCount && previewCount < std::ssize(board.marks());
    return isThere ? std::optional(board.moves().at(realCount() - 1)) : std::nullopt;
}

bool BoardScene::invites(Cell cell) const {
    return inviting && isLegal(board, cell);
}

bool BoardScene::isFaded(Cell cell) const {
    return mood == Mood::Drawn ||
           (mood != Mood::Playing && !winningLines.empty() && !isWinning(cell));
}

bool BoardScene::isWinning(Cell cell) const {
    return std::ranges::any_of(winningLines, [&](const Line& line) { return line.contains(cell); });
}

bool BoardScene::linesLose() const {
    return board.rules().isVariant() && variantOf(board.rules())->linesLose();
}

Board BoardScene::realBoard() const {
    Board real = board;
    while (real.moveCount() > realCount()) {
        real.undo();
    }
    return real;
}

QString BoardScene::nameOf(Cell cell) const {
    QStringList parts = {Names::cell(board, cell)};
    if (!board.isFree(cell)) {
        const auto count =
            board.moveCount() - (board.marks().end() - std::ranges::find(board.marks(), cell)) + 1;
        if (count > realCount()) {
            parts = {Names::cell(realBoard(), cell), tr("move %1 of the line shown, by %2")
                                                         .arg(count - realCount())
                                                         .arg(Names::mark(ownerOf(board, cell)))};
        } else if (moveNumbers && count > setUpCount) {
            parts << tr("move %1").arg(count - setUpCount);
        }
    }
    parts << VariantText::aboutCell(board, cell);
    if (const auto note = notes.find(cell); note != notes.end()) {
        parts << note->second.spoken;
    }
    return parts.join(", ");
}

} // namespace tictactoe
