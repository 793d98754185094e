#pragma once

#include "core/rules/ending.h"

#include <array>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace tictactoe {

// All text is UTF-8, and empty where it is not known.
struct GameInfo {
    // Indexed by Mark.
    std::array<std::string, 2> names = {};
    // "2026-12-25", or whatever a file said.
    std::string date = {};
    std::string title = {};
    // Of the main line.
    std::optional<Ending> result = {};
    // Further SGF properties of the first node, by their capital-letter names.
    std::map<std::string, std::string> extras = {};
    // The file named a result that its own board contradicts. Its words are saved all the same.
    bool misstatesResult = false;

    friend bool operator==(const GameInfo&, const GameInfo&) = default;
};

// One value of an SGF property that the tree has no field for, such as a clock time or a label, or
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

using NodeId = int;

// A game with its variations. It checks no move: whoever adds one has found it legal. The nodes lie
// in one vector, so that nothing recurses, and an id stays good for as long as the tree lives.
class GameTree {
public:
    static constexpr NodeId root = 0;

    struct Node {
        // Empty for the root and for a pass.
        std::optional<Cell> move = {};
        // The sides alternate. The root's is the side that does not move first.
        Mark mover = Mark::O;
        // How many marks were played up to and including this node.
        int number = 0;
        NodeId parent = root;
        // The first continues the line; the others start variations.
        std::vector<NodeId> children = {};
        std::string comment = {};
    };

    explicit GameTree(Rules rules = {}) : GameTree(Board(rules)) {}
    // The board holds the set-up marks and the side to move.
    explicit GameTree(const Board& start);

    [[nodiscard]] Rules rules() const { return start_.rules(); }
    [[nodiscard]] const Board& start() const { return start_; }
    [[nodiscard]] const Node& operator[](NodeId id) const { return nodes_.at(id); }
    // Every id is below this, those of removed nodes too.
    [[nodiscard]] int idLimit() const { return static_cast<int>(nodes_.size()); }

    [[nodiscard]] std::optional<NodeId> child(NodeId parent, std::optional<Cell> move) const;
    // The nodes that lead to this one, without the root and with itself.
    [[nodiscard]] std::vector<NodeId> pathTo(NodeId id) const;
    // Follows first children. From the root, that is the main line.
    [[nodiscard]] NodeId endOfLine(NodeId from = root) const;
    // Whether `id` is `ancestor` or comes after it.
    [[nodiscard]] bool leadsTo(NodeId ancestor, NodeId id) const;
    // Every node that hangs on the root, each before its children, first children first.
    [[nodiscard]] std::vector<NodeId> inOrder() const;
    [[nodiscard]] Game gameAt(NodeId id) const;
    [[nodiscard]] Game mainGame() const { return gameAt(endOfLine()); }

    // The child with this move, which becomes the last child if there is none yet.
    NodeId add(NodeId parent, std::optional<Cell> move);
    // For a caller who knows that there is none, and would not have a wide node searched.
    NodeId addNew(NodeId parent, std::optional<Cell> move);
    void setComment(NodeId id, std::string comment) { nodes_.at(id).comment = std::move(comment); }
    // The root's may spell out the board and the set-up, so they suit no tree with another start.
    [[nodiscard]] const SgfProperties& properties(NodeId id) const;
    void setProperties(NodeId id, SgfProperties properties);
    void addProperty(NodeId id, SgfProperty property) {
        properties_[id].push_back(std::move(property));
    }
    // Reorders, removes or brings back children. Each must have been added to this parent.
    void setChildren(NodeId parent, std::vector<NodeId> children);
    // Makes the line through this node the main line.
    void promote(NodeId id);

    GameInfo info;

    // By content, whatever the ids and the order of the set-up marks.
    friend bool operator==(const GameTree& left, const GameTree& right);

private:
    Board start_;
    std::vector<Node> nodes_;
    // Apart from the nodes, since most have none.
    std::unordered_map<NodeId, SgfProperties> properties_;
};

} // namespace tictactoe
