#include "core/formats/loss.h"

#include "core/formats/sgf.h"
#include "core/formats/sgf_properties.h"
#include "core/formats/sgf_syntax.h"
#include "core/rules/positions.h"

#include <algorithm>
#include <list>
#include <unordered_map>

namespace tictactoe {
namespace {

// The nodes of `before` that `after` has too, each with its twin there.
std::vector<std::pair<NodeId, NodeId>> twinNodes(const GameTree& before, const GameTree& after) {
    std::vector<std::pair<NodeId, NodeId>> twins = {{GameTree::root, GameTree::root}};
    for (std::size_t next = 0; next < twins.size(); ++next) {
        const auto [old, twin] = twins[next];
        const std::vector<NodeId>& others = after[twin].children;
        for (std::size_t index = 0; index < before[old].children.size(); ++index) {
            const NodeId child = before[old].children[index];
            // Most keep their place, which spares searching a wide node.
            const bool stayed =
                index < others.size() && after[others[index]].move == before[child].move;
            if (const auto other = stayed ? others[index] : after.child(twin, before[child].move)) {
                twins.emplace_back(child, *other);
            }
        }
    }
    return twins;
}

// The greater, the likelier that one game is an edit of the other.
struct Kinship {
    bool hasSameDetails = false;
    bool keepsEveryMove = false;
    int sharedMoves = 0;

    friend auto operator<=>(const Kinship&, const Kinship&) = default;
};

// Empty unless they start alike, and share half the moves of the smaller.
std::optional<Kinship> kinshipOf(const GameTree& before, const GameTree& after) {
    if (!haveSameMarks(before.start(), after.start())) {
        return std::nullopt;
    }
    const int shared = static_cast<int>(twinNodes(before, after).size());
    if (2 * (shared - 1) < std::min(before.idLimit(), after.idLimit()) - 1) {
        return std::nullopt;
    }
    return Kinship{before.info.names == after.info.names && before.info.date == after.info.date &&
                       before.info.title == after.info.title,
                   shared == before.idLimit(), shared - 1};
}

void addLostProperties(const SgfProperties& before, const SgfProperties& after, Loss& loss) {
    std::set<std::pair<std::string_view, std::string_view>> kept;
    for (const SgfProperty& property : after) {
        kept.emplace(property.name, property.value);
    }
    for (const SgfProperty& property : before) {
        if (kept.contains({property.name, property.value})) {
            continue;
        }
        if (property.name == record::unreadSgfVariation) {
            ++loss.variations;
        } else {
            loss.properties.insert(property.name);
        }
    }
}

void addLostDetails(const GameTree& before, const GameTree& after, Loss& loss) {
    const GameInfo& old = before.info;
    const GameInfo& now = after.info;
    const auto lacks = [](const std::string& was, const std::string& is) {
        return is.find(was) == std::string::npos;
    };
    loss.names |= lacks(old.names[0], now.names[0]) || lacks(old.names[1], now.names[1]);
    loss.dateOrTitle |= lacks(old.date, now.date) || lacks(old.title, now.title);
    loss.result |= old.result && old.result != now.result &&
                   !(now.result && old.result == Ending{now.result->outcome, EndReason::Unstated});
    loss.rule |= before.rules() != after.rules();
}

void addLoss(const GameTree& before, const GameTree& after, Loss& loss) {
    addLostDetails(before, after, loss);
    std::vector<std::optional<NodeId>> twins(before.idLimit());
    for (const auto& [old, twin] : twinNodes(before, after)) {
        twins[old] = twin;
    }
    std::vector<bool> isMain(before.idLimit());
    for (const NodeId id : before.pathTo(before.endOfLine())) {
        isMain[id] = true;
    }
    for (const NodeId id : before.inOrder()) {
        const GameTree::Node& node = before[id];
        const std::optional<NodeId> twin = twins[id];
        if (!twin) {
            loss.moves += static_cast<int>(isMain[id]);
            loss.variations += static_cast<int>(!isMain[id] && node.children.empty());
        }
        const std::string_view comment = twin ? after[*twin].comment : std::string_view();
        loss.comments += static_cast<int>(comment.find(node.comment) == std::string_view::npos);
        addLostProperties(record::furtherSgfProperties(before, id),
                          twin ? record::furtherSgfProperties(after, *twin) : SgfProperties(),
                          loss);
    }
}

} // namespace

Loss lossBetween(std::span<const GameTree> before, std::span<const GameTree> after) {
    std::unordered_multimap<std::string, std::size_t> texts;
    for (std::size_t index = 0; index < after.size(); ++index) {
        texts.emplace(writeSgf(after[index]), index);
    }
    std::vector<bool> isTaken(after.size());
    std::vector<const GameTree*> changed;
    for (const GameTree& game : before) {
        if (const auto same = texts.extract(writeSgf(game))) {
            isTaken[same.mapped()] = true;
        } else {
            changed.push_back(&game);
        }
    }
    std::list<const GameTree*> candidates;
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (!isTaken[index]) {
            candidates.push_back(&after[index]);
        }
    }
    // Two large and unlike collections must not compare each pair. A game that is missed so counts
    // as lost.
    const std::size_t searched = 20 + 200'000 / (changed.size() + 1);
    Loss loss;
    for (const GameTree* game : changed) {
        std::optional<Kinship> closest;
        auto later = candidates.end();
        auto candidate = candidates.begin();
        for (std::size_t count = 0; count < searched && candidate != candidates.end();
             ++count, ++candidate) {
            if (const auto kinship = kinshipOf(*game, **candidate); kinship > closest) {
                closest = kinship;
                later = candidate;
            }
        }
        if (closest) {
            addLoss(*game, **later, loss);
            candidates.erase(later);
        } else {
            ++loss.games;
        }
    }
    return loss;
}

std::optional<std::size_t> earlierVersionOf(const GameTree& game, std::span<const GameTree> games) {
    std::optional<Kinship> closest;
    std::optional<std::size_t> earlier;
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (const auto kinship = kinshipOf(games[index], game); kinship > closest) {
            closest = kinship;
            earlier = index;
        }
    }
    return earlier;
}

} // namespace tictactoe
