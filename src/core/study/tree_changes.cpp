#include "core/study/tree_changes.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace tictactoe {
namespace {

std::vector<ChildEntry> childEntries(const GameTree& after, NodeId id,
                                     const std::vector<NodeId>& formerChildren) {
    std::unordered_map<NodeId, int> formerPlaces;
    for (const NodeId child : formerChildren) {
        formerPlaces.emplace(child, static_cast<int>(formerPlaces.size()));
    }
    std::vector<ChildEntry> entries;
    for (const NodeId child : after[id].children) {
        const GameTree::Node node = after[child];
        const auto former = formerPlaces.find(child);
        entries.push_back(
            {former == formerPlaces.end() ? std::nullopt : std::optional(former->second), node.move,
             node.isSetUp ? std::optional(other(node.mover)) : std::nullopt,
             after.note(child).label});
    }
    return entries;
}

// False if the entries name a child that is not there, or a cell that is not free.
bool replaceChildren(GameTree& tree, NodeId id, const std::vector<ChildEntry>& entries) {
    std::vector<NodeId> former = tree[id].children.list();
    NodeId last = former.empty() ? GameTree::none : former.back();
    const Board board = entries.empty() ? Board() : tree.gameAt(id).board();
    std::vector<NodeId> children;
    for (const ChildEntry& entry : entries) {
        NodeId child = GameTree::none;
        if (const std::optional<int> place = entry.formerPlace) {
            child = *place >= 0 && *place < std::ssize(former)
                        ? std::exchange(former[*place], child)
                        : child;
        } else if (entry.toMoveAfterSetUp) {
            child = last = tree.addSetUp(id, last, *entry.toMoveAfterSetUp);
        } else if (!entry.move || board.isFree(*entry.move)) {
            child = last = tree.addAfter(id, last, entry.move);
        }
        if (child == GameTree::none) {
            return false;
        }
        if (Note note = tree.note(child); std::exchange(note.label, entry.label) != entry.label) {
            tree.setNote(child, std::move(note));
        }
        children.push_back(child);
    }
    tree.setChildren(id, children);
    return true;
}

} // namespace

std::optional<TreeChanges> changesBetween(const GameTree& before, const GameTree& after,
                                          std::size_t mostNodes) {
    const std::optional<std::vector<NodeId>> listed = after.changedSince(before);
    if (!listed) {
        return std::nullopt;
    }
    const std::unordered_set<NodeId> changed(listed->begin(), listed->end());
    std::unordered_set<NodeId> onTheWay = {GameTree::root};
    for (NodeId id : changed) {
        while (onTheWay.insert(id).second) {
            id = after[id].parent;
        }
    }
    struct Visit {
        NodeId id = GameTree::root;
        NodeChange change = {};
        bool isNew = false;
    };
    TreeChanges changes{after.rules(), after.info};
    for (std::vector<Visit> waiting(1); !waiting.empty();) {
        auto [id, change, isNew] = std::move(waiting.back());
        waiting.pop_back();
        if (isNew || changed.contains(id)) {
            change.note = after.note(id);
            change.children =
                childEntries(after, id, isNew ? std::vector<NodeId>() : before[id].children.list());
        }
        const std::vector<NodeId> children = after[id].children.list();
        for (int place = static_cast<int>(children.size()) - 1; place >= 0; --place) {
            const bool isChildNew = change.note && !change.children[place].formerPlace;
            if (isChildNew || onTheWay.contains(children[place])) {
                waiting.push_back({children[place], {change.depth + 1, place}, isChildNew});
            }
        }
        changes.nodes.push_back(std::move(change));
        if (changes.nodes.size() > mostNodes) {
            return std::nullopt;
        }
    }
    return changes;
}

bool applyChanges(GameTree& tree, const TreeChanges& changes) {
    if (changes.rules != tree.rules()) {
        if (changes.rules.size() != tree.rules().size() || changes.rules.isVariant() ||
            tree.rules().isVariant()) {
            return false;
        }
        tree.setRules(changes.rules);
    }
    tree.info = changes.info;
    std::vector<NodeId> path;
    for (const NodeChange& change : changes.nodes) {
        if (change.depth < 0 || change.depth > std::ssize(path)) {
            return false;
        }
        path.resize(change.depth);
        const std::vector<NodeId> siblings =
            path.empty() ? std::vector{GameTree::root} : tree[path.back()].children.list();
        if (change.place < 0 || change.place >= std::ssize(siblings)) {
            return false;
        }
        const NodeId id = path.emplace_back(siblings[change.place]);
        if (!change.note) {
            continue;
        }
        // Moves that follow a set-up depend on it.
        if (change.note->setUp != tree.note(id).setUp && !tree[id].children.empty()) {
            return false;
        }
        tree.setNote(id, *change.note);
        if (!replaceChildren(tree, id, change.children)) {
            return false;
        }
    }
    return true;
}

} // namespace tictactoe
