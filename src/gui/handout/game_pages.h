#pragma once

#include "core/study/game_tree.h"
#include "gui/handout/drawing.h"

#include <QString>

#include <vector>

namespace tictactoe {

// Its own title, or else its players or its board.
[[nodiscard]] QString titleOfGame(const GameTree& tree);

// The details and the main line, with a diagram wherever there is a comment or markup, and the
// variations in brief. Of a huge tree it takes a bounded part, and says so.
[[nodiscard]] std::vector<Drawing> pagesOfGame(const GameTree& tree, const QString& title,
                                               bool cropsToMarks);

} // namespace tictactoe
