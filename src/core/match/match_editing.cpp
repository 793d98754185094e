#include "core/match/match.h"

#include <algorithm>

// Comments, and the order of the variations.

namespace tictactoe {

void Match::setComment(NodeId node, std::string comment) {
    if (comment != tree_[node].comment) {
        tree_.setComment(node, std::move(comment));
        edited_ = true;
    }
}

bool Match::promote() {
    Edit edit{current_, {}};
    for (const NodeId node : tree_.pathTo(current_)) {
        const NodeId parent = tree_[node].parent;
        if (tree_[parent].children.front() != node) {
            edit.children.emplace_back(parent, tree_[parent].children);
        }
    }
    if (edit.children.empty()) {
        return false;
    }
    edits_.push_back(std::move(edit));
    tree_.promote(current_);
    edited_ = true;
    return true;
}

bool Match::remove() {
    const bool playedHere = origin_ != Origin::Opened && origin_ != Origin::SetUp;
    const NodeId played = result_ ? resultNode_ : frontier_.value_or(GameTree::root);
    if (current_ == GameTree::root || (playedHere && tree_.leadsTo(current_, played))) {
        return false;
    }
    if (frontier_ && tree_.leadsTo(current_, *frontier_)) {
        frontier_.reset();
    }
    const NodeId parent = tree_[current_].parent;
    std::vector<NodeId> kept = tree_[parent].children;
    edits_.push_back({current_, {{parent, kept}}});
    std::erase(kept, current_);
    tree_.setChildren(parent, std::move(kept));
    lineTip_ = parent;
    goTo(parent);
    edited_ = true;
    return true;
}

bool Match::undoEdit() {
    if (edits_.empty()) {
        return false;
    }
    for (auto& [parent, children] : edits_.back().children) {
        tree_.setChildren(parent, std::move(children));
    }
    goTo(edits_.back().shown);
    edits_.pop_back();
    return true;
}

} // namespace tictactoe
