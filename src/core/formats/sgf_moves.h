#pragma once

#include "core/formats/sgf_scanner.h"

// What the nodes of an SGF tree do on the board.
namespace tictactoe::record {

[[nodiscard]] bool isSgfMove(const SgfValue& value);
[[nodiscard]] bool isSgfSetUp(const SgfValue& value);
[[nodiscard]] bool isSgfPass(std::string_view raw, int size);
// Whether a value of the first node is about the game, and not about a move in that node.
[[nodiscard]] bool isOfSgfRoot(const SgfValue& value, bool nodeHasMove);

// What the first `headNodes` set up is the game's start, and is not handed on.
void walkSgfMoves(const SgfTree& tree, std::size_t headNodes, Rules rules, Collector& collector,
                  const NodeSink& sink);

} // namespace tictactoe::record
