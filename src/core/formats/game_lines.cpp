#include "core/formats/pos_notation.h"

#include "core/formats/replay.h"

#include <algorithm>
#include <set>
#include <utility>

// A game to a line: pos notation, perhaps after the winner's colour, or a web board's link.
namespace tictactoe::record {
namespace {

struct GameLine {
    WrittenGame game = {};
    // A winner or a link says by itself that the line is a whole game.
    bool standsAlone = false;
    // What could not be read.
    TextLine rest = {};

    [[nodiscard]] bool isWhole() const { return rest.text.empty() && !game.nodes.empty(); }
};

// Two hexadecimal digits a move: the column, and the row from the top.
void takePortalMoves(TextLine& line, WrittenGame& game) {
    constexpr int portalSize = 15;
    game.rules = Rules::make(portalSize, 5, Rule::Renju).value_or(Rules());
    for (; const auto digits = text::hexadecimalPair(line.text); line.text.remove_prefix(2)) {
        game.append({.kind = WrittenNode::Kind::Move,
                     .cell = {portalSize - digits->second, digits->first},
                     .source = {line.number, line.text.substr(0, 2)}});
    }
}

// False if the line holds no link.
bool readLink(GameLine& read) {
    std::string_view& text = read.rest.text;
    const std::size_t mark = text.find_first_of("?#");
    if (mark == std::string_view::npos) {
        return false;
    }
    const std::string_view address = text.substr(0, mark);
    if (address.find('/') == std::string_view::npos ||
        address.find('.') == std::string_view::npos) {
        return false;
    }
    const TextLine whole = read.rest;
    // The moves are the first part after the address that can be read to its end.
    for (std::size_t start = mark; start < whole.text.size();
         start = whole.text.find_first_of("?#&/", start + 1)) {
        text = whole.text.substr(start + 1);
        text = text.substr(0, text.find_first_of("?#&/ .)>]\""));
        const std::size_t value = text.find('=') + 1;
        const std::string key = text::lowered(text.substr(0, value));
        text.remove_prefix(value);
        read.game = {};
        key == "mvs=" || key == "mv=" ? takePortalMoves(read.rest, read.game)
                                      : takePosMoves(read.rest, read.game);
        if (read.isWhole()) {
            return read.standsAlone = true;
        }
    }
    read = {.rest = whole};
    return false;
}

// False for a word that says nothing of the result.
bool readResultWord(std::string_view written, GameInfo& info) {
    const std::string word = text::lowered(written);
    if (word == "black" || word == "1-0" || word == "white" || word == "0-1") {
        info.result = Ending{word == "black" || word == "1-0" ? Outcome::XWins : Outcome::OWins};
    } else if (word == "draw" || word == "1/2-1/2" || word == "0.5-0.5") {
        info.result = Ending{Outcome::Draw};
    }
    return info.result || word == "unknown" || word == "*";
}

GameLine readGameLine(const TextLine& line) {
    GameLine read{.rest = line};
    if (readLink(read)) {
        return read;
    }
    std::string_view& text = read.rest.text;
    // The game's number in a list. Spaced moves after a number are rather a part of one game.
    if (const std::size_t end = text.find_first_not_of("0123456789");
        end > 0 && end != std::string_view::npos && (text[end] == '.' || text[end] == ')')) {
        const std::string_view moves = text::trimmed(text.substr(end + 1));
        text = moves.find_first_of(" ,.") == std::string_view::npos ? moves : text;
    }
    const std::string_view firstWord =
        text.substr(0, std::min<std::size_t>(text.find_first_of(" ,;"), 8));
    const bool namesWinner = readResultWord(firstWord, read.game.info);
    if (namesWinner) {
        text.remove_prefix(firstWord.size());
    } else {
        read.game.info.title = text::trimmed(takePosLabel(text));
    }
    takePosMoves(read.rest, read.game);
    read.standsAlone = namesWinner && read.game.nodes.size() > 1;
    if (!namesWinner && readResultWord(text.substr(0, 8), read.game.info)) {
        text = {};
    }
    return read;
}

enum class Layout : std::uint8_t { Other, GameToALine, WrappedGame };

// A list that a mail program has wrapped has no cell twice, and lines that are long, or alike
// but for the last.
Layout layoutOf(std::span<const TextLine> lines) {
    constexpr std::size_t leastWrapped = 8;
    std::size_t whole = 0;
    bool repeatsStart = false;
    bool repeatsCell = false;
    bool hasShort = false;
    std::size_t tiny = 0;
    std::vector<std::size_t> lengths;
    std::set<Cell> starts;
    std::set<Cell> cells;
    for (const TextLine& line : lines) {
        if ((line.text.starts_with('[') && line.text != "[InternetShortcut]") ||
            text::lowered(line.text).find("tictactoe version") != std::string::npos) {
            return Layout::Other;
        }
        const GameLine read = readGameLine(line);
        const std::vector<WrittenNode>& moves = read.game.nodes;
        if (!read.isWhole()) {
            continue;
        }
        if (read.standsAlone) {
            return Layout::GameToALine;
        }
        ++whole;
        repeatsStart |= moves.size() > 1 && !starts.insert(moves.front().cell).second;
        for (const WrittenNode& move : moves) {
            repeatsCell |= move.kind == WrittenNode::Kind::Move && !cells.insert(move.cell).second;
        }
        hasShort |= moves.size() < leastWrapped && &line != &lines.back();
        tiny += static_cast<std::size_t>(moves.size() < 3);
        lengths.push_back(moves.size());
    }
    if (whole < 2 || 2 * whole <= lines.size()) {
        return Layout::Other;
    }
    const bool areMostlyTiny = 2 * tiny >= whole;
    const bool endsEarly = whole > 2 && lengths.back() < lengths.front() &&
                           std::cmp_equal(std::ranges::count(lengths, lengths.front()), whole - 1);
    if (!areMostlyTiny && !repeatsCell && endsEarly) {
        return Layout::WrappedGame;
    }
    if (repeatsStart || (!areMostlyTiny && (hasShort || repeatsCell))) {
        return Layout::GameToALine;
    }
    return hasShort ? Layout::Other : Layout::WrappedGame;
}

// All the games of a file are on one board, even those that would fit a smaller one. In a long
// file, a few slips decide nothing.
int sizeNeededBy(std::span<const TextLine> lines) {
    std::vector<int> sizes;
    for (const TextLine& line : lines) {
        sizes.push_back(posSizeNeeded(readGameLine(line).game));
    }
    const auto slips = sizes.begin() + std::ssize(sizes) / 50;
    std::ranges::nth_element(sizes, slips, std::greater());
    return *slips;
}

// True if X loses by a foul more often than it gets away with one.
bool areRenjuGames(std::span<const TextLine> lines, Rules renju) {
    constexpr std::size_t enoughGames = 2000;
    int balance = 0;
    for (const TextLine& line : lines.first(std::min(lines.size(), enoughGames))) {
        WrittenGame game = readGameLine(line).game;
        if (!game.info.result || std::ssize(game.nodes) > renju.cellCount()) {
            continue;
        }
        game.rules = renju;
        countRowsFromTop(game);
        if (const Replay played = replay(game, Rule::Renju); played.tree.mainGame().foul()) {
            balance +=
                played.problems.empty() && game.info.result->outcome == Outcome::OWins ? 1 : -1;
        }
    }
    return balance > 0;
}

} // namespace

bool collectGameLines(std::span<const TextLine> lines, Collector& collector) {
    constexpr std::size_t enoughLines = 200;
    const std::span<const TextLine> sample = lines.first(std::min(lines.size(), enoughLines));
    const Layout layout = layoutOf(sample);
    if (layout == Layout::WrappedGame) {
        collector.note({RecordCause::LinesJoined});
    }
    if (layout != Layout::GameToALine) {
        return false;
    }
    const int sizeOfFile = sizeNeededBy(sample);
    const Rules usual = assumedPosRules(sizeOfFile, collector.options.hint);
    const std::optional<Rules> renju = Rules::make(usual.size(), usual.lineLength(), Rule::Renju);
    const bool isRenju = renju && !collector.options.rule && areRenjuGames(lines, *renju);
    if (isRenju) {
        collector.note({RecordCause::RenjuShown});
    }
    const std::optional<Rules> hint = isRenju ? renju : collector.options.hint;
    const std::optional<Rule> rule = isRenju ? std::optional(Rule::Renju) : std::nullopt;
    int games = 0;
    for (const TextLine& line : lines) {
        collector.reach(line.text.data());
        GameLine read = readGameLine(line);
        if (read.game.nodes.empty() && (line.text.starts_with('#') || !mentionsCell(line))) {
            collector.note(problemAt(RecordCause::TextSkipped, line));
            continue;
        }
        ++games;
        collector.add([&] {
            WrittenGame& game = read.game;
            if (posSizeNeeded(game) == 0) {
                refuse(RecordCause::NotAGame, line);
            }
            if (game.rules == Rules()) {
                game.rules = assumedPosRules(std::max(sizeOfFile, posSizeNeeded(game)), hint);
                game.namedRule = rule;
            }
            game.problems.push_back({RecordCause::BoardAssumed});
            game.keepsEveryMove = true;
            countRowsFromTop(game);
            if (!read.isWhole()) {
                game.append({.kind = WrittenNode::Kind::Unreadable, .source = read.rest});
            }
            return std::move(game);
        });
    }
    if (games > 1) {
        collector.note({RecordCause::GameToALine});
    }
    return true;
}

} // namespace tictactoe::record
