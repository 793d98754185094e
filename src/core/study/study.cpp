#include "core/study/study.h"

#include "core/rules/positions.h"
#include "core/study/set_up.h"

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
        const std::vector<NodeId> siblings = tree_[tree_[node].parent].children.list();
        if (const auto count = std::ssize(siblings); count > 1) {
            const auto place = std::find(siblings.begin(), siblings.end(), node) - siblings.begin();
            return siblings.at((place + (forward ? 1 : count - 1)) % count);
        }
    }
    return std::nullopt;
}

void Study::goTo(NodeId node) {
    // Whoever leaves the line that a crossing led to has left the way back too.
    while (!crossings_.empty() && !tree_.leadsTo(crossings_.back().to.node, node)) {
        crossings_.pop_back();
    }
    current_ = node;
    lineTip_ = tree_.leadsTo(node, lineTip_) ? lineTip_ : node;
    game_ = tree_.gameAt(node);
    boardEnding_ = endingOf(game_);
}

void Study::turn(Symmetry further) {
    tree_.turn(further);
    for (Crossing& crossing : crossings_) {
        crossing.to.turn = further.inverse().then(crossing.to.turn).then(further);
    }
    goTo(current_);
}

void Study::crossTo(const Twin& twin) {
    std::vector<Crossing> crossings = std::move(crossings_);
    crossings.push_back({current_, twin});
    crossings_ = {};
    tree_.turn(twin.turn);
    goTo(twin.node);
    crossings_ = std::move(crossings);
}

bool Study::hasCrossedHere() const {
    return !crossings_.empty() && crossings_.back().to.node == current_;
}

void Study::crossBack() {
    const Crossing crossing = crossings_.back();
    crossings_.pop_back();
    tree_.turn(crossing.to.turn.inverse());
    goTo(crossing.from);
}

GameTree Study::record() const {
    GameTree record = tree_.asStored();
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

void Study::play(std::optional<Cell> cell) {
    if (!tree_.child(current_, cell)) {
        edited_ = true;
        edits_.clear();
    }
    current_ = tree_.add(current_, cell);
    lineTip_ = tree_.leadsTo(current_, lineTip_) ? lineTip_ : current_;
    game_.playOn(cell);
    boardEnding_ = endingOf(game_);
}

void Study::setUp(const Board& position) {
    std::vector<SetUpMark> marks = setUpBetween(game_.board(), position);
    if (marks.empty()) {
        if (position.toMove() != game_.board().toMove() && !game_.outcome()) {
            play(std::nullopt);
        }
        return;
    }
    for (const NodeId child : tree_[current_].children) {
        if (tree_[child].isSetUp && haveSameMarks(tree_.gameAt(child).board(), position)) {
            goTo(child);
            return;
        }
    }
    const NodeId added = tree_.addSetUp(current_, tree_.lastChild(current_), position.toMove());
    tree_.setNote(added,
                  {.setUp = imageOf(std::move(marks), tree_.view().inverse(), tree_.rules())});
    edited_ = true;
    edits_.clear();
    goTo(added);
}

void Study::setProperties(NodeId node, SgfProperties properties) {
    tree_.setProperties(node, std::move(properties));
    edited_ = true;
}

void Study::setRules(Rules rules) {
    const std::optional<Ending> before = record().info.result;
    tree_.setRules(rules);
    tree_.info.playsPastEnd = true;
    // Who won stays known, even if the board no longer shows it.
    if (before && before->showsOnBoard()) {
        result_ = endingOf(tree_.mainGame())
                      ? std::nullopt
                      : std::optional(PlacedEnding{{before->outcome}, tree_.endOfLine()});
    }
    edited_ = true;
    goTo(current_);
}

void Study::mark(const std::function<void(GameTree&)>& change) {
    Edit edit{.shown = current_, .notes = {{current_, tree_.note(current_)}}};
    for (const NodeId child : tree_[current_].children) {
        edit.notes.emplace_back(child, tree_.note(child));
    }
    change(tree_);
    std::erase_if(edit.notes, [&](const auto& old) { return old.second == tree_.note(old.first); });
    if (!edit.notes.empty()) {
        edits_.push_back(std::move(edit));
        edited_ = true;
    }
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
    Edit edit{.shown = current_};
    for (const NodeId node : tree_.pathTo(current_)) {
        const NodeId parent = tree_[node].parent;
        if (tree_[parent].children.front() != node) {
            edit.children.emplace_back(parent, tree_[parent].children.list());
        }
    }
    edits_.push_back(std::move(edit));
    tree_.promote(current_);
    edited_ = true;
}

void Study::remove() {
    const NodeId parent = tree_[current_].parent;
    std::vector<NodeId> kept = tree_[parent].children.list();
    edits_.push_back({current_, result_, {{parent, kept}}});
    std::erase(kept, current_);
    if (result_ && tree_.leadsTo(current_, result_->node)) {
        // A resignation moves to the game's new last move, if it has one.
        const bool stays =
            !result_->ending.showsOnBoard() && parent != GameTree::root && kept.empty();
        result_ = stays ? std::optional(PlacedEnding{result_->ending, parent}) : std::nullopt;
    }
    tree_.setChildren(parent, kept);
    crossings_.clear();
    lineTip_ = parent;
    goTo(parent);
    edited_ = true;
}

void Study::undoEdit() {
    Edit& edit = edits_.back();
    for (const auto& [parent, children] : edit.children) {
        tree_.setChildren(parent, children);
    }
    for (auto& [node, note] : edit.notes) {
        note.comment = tree_[node].comment;
        tree_.setNote(node, std::move(note));
    }
    // A game may have been resigned since the edit.
    result_ = edit.result ? edit.result : result_;
    goTo(edit.shown);
    edits_.pop_back();
}

} // namespace tictactoe
