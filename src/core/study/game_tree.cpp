#include "core/study/game_tree.h"

#include "core/rules/positions.h"

#include <algorithm>

namespace tictactoe {

GameTree::GameTree(const Board& start)
    : start_(start), nodes_{Node{.mover = other(start.toMove())}} {}

std::optional<NodeId> GameTree::child(NodeId parent, std::optional<Cell> move) const {
    for (const NodeId id : nodes_.at(parent).children) {
        if (nodes_[id].move == move) {
            return id;
        }
    }
    return std::nullopt;
}

std::vector<NodeId> GameTree::pathTo(NodeId id) const {
    std::vector<NodeId> path;
    for (; id != root; id = nodes_.at(id).parent) {
        path.push_back(id);
    }
    std::ranges::reverse(path);
    return path;
}

NodeId GameTree::endOfLine(NodeId from) const {
    while (!nodes_.at(from).children.empty()) {
        from = nodes_[from].children.front();
    }
    return from;
}

bool GameTree::leadsTo(NodeId ancestor, NodeId id) const {
    // A child is always added after its parent.
    while (id > ancestor) {
        id = nodes_.at(id).parent;
    }
    return id == ancestor;
}

std::vector<NodeId> GameTree::inOrder() const {
    std::vector<NodeId> order;
    for (std::vector<NodeId> waiting = {root}; !waiting.empty();) {
        order.push_back(waiting.back());
        waiting.pop_back();
        const std::vector<NodeId>& children = nodes_[order.back()].children;
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    return order;
}

Game GameTree::gameAt(NodeId id) const {
    Game game = Game::from(start_);
    for (const NodeId next : pathTo(id)) {
        if (const std::optional<Cell>& move = nodes_[next].move) {
            game.play(*move);
        } else {
            game.pass();
        }
    }
    return game;
}

NodeId GameTree::add(NodeId parent, std::optional<Cell> move) {
    const std::optional<NodeId> known = child(parent, move);
    return known ? *known : addNew(parent, move);
}

NodeId GameTree::addNew(NodeId parent, std::optional<Cell> move) {
    const NodeId id = idLimit();
    nodes_.push_back({.move = move,
                      .mover = other(nodes_.at(parent).mover),
                      .number = nodes_[parent].number + (move ? 1 : 0),
                      .parent = parent});
    nodes_[parent].children.push_back(id);
    return id;
}

const SgfProperties& GameTree::properties(NodeId id) const {
    static const SgfProperties none;
    const auto found = properties_.find(id);
    return found == properties_.end() ? none : found->second;
}

void GameTree::setProperties(NodeId id, SgfProperties properties) {
    if (properties.empty()) {
        properties_.erase(id);
    } else {
        properties_[id] = std::move(properties);
    }
}

void GameTree::setChildren(NodeId parent, std::vector<NodeId> children) {
    nodes_.at(parent).children = std::move(children);
}

void GameTree::promote(NodeId id) {
    for (; id != root; id = nodes_.at(id).parent) {
        std::vector<NodeId>& siblings = nodes_[nodes_.at(id).parent].children;
        if (const auto found = std::ranges::find(siblings, id); found != siblings.end()) {
            std::rotate(siblings.begin(), found, found + 1);
        }
    }
}

bool operator==(const GameTree& left, const GameTree& right) {
    const std::vector<NodeId> lefts = left.inOrder();
    const std::vector<NodeId> rights = right.inOrder();
    return left.info == right.info && left.rules() == right.rules() &&
           haveSameMarks(left.start_, right.start_) &&
           std::ranges::equal(lefts, rights, [&](NodeId one, NodeId another) {
               return left[one].move == right[another].move &&
                      left[one].comment == right[another].comment &&
                      left.properties(one) == right.properties(another) &&
                      left[one].children.size() == right[another].children.size();
           });
}

} // namespace tictactoe
