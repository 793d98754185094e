#pragma once

#include "core/study/game_tree.h"

#include <map>
#include <set>

// What an author draws on a position, and how they judge a move. The tree keeps both as SGF's
// properties. Cells go in and out as the tree is turned.
namespace tictactoe {

enum class Sign : std::uint8_t { Triangle, Square, Circle, Cross };

struct Arrow {
    Cell from;
    Cell to;
    // Without it, a plain line.
    bool hasHead = true;

    friend auto operator<=>(const Arrow&, const Arrow&) = default;
};

struct Markup {
    // Those of the node's children too.
    std::map<Cell, std::string> labels = {};
    std::map<Cell, Sign> signs = {};
    std::set<Arrow> arrows = {};

    friend bool operator==(const Markup&, const Markup&) = default;
};

[[nodiscard]] Markup markupAt(const GameTree& tree, NodeId id);
void setMarkup(GameTree& tree, NodeId id, const Markup& markup);

// "?", "??", "!", "!!", "?!", "!?" or nothing.
[[nodiscard]] std::string_view judgementOf(const SgfProperties& properties);
// Needs one of those.
[[nodiscard]] SgfProperties withJudgement(SgfProperties properties, std::string_view judgement);

} // namespace tictactoe
