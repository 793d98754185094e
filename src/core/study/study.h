#pragma once

#include "core/study/transpositions.h"

#include <functional>

namespace tictactoe {

// A result, and the node at which it came about.
struct PlacedEnding {
    Ending ending;
    NodeId node = GameTree::root;
};

// A tree of moves, the position shown in it, and the edits that can be undone.
class Study {
public:
    explicit Study(GameTree tree = GameTree());

    [[nodiscard]] const GameTree& tree() const { return tree_; }
    [[nodiscard]] GameInfo& info() { return tree_.info; }
    [[nodiscard]] NodeId current() const { return current_; }
    [[nodiscard]] const Game& game() const { return game_; }
    // What the position shown says by itself.
    [[nodiscard]] std::optional<Ending> boardEnding() const { return boardEnding_; }

    // The last node of the line that stepping forward follows, and the next one on it.
    [[nodiscard]] NodeId lineEnd() const { return tree_.endOfLine(lineTip_); }
    [[nodiscard]] std::optional<NodeId> next() const;
    // A neighbouring variation, at the nearest place where the line branches.
    [[nodiscard]] std::optional<NodeId> variationBeside(bool forward) const;
    void goTo(NodeId node);
    // It changes how the tree is seen, and is no edit.
    void turn(Symmetry further);
    // Goes to another place in the tree, and turns the tree so that the board stays as it is.
    void crossTo(const Twin& twin);
    // Whether the node shown was reached that way. Stepping back should then undo it.
    [[nodiscard]] bool hasCrossedHere() const;
    void crossBack();

    [[nodiscard]] const std::optional<PlacedEnding>& result() const { return result_; }
    void setResult(const PlacedEnding& result) { result_ = result; }
    void dropResult() { result_.reset(); }
    // The tree as it is stored, with the result of its main line.
    [[nodiscard]] GameTree record() const;
    // Only the moves that lead to the one shown, and all that follow it.
    [[nodiscard]] GameTree branch() const;

    // Goes to the child with this move or pass, which is added if it is new.
    void play(std::optional<Cell> cell);
    // The same for a child that sets this position up.
    void setUp(const Board& position);
    void setComment(NodeId node, std::string comment);
    void setProperties(NodeId node, SgfProperties properties);
    // Every move stays, even where the new rule ends the game sooner. Needs the same board.
    void setRules(Rules rules);
    [[nodiscard]] bool isOnMainLine() const;
    // These three are edits that can be undone, until a move is added. The first may change the
    // properties of the node shown, and the labels of its children.
    void mark(const std::function<void(GameTree&)>& change);
    void promote();
    // Removes the move shown and all that follow it.
    void remove();
    [[nodiscard]] bool canUndoEdit() const { return !edits_.empty(); }
    void undoEdit();
    // As `promote`, for a game whose main line follows the play.
    void followAsMainLine() { tree_.promote(current_); }

    [[nodiscard]] bool isEdited() const { return edited_; }
    void setEdited(bool edited) { edited_ = edited; }

private:
    // What an edit changed.
    struct Edit {
        NodeId shown = GameTree::root;
        std::optional<PlacedEnding> result = {};
        std::vector<std::pair<NodeId, std::vector<NodeId>>> children = {};
        std::vector<std::pair<NodeId, Note>> notes = {};
    };
    struct Crossing {
        NodeId from = GameTree::root;
        Twin to;
    };

    GameTree tree_;
    NodeId current_ = GameTree::root;
    NodeId lineTip_ = GameTree::root;
    // Both follow from the current node.
    Game game_;
    std::optional<Ending> boardEnding_;
    std::optional<PlacedEnding> result_;
    std::vector<Edit> edits_;
    std::vector<Crossing> crossings_;
    bool edited_ = false;
};

} // namespace tictactoe
