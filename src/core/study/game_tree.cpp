#include "core/study/game_tree.h"

#include "core/rules/positions.h"
#include "core/study/set_up.h"

#include <algorithm>

namespace tictactoe {
namespace {

std::uint16_t packed(int number, Mark mover) {
    return static_cast<std::uint16_t>(2 * number + static_cast<int>(mover));
}

} // namespace

GameTree::GameTree(const Board& start) : start_(start) {
    links_.add({.numberAndMover = packed(0, other(start.toMove()))});
    notes_.add({});
}

NodeId GameTree::nextInOrder(NodeId id, NodeId top) const {
    if (firstChild(id) != none) {
        return firstChild(id);
    }
    while (id != top && nextSibling(id) == none) {
        id = links_[id].parent;
    }
    return id == top ? none : nextSibling(id);
}

std::vector<NodeId> GameTree::inOrder() const {
    std::vector<NodeId> order = {root};
    for (NodeId id = nextInOrder(root); id != none; id = nextInOrder(id)) {
        order.push_back(id);
    }
    return order;
}

std::optional<NodeId> GameTree::child(NodeId parent, std::optional<Cell> move) const {
    for (const NodeId id : (*this)[parent].children) {
        if (const Node node = (*this)[id]; node.move == move && !node.isSetUp) {
            return id;
        }
    }
    return std::nullopt;
}

std::vector<NodeId> GameTree::pathTo(NodeId id) const {
    std::vector<NodeId> path;
    for (; id != root; id = links_[id].parent) {
        path.push_back(id);
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<NodeId> GameTree::movesTo(NodeId id) const {
    std::vector<NodeId> moves;
    for (; id != root && !(*this)[id].isSetUp; id = links_[id].parent) {
        if ((*this)[id].move) {
            moves.push_back(id);
        }
    }
    std::ranges::reverse(moves);
    return moves;
}

NodeId GameTree::endOfLine(NodeId from) const {
    while (firstChild(from) != none) {
        from = firstChild(from);
    }
    return from;
}

bool GameTree::leadsTo(NodeId ancestor, NodeId id) const {
    // A child is always added after its parent.
    while (id > ancestor) {
        id = links_[id].parent;
    }
    return id == ancestor;
}

bool GameTree::holds(NodeId id) const {
    for (; id != root; id = links_[id].parent) {
        const Children siblings = (*this)[links_[id].parent].children;
        if (std::find(siblings.begin(), siblings.end(), id) == siblings.end()) {
            return false;
        }
    }
    return true;
}

NodeId GameTree::lastPlayed(NodeId id) const {
    const std::vector<NodeId> moves = movesTo(id);
    if (!info.playsPastEnd || moves.empty()) {
        return id;
    }
    NodeId last = links_[moves.front()].parent;
    Game game = gameAt(last);
    for (const NodeId next : moves) {
        if (game.outcome()) {
            return last;
        }
        if (game.board().toMove() != (*this)[next].mover) {
            game.pass();
        }
        game.playOn((*this)[last = next].move);
    }
    return id;
}

bool GameTree::hasVariations() const {
    NodeId id = firstChild(root);
    while (id != none && nextSibling(id) == none) {
        id = firstChild(id);
    }
    return id != none;
}

Game GameTree::gameAt(NodeId id) const {
    Game game = info.playsPastEnd ? Game::showing(start_) : Game::from(start_);
    for (const NodeId next : pathTo(id)) {
        if (const Node node = (*this)[next]; node.isSetUp) {
            game = Game::showing(withSetUp(game.board(), imageOf(note(next).setUp, view_, rules()),
                                           other(node.mover)));
        } else {
            game.playOn(node.move);
        }
    }
    return game;
}

NodeId GameTree::lastChild(NodeId parent) const {
    NodeId last = none;
    for (const NodeId id : (*this)[parent].children) {
        last = id;
    }
    return last;
}

NodeId GameTree::link(Links links, NodeId lastChild) {
    const NodeId id = idLimit();
    links_.add(links);
    (lastChild == none ? links_.change(links.parent).firstChild
                       : links_.change(lastChild).nextSibling) = id;
    return id;
}

NodeId GameTree::add(NodeId parent, std::optional<Cell> move) {
    const std::optional<NodeId> known = child(parent, move);
    return known ? *known : addAfter(parent, lastChild(parent), move);
}

NodeId GameTree::addAfter(NodeId parent, NodeId lastChild, std::optional<Cell> move) {
    const int before = links_[parent].numberAndMover;
    Links links{.parent = parent,
                .numberAndMover =
                    packed(before / 2 + (move ? 1 : 0), other(static_cast<Mark>(before % 2)))};
    if (move) {
        const Cell stored = view_.inverse().imageOf(*move, rules().size());
        links.row = static_cast<std::uint8_t>(stored.row);
        links.column = static_cast<std::uint8_t>(stored.column);
    }
    return link(links, lastChild);
}

NodeId GameTree::addSetUp(NodeId parent, NodeId lastChild, Mark toMove) {
    return setUpNodes_.emplace_back(link(
        {.parent = parent, .column = 1, .numberAndMover = packed(0, other(toMove))}, lastChild));
}

void GameTree::setToMoveAfter(NodeId setUp, Mark toMove) {
    links_.change(setUp).numberAndMover = packed(0, other(toMove));
}

void GameTree::setNote(NodeId id, Note note) {
    if (const std::uint32_t known = links_[id].note; notes_[known].owner == id) {
        notes_.change(known).note = std::move(note);
    } else if (note.isEmpty()) {
        links_.change(id).note = 0;
    } else {
        links_.change(id).note = static_cast<std::uint32_t>(notes_.size());
        notes_.add({std::move(note), id});
    }
}

void GameTree::shareNote(NodeId id, NodeId other) {
    const std::uint32_t shared = links_[other].note;
    if (notes_[shared].owner != OwnedNote::several) {
        notes_.change(shared).owner = OwnedNote::several;
    }
    links_.change(id).note = shared;
}

void GameTree::setComment(NodeId id, std::string comment) {
    Note changed = note(id);
    changed.comment = std::move(comment);
    setNote(id, std::move(changed));
}

void GameTree::setProperties(NodeId id, SgfProperties properties) {
    Note changed = note(id);
    changed.properties = std::move(properties);
    setNote(id, std::move(changed));
}

void GameTree::setChildren(NodeId parent, const std::vector<NodeId>& children) {
    links_.change(parent).firstChild = children.empty() ? none : children.front();
    for (std::size_t index = 0; index < children.size(); ++index) {
        const NodeId next = index + 1 < children.size() ? children[index + 1] : none;
        // A chunk that stays as it is stays shared.
        if (nextSibling(children[index]) != next) {
            links_.change(children[index]).nextSibling = next;
        }
    }
}

void GameTree::promote(NodeId id) {
    for (; id != root; id = links_[id].parent) {
        const NodeId parent = links_[id].parent;
        if (firstChild(parent) == id) {
            continue;
        }
        std::vector<NodeId> siblings = (*this)[parent].children.list();
        if (const auto found = std::ranges::find(siblings, id); found != siblings.end()) {
            std::rotate(siblings.begin(), found, found + 1);
            setChildren(parent, siblings);
        }
    }
}

void GameTree::setRules(Rules rules) {
    start_ = withSetUp(Board(rules), setUpBetween(Board(rules), start_), start_.toMove());
}

void GameTree::turn(Symmetry further) {
    view_ = view_.then(further);
    start_ = imageOf(start_, further);
}

GameTree GameTree::asStored() const {
    GameTree stored = *this;
    if (view_ != Symmetry()) {
        stored.turn(view_.inverse());
    }
    return stored;
}

std::optional<std::vector<NodeId>> GameTree::changedSince(const GameTree& old) const {
    if (idLimit() < old.idLimit() || rules().size() != old.rules().size() ||
        !haveSameMarks(imageOf(start_, view_.inverse()),
                       imageOf(old.start_, old.view_.inverse()))) {
        return std::nullopt;
    }
    std::vector<NodeId> changed;
    for (const std::size_t id : links_.differencesFrom(old.links_)) {
        const Links& now = links_[id];
        const Links& was = old.links_[id];
        if (now.parent != was.parent || now.row != was.row || now.column != was.column ||
            now.numberAndMover != was.numberAndMover) {
            return std::nullopt;
        }
        changed.insert(changed.end(), {static_cast<NodeId>(id), now.parent});
    }
    for (const std::size_t place : notes_.differencesFrom(old.notes_)) {
        const NodeId owner = notes_[place].owner;
        if (owner == OwnedNote::several || owner != old.notes_[place].owner) {
            return std::nullopt;
        }
        changed.push_back(owner);
    }
    return changed;
}

bool operator==(const GameTree& left, const GameTree& right) {
    if (left.info != right.info || left.rules() != right.rules() ||
        !haveSameMarks(left.start_, right.start_)) {
        return false;
    }
    NodeId one = GameTree::root;
    NodeId another = GameTree::root;
    do {
        if (left[one].move != right[another].move || left[one].mover != right[another].mover ||
            left[one].isSetUp != right[another].isSetUp || left.note(one) != right.note(another) ||
            left[one].children.empty() != right[another].children.empty() ||
            (left.nextSibling(one) == GameTree::none) !=
                (right.nextSibling(another) == GameTree::none)) {
            return false;
        }
        one = left.nextInOrder(one);
        another = right.nextInOrder(another);
    } while (one != GameTree::none);
    return true;
}

} // namespace tictactoe
