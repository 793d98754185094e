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

constexpr NodeId noTwin = -1;

bool isSameStep(const GameTree& before, NodeId old, const GameTree& after, NodeId now) {
    return before[old].move == after[now].move && before.note(old).setUp == after.note(now).setUp;
}

// For each node of `before`, the one that `after` has for it.
std::vector<NodeId> twinNodes(const GameTree& before, const GameTree& after) {
    std::vector<NodeId> twins(before.idLimit(), noTwin);
    twins[GameTree::root] = GameTree::root;
    for (std::vector<NodeId> waiting = {GameTree::root}; !waiting.empty();) {
        const NodeId old = waiting.back();
        waiting.pop_back();
        const GameTree::Children others = after[twins[old]].children;
        // Most keep their order, which spares searching a wide node.
        auto next = others.begin();
        for (const NodeId child : before[old].children) {
            const auto isTwin = [&](NodeId other) {
                return isSameStep(before, child, after, other);
            };
            auto found = next != others.end() && isTwin(*next)
                             ? next
                             : std::find_if(others.begin(), others.end(), isTwin);
            if (found != others.end()) {
                twins[child] = *found;
                next = ++found;
                waiting.push_back(child);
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
    const int shared =
        before.idLimit() - static_cast<int>(std::ranges::count(twinNodes(before, after), noTwin));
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
        if (!kept.contains({property.name, property.value})) {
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
    const std::vector<NodeId> twins = twinNodes(before, after);
    std::vector<bool> isMain(before.idLimit());
    for (const NodeId id : before.pathTo(before.endOfLine())) {
        isMain[id] = true;
    }
    const Note nothing;
    const auto keptOf = [&](NodeId id) -> const Note& {
        return twins[id] == noTwin ? nothing : after.note(twins[id]);
    };
    NodeId id = GameTree::root;
    do {
        const GameTree::Node node = before[id];
        if (twins[id] == noTwin) {
            loss.moves += static_cast<int>(isMain[id]);
            loss.variations += static_cast<int>(!isMain[id] && node.children.empty());
        }
        loss.comments +=
            static_cast<int>(keptOf(id).comment.find(node.comment) == std::string::npos);
        const bool mayLose =
            id == GameTree::root || !before.properties(id).empty() ||
            std::any_of(node.children.begin(), node.children.end(), [&](NodeId child) {
                return before.note(child).label != keptOf(child).label;
            });
        if (mayLose) {
            addLostProperties(record::furtherSgfProperties(before, id),
                              twins[id] == noTwin ? SgfProperties()
                                                  : record::furtherSgfProperties(after, twins[id]),
                              loss);
        }
        id = before.nextInOrder(id);
    } while (id != GameTree::none);
}

} // namespace

Loss lossBetween(std::span<const GameTree> before, std::span<const GameTree> after) {
    // A lone game may be huge, and needs no finding.
    const bool isLone = before.size() == 1 && after.size() == 1;
    std::unordered_multimap<std::string, std::size_t> texts;
    for (std::size_t index = 0; index < after.size() && !isLone; ++index) {
        texts.emplace(writeSgf(after[index]), index);
    }
    std::vector<bool> isTaken(after.size());
    std::vector<const GameTree*> changed;
    for (const GameTree& game : before) {
        if (const auto same = texts.extract(isLone ? "" : writeSgf(game))) {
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
