#include "core/study/study.h"

#include <algorithm>

namespace tictactoe {

Study::Study(GameTree tree) : tree_(std::move(tree)) {
    goTo(GameTree::root);
}

std::optional<NodeId> Study::next() const {
    NodeId node = lineEnd();
    if (node == current_) {
        return std::nullopt;
    }
    while (tree_[node].parent != current_) {
        node = tree_[node].parent;
    }
    return node;
}

std::optional<NodeId> Study::variationBeside(bool forward) const {
    for (NodeId node = current_; node != GameTree::root; node = tree_[node].parent) {
        const std::vector<NodeId>& siblings = tree_[tree_[node].parent].children;
        if (const auto count = std::ssize(siblings); count > 1) {
            const auto place = std::find(siblings.begin(), siblings.end(), node) - siblings.begin();
            return siblings.at((place + (forward ? 1 : count - 1)) % count);
        }
    }
    return std::nullopt;
}

void Study::goTo(NodeId node) {
    current_ = node;
    lineTip_ = tree_.leadsTo(node, lineTip_) ? lineTip_ : node;
    game_ = tree_.gameAt(node);
    boardEnding_ = endingOf(game_);
}

GameTree Study::record() const {
    GameTree record = tree_;
    const NodeId last = tree_.endOfLine();
    // A resignation stays the result when the line is continued, but a line on the board does not.
    const bool holds = result_ && tree_.leadsTo(result_->node, last) &&
                       (result_->node == last || !result_->ending.showsOnBoard());
    record.info.result = holds ? result_->ending : endingOf(tree_.gameAt(last));
    return record;
}

GameTree Study::branch() const {
    Study branch = *this;
    for (const NodeId node : tree_.pathTo(current_)) {
        branch.tree_.setChildren(tree_[node].parent, {node});
    }
    return branch.record();
}

void Study::play(Cell cell) {
    if (!tree_.child(current_, cell)) {
        edited_ = true;
        edits_.clear();
    }
    current_ = tree_.add(current_, cell);
    lineTip_ = tree_.leadsTo(current_, lineTip_) ? lineTip_ : current_;
    game_.play(cell);
    boardEnding_ = endingOf(game_);
}

void Study::setComment(NodeId node, std::string comment) {
    if (comment != tree_[node].comment) {
        tree_.setComment(node, std::move(comment));
        edited_ = true;
    }
}

bool Study::isOnMainLine() const {
    return tree_.leadsTo(current_, tree_.endOfLine());
}

void Study::promote() {
    Edit edit{current_, result_};
    for (const NodeId node : tree_.pathTo(current_)) {
        const NodeId parent = tree_[node].parent;
        if (tree_[parent].children.front() != node) {
            edit.children.emplace_back(parent, tree_[parent].children);
        }
    }
    edits_.push_back(std::move(edit));
    tree_.promote(current_);
    edited_ = true;
}

void Study::remove() {
    const NodeId parent = tree_[current_].parent;
    std::vector<NodeId> kept = tree_[parent].children;
    edits_.push_back({current_, result_, {{parent, kept}}});
    std::erase(kept, current_);
    if (result_ && tree_.leadsTo(current_, result_->node)) {
        // A resignation moves to the game's new last move, if it has one.
        const bool stays =
            !result_->ending.showsOnBoard() && parent != GameTree::root && kept.empty();
        result_ = stays ? std::optional(PlacedEnding{result_->ending, parent}) : std::nullopt;
    }
    tree_.setChildren(parent, std::move(kept));
    lineTip_ = parent;
    goTo(parent);
    edited_ = true;
}

void Study::undoEdit() {
    Edit& edit = edits_.back();
    for (auto& [parent, children] : edit.children) {
        tree_.setChildren(parent, std::move(children));
    }
    // A game may have been resigned since the edit.
    result_ = edit.result ? edit.result : result_;
    goTo(edit.shown);
    edits_.pop_back();
}

} // namespace tictactoe
