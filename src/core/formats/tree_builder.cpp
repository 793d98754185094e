#include "core/formats/tree_builder.h"

#include "core/formats/sgf_properties.h"

#include <algorithm>

namespace tictactoe::record {
namespace {

// What comes to a node that is there already goes into SGF nodes after its own.
void addLaterProperties(SgfProperties& known, SgfProperties&& given) {
    constexpr std::ptrdiff_t mostCompared = 32;
    const auto own = known.begin() + std::min(std::ssize(known), mostCompared);
    if (std::ranges::all_of(given, [&](const SgfProperty& property) {
            return property.node == 0 && std::find(known.begin(), own, property) != own;
        })) {
        return;
    }
    const int shift = (known.empty() ? 0 : std::max(known.back().node, 0)) + 1 - given.front().node;
    for (SgfProperty& property : given) {
        property.node += shift;
        known.push_back(std::move(property));
    }
}

// Empty for a note that is unlikely to come again.
std::string keyOfShortNote(const Note& note) {
    constexpr std::size_t longest = 64;
    if (note.comment.size() > longest || note.properties.size() > 1 || !note.setUp.empty()) {
        return {};
    }
    std::string key = std::to_string(note.label.size()) + ' ' +
                      std::to_string(note.comment.size()) + ' ' + note.label + note.comment;
    for (const SgfProperty& property : note.properties) {
        key += std::to_string(property.node) + ' ' + property.name + '[' + property.value;
    }
    return key;
}

} // namespace

TreeBuilder::TreeBuilder(const Board& start)
    : tree_(start), open_(1), claims_(start.rules().cellCount() + 1) {}

std::size_t TreeBuilder::slotOf(std::optional<Cell> move) const {
    return move ? tree_.rules().indexOf(*move) : tree_.rules().cellCount();
}

void TreeBuilder::claim(std::size_t slot, NodeId child) {
    displaced_.emplace_back(slot, std::exchange(claims_[slot], {current(), child}));
}

bool TreeBuilder::enter(std::optional<Cell> move) {
    const std::size_t slot = slotOf(move);
    if (claims_[slot].parent == current()) {
        reopen(claims_[slot].child);
        return false;
    }
    OpenNode& parent = open_.back();
    const NodeId id = parent.lastChild = tree_.addAfter(parent.id, parent.lastChild, move);
    claim(slot, id);
    std::string label = move && !parent.note.properties.empty()
                            ? takeSgfLabel(parent.note.properties, *move, tree_.rules())
                            : std::string();
    OpenNode& child = open_.emplace_back();
    child.id = id;
    child.displaced = displaced_.size();
    addLabel(label);
    return true;
}

void TreeBuilder::reopen(NodeId id) {
    open_.push_back({id, GameTree::none, displaced_.size(), true});
    OpenNode& node = open_.back();
    if (const auto known = reopenedNotes_.find(id); known != reopenedNotes_.end()) {
        node.note = std::move(known->second);
    } else {
        node.note = tree_.note(id);
    }
    for (const NodeId child : tree_[id].children) {
        node.lastChild = child;
        if (!tree_[child].isSetUp) {
            claim(slotOf(tree_[child].move), child);
        }
    }
}

void TreeBuilder::enterSetUp(std::vector<SetUpMark> marks, Mark toMove) {
    OpenNode& parent = open_.back();
    const NodeId id = parent.lastChild = tree_.addSetUp(parent.id, parent.lastChild, toMove);
    // The tree needs it at once, to show a position.
    tree_.setNote(id, {.setUp = marks});
    open_.push_back(
        {.id = id, .displaced = displaced_.size(), .note = {.setUp = std::move(marks)}});
}

bool TreeBuilder::chooseToMove(Mark toMove) {
    const bool isOpen = tree_[current()].isSetUp && tree_[current()].children.empty();
    if (isOpen) {
        tree_.setToMoveAfter(current(), toMove);
    }
    return isOpen;
}

// In a solved library nearly every node has one of a few, so it goes straight into the tree.
void TreeBuilder::addLabel(std::string_view label) {
    OpenNode& node = open_.back();
    if (label.empty()) {
        return;
    }
    const bool isBare = !node.isReopened && node.note.isEmpty();
    if (const auto known = isBare ? labels_.find(label) : labels_.end(); known != labels_.end()) {
        tree_.shareNote(node.id, known->second);
    } else {
        node.note.label = label;
    }
}

void TreeBuilder::addNote(Note&& given, bool isItsOwn) {
    Note& note = open_.back().note;
    if (note.label.empty()) {
        note.label = tree_.note(current()).label;
    }
    if (!given.comment.empty() && given.comment != note.comment) {
        note.comment += note.comment.empty() ? given.comment : '\n' + given.comment;
    }
    if (isItsOwn) {
        note.properties = std::move(given.properties);
    } else if (!given.properties.empty()) {
        spellSgfComment(note);
        addLaterProperties(note.properties, std::move(given.properties));
    }
}

void TreeBuilder::store(NodeId id, Note&& note) {
    constexpr std::size_t mostShortNotes = 100'000;
    settleSgfComment(note);
    if (note.comment.empty() && note.properties.empty() && note.setUp.empty()) {
        if (labels_.size() < mostShortNotes) {
            labels_.emplace(note.label, id);
        }
    } else if (const std::string key = keyOfShortNote(note); !key.empty()) {
        if (const auto known = shortNotes_.find(key); known != shortNotes_.end()) {
            tree_.shareNote(id, known->second);
            return;
        }
        if (shortNotes_.size() < mostShortNotes) {
            shortNotes_.emplace(key, id);
        }
    }
    tree_.setNote(id, std::move(note));
}

void TreeBuilder::leave() {
    OpenNode& node = open_.back();
    for (; displaced_.size() > node.displaced; displaced_.pop_back()) {
        claims_[displaced_.back().first] = displaced_.back().second;
    }
    if (node.isReopened) {
        reopenedNotes_[node.id] = std::move(node.note);
    } else if (!node.note.isEmpty()) {
        store(node.id, std::move(node.note));
    }
    open_.pop_back();
}

GameTree TreeBuilder::finish() {
    while (!open_.empty()) {
        leave();
    }
    for (auto& [id, note] : reopenedNotes_) {
        settleSgfComment(note);
        tree_.setNote(id, std::move(note));
    }
    return std::move(tree_);
}

} // namespace tictactoe::record
