#pragma once

#include "tictactoe/rules.h"

#include <optional>
#include <string>
#include <vector>

namespace tictactoe {

// One value of an SGF property that the tree has no field for, such as a clock time or a sign, or
// that the file spelled in its own way. It is kept so that saving loses nothing.
struct SgfProperty {
    std::string name;
    // With SGF's escapes.
    std::string value;
    // SGF has nodes without a move. They count up from the move's own node, or down if they stand
    // before it at the start of a variation.
    int node = 0;

    friend bool operator==(const SgfProperty&, const SgfProperty&) = default;
};

// In the order of the file.
using SgfProperties = std::vector<SgfProperty>;

// What a cell holds from now on.
struct SetUpMark {
    Cell cell;
    std::optional<Mark> content;

    friend bool operator==(const SetUpMark&, const SetUpMark&) = default;
};

// All that a node of a tree has beside its move. Its cells are as stored, however the tree is
// turned.
struct Note {
    std::string comment = {};
    // It stands on the move's cell while the position before the move is shown.
    std::string label = {};
    // The root's may spell out the board and the set-up, so they suit no tree with another start.
    SgfProperties properties = {};
    std::vector<SetUpMark> setUp = {};

    [[nodiscard]] bool isEmpty() const {
        return comment.empty() && label.empty() && properties.empty() && setUp.empty();
    }

    friend bool operator==(const Note&, const Note&) = default;
};

} // namespace tictactoe
