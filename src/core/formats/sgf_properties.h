#pragma once

#include "core/study/game_tree.h"

// Between a tree's fields and its SGF properties. A file's own spelling of a field, such as
// `RE[B+Resign]`, stays among the tree's properties, and is written for as long as it is true.
namespace tictactoe::record {

// "B+R", "W+Time", "0" and the like. Where a file says no more, our own have the commonest reason.
[[nodiscard]] std::optional<Ending> sgfResult(std::string_view written, bool isOurs);

[[nodiscard]] bool isSgfComment(std::string_view name);

// For a tree that was just read. Drops each property of the root that would be written the same
// without being kept.
void settleSgfRoot(GameTree& tree);
// The first takes a note's comment from its properties, and the second puts it back there.
void settleSgfComment(Note& note);
void spellSgfComment(Note& note);
// Takes the label on this cell out, if there is one.
[[nodiscard]] std::string takeSgfLabel(SgfProperties& properties, Cell cell, Rules rules);

// All that is written for a node: its move or the game's details, its comment, and the rest. A
// variation may start with nodes before its move.
[[nodiscard]] SgfProperties sgfPropertiesOf(const GameTree& tree, NodeId id, bool startsVariation);

// What a node has beside its move, its comment, the board and our own notes on a stored game.
[[nodiscard]] SgfProperties furtherSgfProperties(const GameTree& tree, NodeId id);

} // namespace tictactoe::record
