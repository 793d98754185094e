#include "core/formats/own_line.h"
#include "core/formats/sgf.h"
#include "core/formats/sgf_syntax.h"

#include <algorithm>

namespace tictactoe {
namespace record {
namespace {

std::string sgfProperty(std::string_view name, std::string_view text) {
    std::string property = std::string(name) + '[';
    for (const char letter : text) {
        if (letter == ']' || letter == '\\') {
            property += '\\';
        }
        property += letter;
    }
    return property + ']';
}

std::string sgfPropertyIfAny(std::string_view name, std::string_view text) {
    return text.empty() ? "" : sgfProperty(name, text);
}

std::string sgfSpelling(Cell cell, Rules rules) {
    if (rules.size() > std::ssize(sgfLetters)) {
        return std::to_string(cell.column + 1) + ',' + std::to_string(cell.row + 1);
    }
    return {sgfLetters.at(cell.column), sgfLetters.at(cell.row)};
}

// RE, and the reason if RE cannot tell it.
std::pair<std::string, std::optional<EndReason>> sgfResultOf(Ending ending) {
    const auto unless = [&](EndReason implied) {
        return ending.reason == implied ? std::nullopt : std::optional(ending.reason);
    };
    if (ending.outcome == Outcome::Draw) {
        return {"0", unless(EndReason::FullBoard)};
    }
    const std::string winner = ending.outcome == Outcome::XWins ? "B+" : "W+";
    switch (ending.reason) {
    case EndReason::Time:
        return {winner + 'T', std::nullopt};
    case EndReason::Resignation:
        return {winner + 'R', std::nullopt};
    case EndReason::Forfeit:
    case EndReason::Foul:
        return {winner + 'F', unless(EndReason::Forfeit)};
    default:
        return {winner, unless(EndReason::Line)};
    }
}

std::string sgfSetUpOf(const Board& start) {
    std::vector<Cell> cells = start.moves();
    std::ranges::sort(cells);
    std::string text;
    for (const Mark mark : {Mark::X, Mark::O}) {
        std::string_view name = mark == Mark::X ? "AB" : "AW";
        for (const Cell cell : cells) {
            if (start.holds(cell, mark)) {
                text += sgfProperty(name, sgfSpelling(cell, start.rules()));
                name = {};
            }
        }
    }
    if (!cells.empty() || start.toMove() == Mark::O) {
        text += start.toMove() == Mark::X ? "PL[B]" : "PL[W]";
    }
    return text;
}

std::string sgfRootOf(const GameTree& tree) {
    const GameInfo& info = tree.info;
    const Rules rules = tree.rules();
    const auto [result, reason] =
        info.result ? sgfResultOf(*info.result) : std::pair("", std::nullopt);
    std::string text =
        ";GM[4]FF[4]CA[UTF-8]" + sgfProperty("SZ", std::to_string(rules.size())) +
        sgfProperty("RU", ruleName(rules.rule())) +
        sgfProperty(ownSgfProperty,
                    writeOwnLine({.lineLength = rules.lineLength(), .end = reason})) +
        '\n' + sgfPropertyIfAny("GN", info.title) + sgfPropertyIfAny("DT", info.date) +
        sgfPropertyIfAny("PB", info.names[0]) + sgfPropertyIfAny("PW", info.names[1]) +
        sgfPropertyIfAny("RE", result);
    for (const auto& [name, value] : info.extras) {
        if (isSgfExtra(name)) {
            text += sgfProperty(name, value);
        }
    }
    text += sgfSetUpOf(tree.start()) + sgfPropertyIfAny("C", tree[GameTree::root].comment);
    return text.ends_with('\n') ? text : text + '\n';
}

} // namespace
} // namespace record

std::string writeSgf(const GameTree& tree) {
    using namespace record;
    constexpr std::size_t usualWidth = 72;
    constexpr NodeId closingBracket = -1;
    std::string text = '(' + sgfRootOf(tree);
    std::size_t lineStart = text.size();
    std::vector<NodeId> waiting;
    const auto awaitChildren = [&](const std::vector<NodeId>& children) {
        for (auto child = children.rbegin(); child != children.rend(); ++child) {
            if (children.size() > 1) {
                waiting.push_back(closingBracket);
            }
            waiting.push_back(*child);
        }
    };
    awaitChildren(tree[GameTree::root].children);
    while (!waiting.empty()) {
        const NodeId id = waiting.back();
        waiting.pop_back();
        if (id == closingBracket) {
            text += ')';
            continue;
        }
        const GameTree::Node& node = tree[id];
        const bool forks = tree[node.parent].children.size() > 1;
        if (text.size() - lineStart >= (forks ? 1 : usualWidth)) {
            text += '\n';
            lineStart = text.size();
        }
        text += forks ? "(;" : ";";
        text += sgfProperty(node.mover == Mark::X ? "B" : "W",
                            node.move ? sgfSpelling(*node.move, tree.rules()) : "");
        text += sgfPropertyIfAny("C", node.comment);
        awaitChildren(node.children);
    }
    return text + ")\n";
}

} // namespace tictactoe
