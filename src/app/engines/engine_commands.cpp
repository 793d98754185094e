#include "app/engines/engine_commands.h"

#include "core/formats/text.h"
#include "core/protocol/gomocup.h"
#include "core/rules/positions.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace tictactoe::gomocup {
namespace {

std::string infoLine(std::string_view key, std::int64_t value) {
    return "INFO " + std::string(key) + ' ' + std::to_string(value) + '\n';
}

// Engines take the first mark listed for X's, and the last for their opponent's. So the marks
// alternate back from the end, and then one of X's is brought to the front.
std::vector<Cell> listingOrder(const Board& board) {
    std::vector<Cell> theirs;
    std::vector<Cell> own;
    for (const Cell cell : board.moves()) {
        (board.holds(cell, board.toMove()) ? own : theirs).push_back(cell);
    }
    std::vector<Cell> order;
    while (!theirs.empty() || !own.empty()) {
        for (std::vector<Cell>* side : {&theirs, &own}) {
            if (!side->empty()) {
                order.push_back(side->back());
                side->pop_back();
            }
        }
    }
    std::ranges::reverse(order);
    const auto firstX =
        std::ranges::find_if(order, [&](Cell cell) { return board.holds(cell, Mark::X); });
    // A lone X cannot be both first and last. Only in renju do the colours matter.
    if (firstX != order.end() &&
        (firstX + 1 != order.end() || board.rules().rule() == Rule::Renju)) {
        std::rotate(order.begin(), firstX, firstX + 1);
    }
    return order;
}

std::string listingOf(const Board& board, Dialect dialect) {
    const auto entry = [&](Cell cell, Mark mark) {
        return coordinatesOf(cell) + (mark == board.toMove() ? ",1\n" : ",2\n");
    };
    // Where the marks do not alternate, passes say who is who. Ours needs them only in renju.
    const bool passes = dialect == Dialect::Rapfi ||
                        (dialect == Dialect::Ours && board.rules().rule() == Rule::Renju);
    std::string text;
    Mark next = Mark::X;
    const auto passTo = [&](Mark mark) {
        if (passes && mark != next) {
            text += entry(passCell, next);
        }
    };
    for (const Cell cell : listingOrder(board)) {
        const Mark mark = ownerOf(board, cell);
        passTo(mark);
        text += entry(cell, mark);
        next = other(mark);
    }
    passTo(board.toMove());
    return text + "DONE\n";
}

} // namespace

bool isOneMoveOn(const Board& known, Board board) {
    // A renju engine that was given a set-up position may have mistaken its colour.
    if (board.moves().empty() ||
        (board.rules().rule() == Rule::Renju && !wasPlayedInTurns(board))) {
        return false;
    }
    const Mark toMove = board.toMove();
    board.undo();
    return board == known && toMove != known.toMove();
}

std::optional<std::string_view> valueInAbout(std::string_view line, std::string_view key) {
    while (true) {
        const std::size_t open = line.find('"');
        const std::size_t close = line.find('"', open + 1);
        if (open == std::string_view::npos || close == std::string_view::npos) {
            return std::nullopt;
        }
        std::string before = text::lowered(line.substr(0, open));
        std::erase_if(before, [](char letter) { return letter == ' ' || letter == ','; });
        if (before == std::string(key) + '=') {
            return line.substr(open + 1, close - open - 1);
        }
        line.remove_prefix(close + 1);
    }
}

Dialect dialectOf(std::string_view about) {
    const std::string name = text::lowered(valueInAbout(about, "name").value_or(""));
    if (name == "tictactoe") {
        return Dialect::Ours;
    }
    return name == "rapfi" ? Dialect::Rapfi : Dialect::Plain;
}

std::string greeting(int size) {
    return "ABOUT\nSTART " + std::to_string(size) + '\n';
}

std::string settings(Rules rules, Dialect dialect) {
    std::string text = infoLine("rule", numberOfRule(rules.rule())) + infoLine("game_type", 0);
    if (dialect == Dialect::Ours) {
        text += infoLine("line_length", rules.lineLength());
    }
    if (knowsYixin(dialect)) {
        text += infoLine("show_detail", 2);
    }
    return text;
}

std::string clocks(const EngineLimits& limits) {
    // Many engines read 32 bits.
    constexpr std::int64_t unlimited = std::numeric_limits<std::int32_t>::max();
    const std::int64_t left =
        limits.left ? std::clamp<std::int64_t>(limits.left->count(), 1, unlimited) : unlimited;
    return infoLine("timeout_turn", std::clamp<std::int64_t>(limits.move.count(), 0, unlimited)) +
           infoLine("timeout_match", limits.left ? left : 0) + infoLine("time_left", left);
}

std::string moveRequest(const Board& board, const std::optional<Board>& known, int lines,
                        Dialect dialect) {
    if (lines > 1 && knowsYixin(dialect)) {
        return "YXBOARD\n" + listingOf(board, dialect) + "YXNBEST " + std::to_string(lines) + '\n';
    }
    if (known && isOneMoveOn(*known, board)) {
        return "TURN " + coordinatesOf(board.moves().back()) + '\n';
    }
    return "BOARD\n" + listingOf(board, dialect);
}

std::string swap2Request(const Board& board, Dialect dialect) {
    // Rapfi wants the owner of each mark here too.
    if (dialect == Dialect::Rapfi) {
        return "SWAP2BOARD\n" + listingOf(board, dialect);
    }
    std::string text = "SWAP2BOARD\n";
    for (const Cell cell : board.moves()) {
        text += coordinatesOf(cell) + '\n';
    }
    return text + "DONE\n";
}

} // namespace tictactoe::gomocup
