#include "core/match/match.h"

#include "core/formats/text.h"
#include "core/players/levels.h"

#include <algorithm>

// A match as a game record. The layout of our property is in docs/storage.md.

namespace tictactoe {
namespace {

constexpr auto stateProperty = "TTM";
constexpr int stateVersion = 1;
constexpr std::int64_t longestClockMs = std::int64_t{1000} * 3600 * 24 * 365;

// In the order of the enumerators, as stored.
constexpr std::array originWords = {"played", "opened", "set-up", "puzzle", "watched"};
constexpr std::array stageWords = {"none", "three", "choice", "two", "last-choice"};
constexpr std::array kindWords = {"person", "built-in", "outside", "script"};
constexpr std::array opponentWords = {"human", "easy", "blocker", "medium", "hard", "learner"};
constexpr std::array outcomeWords = {"x", "o", "draw"};
constexpr std::array reasonWords = {"line",        "full",      "dead",    "foul",    "time",
                                    "resignation", "agreement", "forfeit", "unstated"};
constexpr std::array flagWords = {"no", "yes"};

// The writer and the reader have the same methods, so that each key is listed only once. A node is
// stored as its place in the tree's order, since ids do not survive a file.
struct StateWriter {
    std::vector<NodeId> order;
    std::string words = "version=" + std::to_string(stateVersion);

    void word(const std::string& key, const std::string& value) {
        words += ' ' + key + '=' + value;
    }
    void code(const std::string& key, auto value, const auto& codes) {
        word(key, codes.at(static_cast<std::size_t>(value)));
    }
    void strength(const std::string& key, int value) { word(key, std::to_string(value)); }
    void time(const std::string& key, auto value) {
        word(key, std::to_string(Match::Time(value).count()));
    }
    void node(const std::string& key, NodeId id) {
        const auto found = std::find(order.begin(), order.end(), id);
        word(key, std::to_string(found == order.end() ? 0 : found - order.begin()));
    }
    template <typename Value>
    bool has(const std::string& /*key*/, const std::optional<Value>& value) const {
        return value.has_value();
    }
};

struct StateReader {
    std::vector<NodeId> order;
    std::map<std::string, std::string, std::less<>> values = {};
    bool damaged = false;

    void word(const std::string& key, std::string& value) {
        value = values[key];
        damaged = damaged || value.empty();
    }
    template <typename Value> void code(const std::string& key, Value& value, const auto& codes) {
        const auto found = std::find(codes.begin(), codes.end(), values[key]);
        damaged = damaged || found == codes.end();
        value = damaged ? value : static_cast<Value>(found - codes.begin());
    }
    std::int64_t upTo(const std::string& key, std::int64_t max) {
        const std::int64_t value = text::number<std::int64_t>(values[key]).value_or(-1);
        damaged = damaged || value < 0 || value > max;
        return damaged ? 0 : value;
    }
    void strength(const std::string& key, int& value) {
        value = static_cast<int>(upTo(key, 99));
        damaged = damaged || (value != 0 && !isStrength(value));
    }
    template <typename Duration> void time(const std::string& key, Duration& value) {
        value = std::chrono::duration_cast<Duration>(Match::Time(upTo(key, longestClockMs)));
    }
    void node(const std::string& key, NodeId& id) { id = order[upTo(key, std::ssize(order) - 1)]; }
    template <typename Value> bool has(const std::string& key, std::optional<Value>& value) const {
        value = values.contains(key) ? std::optional(Value{}) : std::nullopt;
        return value.has_value();
    }
};

// For other programs, which know nothing of seats.
std::string recordedName(const Seat& seat) {
    if (seat.kind != Seat::Kind::BuiltIn) {
        return seat.name;
    }
    std::string name(nameOf(seat.opponent));
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return seat.strength == 0 ? name : name + ' ' + strengthText(seat.strength);
}

bool isPlainId(const std::string& id) {
    const std::string allowed = std::string(text::letters) + std::string(text::digits);
    return text::lowered(id).find_first_not_of(allowed) == std::string::npos;
}

} // namespace

void Match::transferState(auto& io, auto& match) {
    io.word("id", match.id_);
    io.code("origin", match.origin_, originWords);
    for (const std::size_t index : {0, 1}) {
        const std::string side = outcomeWords.at(index);
        io.code(side, match.seats_[index].kind, kindWords);
        if (match.seats_[index].kind == Seat::Kind::BuiltIn) {
            io.code(side + "-opponent", match.seats_[index].opponent, opponentWords);
            io.strength(side + "-strength", match.seats_[index].strength);
        }
        io.time(side + "-ms", match.timeLeft_[index]);
    }
    io.time("clock-ms", match.clock_.base);
    io.time("increment-ms", match.clock_.increment);
    if (io.has("frontier", match.frontier_)) {
        io.node("frontier", *match.frontier_);
    }
    io.node("floor", match.floor_);
    io.code("swap2", match.stage_, stageWords);
    io.code("swapped", match.swapped_, flagWords);
    if (io.has("result", match.result_)) {
        io.code("result", match.result_->outcome, outcomeWords);
        io.code("reason", match.result_->reason, reasonWords);
        io.node("result-at", match.resultNode_);
    }
    io.code("counts", match.counts_, flagWords);
    io.code("assisted", match.assisted_, flagWords);
    io.code("ran", match.ranFromLoss_, flagWords);
}

Match Match::opened(std::string id, GameTree tree) {
    tree.info.extras.erase(stateProperty);
    Match match(std::move(id), std::move(tree), Origin::Opened);
    match.goTo(match.tree_.endOfLine());
    if (!match.boardEnding_) {
        match.result_ = match.tree_.info.result;
        match.resultNode_ = match.current_;
    }
    return match;
}

GameTree Match::toGame() const {
    GameTree record = tree_;
    const NodeId last = tree_.endOfLine();
    record.info.result = result_ && (resultNode_ == last || !result_->showsOnBoard()) &&
                                 tree_.leadsTo(resultNode_, last)
                             ? result_
                             : endingOf(tree_.gameAt(last));
    if (origin_ == Origin::Played || origin_ == Origin::Watched) {
        record.info.names = {recordedName(seats_[0]), recordedName(seats_[1])};
    }
    return record;
}

GameTree Match::toRecord() const {
    GameTree record = toGame();
    StateWriter writer{tree_.inOrder()};
    transferState(writer, *this);
    record.info.extras[stateProperty] = writer.words;
    return record;
}

std::optional<Match> Match::fromRecord(GameTree tree) {
    const auto state = tree.info.extras.extract(stateProperty);
    if (state.empty()) {
        return std::nullopt;
    }
    StateReader reader{tree.inOrder()};
    for (std::string_view rest = state.mapped(); !rest.empty();) {
        const auto pair = text::split(text::takeWord(rest), '=');
        reader.values.emplace(pair.front(), pair.back());
    }
    Match match({}, std::move(tree), Origin::Played);
    const bool known = reader.upTo("version", stateVersion) > 0;
    transferState(reader, match);
    if (!known || reader.damaged || !isPlainId(match.id_)) {
        return std::nullopt;
    }
    for (const std::size_t index : {0, 1}) {
        Seat& seat = match.seats_[index];
        if (seat.kind == Seat::Kind::BuiltIn && seat.opponent == Opponent::Human) {
            return std::nullopt;
        }
        seat.name = seat.kind == Seat::Kind::BuiltIn ? "" : match.tree_.info.names[index];
    }
    match.goTo(match.frontier_.value_or(match.tree_.endOfLine()));
    match.frontierEnded_ = match.ending().has_value();
    match.paused_ = match.clockRuns();
    match.edited_ = true;
    return match;
}

Match Match::reopened(std::string id, GameTree tree) {
    std::optional<Match> stored = fromRecord(tree);
    Match match = stored ? std::move(*stored) : opened({}, std::move(tree));
    match.id_ = std::move(id);
    match.archived_ = true;
    match.edited_ = false;
    match.counts_ = false;
    match.paused_ = false;
    match.clock_ = {};
    match.stage_ = Swap2Stage::None;
    match.frontier_.reset();
    match.goTo(match.tree_.endOfLine());
    if (match.origin_ == Origin::Played && match.result_ && match.resultNode_ == match.current_) {
        match.moveFrontierHere();
    }
    return match;
}

} // namespace tictactoe
