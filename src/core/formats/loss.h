#pragma once

#include "core/study/game_tree.h"

#include <set>
#include <span>

namespace tictactoe {

// What some games hold and others lack.
struct Loss {
    // Games that have no later version. The rest is about those that have one.
    int games = 0;
    // On main lines.
    int moves = 0;
    int variations = 0;
    int comments = 0;
    // SGF's names, such as "LB".
    std::set<std::string> properties = {};
    bool names = false;
    bool dateOrTitle = false;
    bool result = false;
    bool rule = false;

    friend bool operator==(const Loss&, const Loss&) = default;
};

[[nodiscard]] Loss lossBetween(std::span<const GameTree> before, std::span<const GameTree> after);

// The one of these games that `game` most likely is an edit of, going by their content.
[[nodiscard]] std::optional<std::size_t> earlierVersionOf(const GameTree& game,
                                                          std::span<const GameTree> games);

} // namespace tictactoe
