#include "pbrain/protocol.h"

#include "core/players/hard.h"
#include "core/record/text.h"
#include "pbrain/search_message.h"

#include <algorithm>
#include <istream>
#include <ostream>
#include <stdexcept>
#include <utility>

namespace tictactoe::pbrain {
namespace {

// Ends a command with an ERROR line.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// What the program needs of max_memory for itself, whatever the player does.
constexpr std::int64_t programBytes = 6 << 20;

constexpr std::array<std::string_view, 6> numericInfoKeys = {
    "timeout_turn", "timeout_match", "time_left", "max_memory", "rule", "line_length"};

// Keeps one byte more than a line may have, so that endless input takes no memory.
bool readBoundedLine(std::istream& in, std::string& line) {
    line.clear();
    for (char letter = 0; in.get(letter);) {
        if (letter == '\n' || letter == '\r') {
            return true;
        }
        if (line.size() <= Protocol::maxLineBytes) {
            line += letter;
        }
    }
    return !line.empty();
}

std::string coordinatesOf(Cell cell) {
    return std::to_string(cell.column) + ',' + std::to_string(cell.row);
}

Cell cellOn(const Position& position, std::string_view coordinates) {
    const auto fields = text::split(coordinates, ',');
    const auto column = text::number<int>(fields.front());
    const auto row = text::number<int>(fields.back());
    if (fields.size() != 2 || !column || !row) {
        throw Refusal("expected x,y, not '" + text::excerpt(coordinates) + "'");
    }
    const Cell cell{*row, *column};
    if (!position.contains(cell)) {
        throw Refusal(coordinatesOf(cell) + " is off the board");
    }
    return cell;
}

Cell freeCellOn(const Position& position, std::string_view coordinates) {
    const Cell cell = cellOn(position, coordinates);
    if (!position.isFree(cell)) {
        throw Refusal(coordinatesOf(cell) + " is taken");
    }
    return cell;
}

bool hasEnded(const Board& board) {
    return board.isFull() ||
           std::any_of(board.moves().begin(), board.moves().end(),
                       [&](Cell cell) { return board.wins(cell, board.at(cell).value()); });
}

} // namespace

Protocol::Protocol(const Options& options, std::ostream& out)
    : Protocol(makePlayer(options.opponent, options.strength), options.seed, out) {}

Protocol::Protocol(std::unique_ptr<Player> player, std::uint64_t seed, std::ostream& out)
    : out_(out), player_(std::move(player)), random_(seed) {}

void Protocol::serve(std::istream& in) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    for (std::string line; readBoundedLine(in, line);) {
        // PowerShell puts one before whatever it pipes.
        if (line.size() <= maxLineBytes && line.starts_with(byteOrderMark)) {
            line.erase(0, byteOrderMark.size());
        }
        try {
            if (!receive(line)) {
                return;
            }
        } catch (const Refusal& refusal) {
            const std::string reply = std::string("ERROR ") + refusal.what();
            if (!listing_) {
                say(reply);
            } else if (listing_->refusal.empty()) {
                listing_->refusal = reply;
            }
        }
    }
}

bool Protocol::receive(std::string_view line) {
    if (line.size() > maxLineBytes) {
        throw Refusal("the line is longer than " + std::to_string(maxLineBytes) + " bytes");
    }
    std::string_view argument = line;
    const std::string_view word = text::takeWord(argument);
    const std::string command = text::lowered(word);
    // YXSTOP hurries a late engine, and the move has gone out by the time we read it.
    if (command.empty() || command == "yxstop") {
        return true;
    }
    if (command == "end") {
        return false;
    }
    if (command == "info") {
        note(argument);
    } else if (!listing_) {
        obey(word, argument);
    } else if (command == "done") {
        finishListing();
    } else {
        list(line);
    }
    return true;
}

void Protocol::obey(std::string_view command, std::string_view argument) {
    const std::string name = text::lowered(command);
    if (name == "about") {
        say("name=\"tictactoe\", version=\"" TICTACTOE_VERSION "\"");
    } else if (name == "start") {
        start(argument, argument);
    } else if (name == "rectstart") {
        const auto sides = text::split(argument, ',');
        start(sides.front(), sides.size() == 2 ? sides.back() : "");
    } else if (name == "restart") {
        const std::string size = std::to_string(position().size());
        start(size, size);
    } else if (name == "begin") {
        moveFrom(position());
    } else if (name == "turn") {
        Position next = position();
        next.add(freeCellOn(next, argument), false);
        moveFrom(std::move(next));
    } else if (name == "board") {
        // The listing is open before position() can refuse, so that the refusal waits for DONE.
        listing_ = Listing{};
        listing_->position.emplace(position().size());
    } else if (name == "swap2board") {
        listing_ = Listing{std::nullopt, "UNKNOWN the Swap2 opening is not supported"};
    } else if (name == "takeback") {
        const Cell cell = cellOn(position(), argument);
        if (position().isFree(cell)) {
            throw Refusal(coordinatesOf(cell) + " is empty");
        }
        position_->remove(cell);
        say("OK");
    } else if (name == "play") {
        const Cell cell = freeCellOn(position(), argument);
        position_->add(cell, true);
        say(coordinatesOf(cell));
    } else {
        say("UNKNOWN command '" + text::excerpt(command) + "'");
    }
}

void Protocol::list(std::string_view line) {
    if (!listing_->refusal.empty()) {
        return;
    }
    const auto fields = text::split(line, ',');
    if (fields.size() != 3 || (fields.back() != "1" && fields.back() != "2")) {
        throw Refusal("expected x,y,1 or x,y,2 or DONE, not '" + text::excerpt(line) + "'");
    }
    Position& listed = listing_->position.value();
    listed.add(freeCellOn(listed, line.substr(0, line.rfind(','))), fields.back() == "1");
}

void Protocol::finishListing() {
    Listing listing = std::exchange(listing_, std::nullopt).value();
    if (listing.refusal.empty()) {
        moveFrom(std::move(listing.position).value());
    } else {
        say(listing.refusal);
    }
}

void Protocol::start(std::string_view width, std::string_view height) {
    const int size = text::number<int>(width).value_or(0);
    if (!Rules::make(size, size)) {
        throw Refusal("the size must be from 3 to 100, not '" + text::excerpt(width) + "'");
    }
    if (text::number<int>(height) != size) {
        throw Refusal("the board must be square");
    }
    position_.emplace(size);
    time_.startGame();
    say("OK");
}

void Protocol::note(std::string_view argument) {
    const std::string key = text::lowered(text::takeWord(argument));
    if (std::find(numericInfoKeys.begin(), numericInfoKeys.end(), key) == numericInfoKeys.end()) {
        return;
    }
    const auto value = text::number<std::int64_t>(argument);
    if (value && setValue(key, *value)) {
        heldErrors_.erase(key);
    } else {
        heldErrors_[key] = key + " '" + text::excerpt(argument) + "' is not supported";
    }
}

bool Protocol::setValue(std::string_view key, std::int64_t value) {
    if (key == "timeout_turn") {
        time_.setTurnLimit(TimeControl::Time(value));
    } else if (key == "timeout_match") {
        time_.setMatchLimit(TimeControl::Time(value));
    } else if (key == "time_left") {
        time_.setTimeLeft(TimeControl::Time(value));
    } else if (key == "max_memory" && value == 0) {
        memoryBytes_.reset();
    } else if (key == "max_memory" && value > 0) {
        memoryBytes_ = std::max(value, programBytes) - programBytes;
    } else if (key == "line_length" && value >= Rules::minSize && value <= Rules::maxSize) {
        lineLength_ = static_cast<int>(value);
    } else {
        return key == "rule" && value == 0;
    }
    return true;
}

void Protocol::moveFrom(Position position) {
    const auto began = std::chrono::steady_clock::now();
    if (lineLength() > position.size()) {
        heldErrors_["line_length"] =
            "line_length '" + std::to_string(lineLength()) + "' does not fit the board";
        lineLength_.reset();
    }
    if (!heldErrors_.empty()) {
        std::string causes;
        for (const auto& [key, cause] : std::exchange(heldErrors_, {})) {
            causes += cause + "; ";
        }
        throw Refusal(causes + "ignored from now on");
    }
    position_ = std::move(position);
    const Board board = position_->board(lineLength());
    if (hasEnded(board)) {
        throw Refusal("the game is over");
    }

    const int freeCells = board.rules().cellCount() - board.moveCount();
    const Cell cell = player_->choose(
        board, random_, {.time = time_.timeForMove(freeCells), .memoryBytes = memoryBytes_});
    position_->add(cell, true);
    if (const auto* hard = dynamic_cast<const Hard*>(player_.get())) {
        say(searchMessage(hard->report()));
    }
    say(coordinatesOf(cell));
    time_.spend(std::chrono::ceil<TimeControl::Time>(std::chrono::steady_clock::now() - began));
}

int Protocol::lineLength() const {
    return lineLength_.value_or(Rules::usualLineLength(position().size()));
}

const Position& Protocol::position() const {
    if (!position_) {
        throw Refusal("START must come first");
    }
    return *position_;
}

void Protocol::say(std::string_view line) {
    out_ << line << '\n' << std::flush;
}

} // namespace tictactoe::pbrain
