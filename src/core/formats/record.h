#pragma once

#include "core/study/game_tree.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tictactoe {

// SQLite takes no larger value, and the trash must be able to hold any file that is saved over.
inline constexpr std::size_t maxRecordBytes = std::size_t{900} << 20U;
// In all the games of a file, each of which counts as `nodesForBoard` more.
inline constexpr int maxRecordNodes = 50'000'000;
// Nodes on one line of play.
inline constexpr int maxRecordDepth = 30'000;

// What a board takes of memory, in nodes.
[[nodiscard]] constexpr int nodesForBoard(Rules rules) {
    return 40 + rules.cellCount() / 20;
}

// Each comment says what RecordProblem::value holds.
enum class RecordCause : std::uint8_t {
    // These refuse the file.
    Empty,
    Binary,
    TooLarge,
    TooManyNodes,
    TooDeep,
    Cancelled,

    // These refuse one game.
    NotAGame,              // the text that could not be read
    AnotherGame,           // "GM[2]"
    NotSquare,             // "30x20"
    UnsupportedSize,       // "120x120"
    UnsupportedLineLength, // "7"
    UnsupportedRule,       // "pente"
    RuleNeedsFive,         // "renju"
    RuleNeedsBoard,        // "ultimate"
    NewerVersion,          // "3"
    DamagedSettings,       // our `tictactoe` line
    BadSetUpMark,          // "AB[zz]"
    SetUpWon,              // "X"
    SetUpFull,
    SetUpOutOfTurn,

    // These end a line of play early. The value is the move as written: "8,8" or "h8".
    OffBoard,
    Taken,
    NotInPlay,
    // Only a variant has no pass to put before it.
    OutOfTurn,
    AfterEnd,
    UnreadableMove,
    LateSetUp,

    // The game opens, perhaps not as it was meant.
    CutShort,
    UnreadableRest, // its start
    NotXml,         // the library's reason
    UnknownSetting, // "clock=5"
    MoveNumberGap,  // "7"
    UndecodableText,
    ExactAssumed,

    // Mild facts.
    BoardAssumed,
    EncodingAssumed, // "GB18030"
    UnknownRule,     // "Japanese"
    PassAssumed,     // the move after it
    TextSkipped,     // its start
    RenjuAssumed,
    RenjuShown,
    RenjuRuledOut, // "freestyle"
    PlaysPastEnd,
    GameToALine,
    LinesJoined,
};

struct RecordProblem {
    RecordCause cause = RecordCause::NotAGame;
    // All count from 1, and are 0 where they do not apply.
    int line = 0;
    int move = 0;
    // Short, and without control characters.
    std::string value = {};
    // Set where the file has several.
    int game = 0;

    [[nodiscard]] bool refuses() const { return cause < RecordCause::OffBoard; }
    [[nodiscard]] bool endsLine() const { return !refuses() && cause < RecordCause::CutShort; }
    [[nodiscard]] bool isMild() const { return cause >= RecordCause::BoardAssumed; }
    // Whether the games lack a part of the record because of it.
    [[nodiscard]] bool losesPart() const;

    friend bool operator==(const RecordProblem&, const RecordProblem&) = default;
};

// What a record holds beside its games. Opening passes over it in silence, but saving over the
// record would lose it.
enum class Omission : std::uint8_t { Names, Times, Text };

struct RecordReading {
    // Empty when the record is refused.
    std::vector<GameTree> games = {};
    // The first of each cause. Without games, the one reason for refusing.
    std::vector<RecordProblem> problems = {};
    // How many more there were, mild ones aside.
    int furtherProblems = 0;
    int refusedGames = 0;
    // The first board that had to be assumed.
    std::optional<Rules> assumedBoard = {};
    std::set<Omission> omissions = {};

    // Whether the games, written as SGF, hold all that the record held.
    [[nodiscard]] bool isWhole() const;
};

struct DecodedText {
    // UTF-8, with U+FFFD for bytes that are no character.
    std::string text;
    // The encoding's name, if nothing but the look of the bytes spoke for it.
    std::string guess = {};
    bool isDamaged = false;
};

using TextDecoder = std::function<DecodedText(std::string_view bytes)>;

using GameSink = std::function<void(std::vector<GameTree> games)>;

namespace record {
class Collector;
} // namespace record

struct ReadOptions {
    // The board for a move list that names none, where the moves fit. A file needs no hint.
    std::optional<Rules> hint = {};
    // In place of the rule that the record names.
    std::optional<Rule> rule = {};
    // For a text record, or the comments of a binary one. Without it they are taken as UTF-8.
    TextDecoder decoder = {};
    // Takes the games of a long collection, some at a time, so that it may have any size. The last
    // ones stay in the reading.
    GameSink earlierGames = {};
    // Is told now and then which share of the record has been read, and cancels by returning false.
    std::function<bool(double share)> goesOn = {};
    // For XML, which the core has no library for. False if the text is none that it knows.
    std::function<bool(std::string_view text, record::Collector& collector)> xmlReader = {};
    std::size_t mostBytes = maxRecordBytes;
    std::size_t mostNodes = maxRecordNodes;
};

// Tells the formats apart by their content.
[[nodiscard]] RecordReading readRecord(std::string_view bytes, const ReadOptions& options = {});

// As in pos notation, "h8". Above 26×26 it is as in .psq: the column and the row, from the top
// left.
[[nodiscard]] std::string writeCell(Cell cell, int size);

// These three need a game that X began on an empty board. Only pos notation can hold a pass.
[[nodiscard]] std::string writePsq(const Game& game);

// The moves alone, as in "h8i9". Empty above 26×26.
[[nodiscard]] std::optional<std::string> writePos(const Game& game);

// Pos notation and a line that names the board, or .psq where pos does not fit. It reads back as
// the same game under any hint.
[[nodiscard]] std::string writeRecordText(const Game& game);

} // namespace tictactoe
