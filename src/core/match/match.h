#pragma once

#include "core/match/clock_setting.h"
#include "core/match/seat.h"
#include "core/study/game_tree.h"
#include "tictactoe/scoreboard.h"

namespace tictactoe {

// SetUp also covers a position taken from another match. Only a match played here can count.
enum class Origin : std::uint8_t { Played, Opened, SetUp, Puzzle, Watched };

// The first player holds X's seat until a side is chosen.
enum class Swap2Stage : std::uint8_t { None, PlaceThree, FirstChoice, PlaceTwo, SecondChoice };
enum class Swap2Pick : std::uint8_t { TakeX, TakeO, PlaceTwo };

enum class Refusal : std::uint8_t { OffBoard, Taken, GameOver, NotYourTurn, Forbidden, MustChoose };

// What a finished game adds to the scores.
struct GameScore {
    Matchup matchup;
    Outcome outcome = Outcome::Draw;
    // It cannot extend a streak.
    bool assisted = false;

    friend bool operator==(const GameScore&, const GameScore&) = default;
};

struct MatchTerms {
    Rules rules = {};
    Seats seats = {};
    ClockSetting clock = {};
    // Ignored on a board that is too small for it.
    bool swap2 = false;
};

// A game with everything around it, and the one place for questions of policy.
//
// Play goes on at the frontier. At any other node the match is being studied: a person moves for
// both sides, no computer answers, and nothing that happens there is the result.
class Match {
public:
    using Time = std::chrono::milliseconds;

    // Played here, or watched if neither seat is a person's. An id is letters and digits.
    explicit Match(std::string id = {}, const MatchTerms& terms = {});
    // For study, at the end of the main line. Whatever the tree says of a match of ours is dropped.
    [[nodiscard]] static Match opened(std::string id, GameTree tree);
    // Starts from a position, with the origin SetUp or Puzzle.
    [[nodiscard]] static Match from(std::string id, const Board& start, const Seats& seats,
                                    Origin origin);
    // An unfinished game of the first release, which kept no more than this.
    [[nodiscard]] static Match carriedOver(std::string id, const MatchTerms& terms,
                                           const std::vector<Cell>& moves, bool assisted,
                                           bool counts);

    // The tree with its result and its players, for others to read.
    [[nodiscard]] GameTree toGame() const;
    // The same, with the rest of the match in one of its extras.
    [[nodiscard]] GameTree toRecord() const;
    // With its clocks paused. Empty when the extra is missing, damaged or from a newer version.
    [[nodiscard]] static std::optional<Match> fromRecord(GameTree tree);
    // From the history: the same match, which neither counts again nor goes on by itself.
    [[nodiscard]] static Match reopened(std::string id, GameTree tree);

    [[nodiscard]] const std::string& id() const { return id_; }
    [[nodiscard]] Origin origin() const { return origin_; }
    [[nodiscard]] const GameTree& tree() const { return tree_; }
    [[nodiscard]] Rules rules() const { return tree_.rules(); }
    [[nodiscard]] const Seats& seats() const { return seats_; }
    [[nodiscard]] const Seat& seat(Mark mark) const { return seats_[seatIndex(mark)]; }
    // The mark of the only person, if there is just one.
    [[nodiscard]] std::optional<Mark> personsMark() const;
    void setDate(std::string date) { tree_.info.date = std::move(date); }

    // The position shown.
    [[nodiscard]] NodeId current() const { return current_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Board& board() const { return game_.board(); }
    [[nodiscard]] std::optional<Ending> ending() const;
    [[nodiscard]] std::optional<NodeId> frontier() const { return frontier_; }
    [[nodiscard]] bool isStudying() const { return frontier_ != current_; }
    // Studying keeps a game, or a series that is watched, from going on.
    [[nodiscard]] bool isAwayFromPlay() const {
        return isStudying() &&
               (isLive() || (frontier_ && origin_ == Origin::Watched && !archived_));
    }
    // The last node of the line that stepping forward follows.
    [[nodiscard]] NodeId lineEnd() const { return tree_.endOfLine(lineTip_); }

    // Whose seat acts at the frontier. During Swap2 that is not always the mark to be placed.
    [[nodiscard]] Mark actor() const;
    // A seat that is no person's must act now, or would if the match were not paused.
    [[nodiscard]] bool isComputersTurn() const;
    // Why a person may not play here.
    [[nodiscard]] std::optional<Refusal> refusalOf(Cell cell) const;
    // For whoever is to move; needs a free cell and no ending.
    void play(Cell cell);

    [[nodiscard]] Swap2Stage swap2Stage() const { return stage_; }
    [[nodiscard]] bool awaitsPick() const;
    // Whether the first player has ended up with O.
    [[nodiscard]] bool isSwapped() const { return swapped_; }
    // False, and nothing changes, unless the stage offers it.
    bool pick(Swap2Pick choice);

    // Against a computer they go as far as the person's turn. Both return the nodes passed.
    std::vector<NodeId> undo();
    std::vector<NodeId> redo();
    [[nodiscard]] bool canUndo() const { return undoTarget().has_value(); }
    [[nodiscard]] bool canRedo() const { return current_ != lineEnd(); }
    void goTo(NodeId node);
    // The node after the current one on the line that is followed.
    [[nodiscard]] std::optional<NodeId> next() const;

    // Whether playing on from here with these seats would falsify the game as it was played.
    [[nodiscard]] bool needsCopyToPlayOn(const Seats& seats) const;
    [[nodiscard]] Match copyToPlayOn(std::string id) const;
    // Brings the frontier here. Needs a match that needs no copy.
    void playOn(const Seats& seats);

    void setComment(NodeId node, std::string comment);
    // Both work on the line through the current node, and say whether they changed anything.
    bool promote();
    // Removes the current move and all after it, but not from the game as it was played here.
    bool remove();
    [[nodiscard]] bool canUndoEdit() const { return !edits_.empty(); }
    bool undoEdit();

    // A game is going on at the frontier, whether or not that is shown.
    [[nodiscard]] bool isLive() const { return frontier_ && !frontierEnded_; }
    // These need a live match. A forfeit is a computer's failure to move, and does not count.
    void resign(Mark mark) { end({winFor(other(mark)), EndReason::Resignation}); }
    void agreeDraw() { end({Outcome::Draw, EndReason::Agreement}); }
    void forfeit(Mark mark) { end({winFor(other(mark)), EndReason::Forfeit}); }

    [[nodiscard]] ClockSetting clock() const { return clock_; }
    [[nodiscard]] Time timeLeft(Mark mark) const { return timeLeft_[seatIndex(mark)]; }
    [[nodiscard]] bool clockRuns() const;
    [[nodiscard]] bool isPaused() const { return paused_; }
    void setPaused(bool paused) { paused_ = paused; }
    // Charges the running clock for the time since the last call, which may lose the game. Call it
    // before anything else that changes the match.
    void advanceTo(Time now);

    // The hint, the analysis and the like were used. Undo does not make the match forget.
    void noteHelp();
    void noteHint();
    // Help on another board is help here, if that holds this game. Says whether that is new.
    bool noteHelpWith(const Board& other);
    // Starting over does not take back a hint for the empty board.
    void follow(const Match& previous);
    [[nodiscard]] bool isAssisted() const { return assisted_; }
    // Whether help now would cost the person the chance to extend a streak.
    [[nodiscard]] bool helpWouldCost() const;

    // Empty unless it is between two people, or a person and a built-in opponent.
    [[nodiscard]] std::optional<Matchup> matchup() const;
    // Whether a result is still to come that goes into the scores.
    [[nodiscard]] bool counts() const { return counts_ && !result_; }
    // The first ending at the frontier, which stays whatever is played afterwards.
    [[nodiscard]] std::optional<Ending> result() const { return result_; }
    [[nodiscard]] std::optional<GameScore> score() const;
    // The rival whose streak ends if the match is left now: the person ran from a lost position.
    [[nodiscard]] std::optional<Rival> forfeitsStreak() const;
    // The player's own unfinished game, which the next start goes on with.
    [[nodiscard]] bool isResumable() const;
    // Such a game, and long enough to ask before leaving it.
    [[nodiscard]] bool isWorthKeeping() const;
    [[nodiscard]] bool belongsInHistory() const;

private:
    // The order of some nodes' children before a promotion or a removal.
    struct Edit {
        NodeId shown = GameTree::root;
        std::vector<std::pair<NodeId, std::vector<NodeId>>> children;
    };

    Match(std::string id, GameTree tree, Origin origin);
    static void transferState(auto& io, auto& match);

    [[nodiscard]] bool isOwnUnfinished() const;
    [[nodiscard]] bool isLong() const;
    [[nodiscard]] bool isLostAtFrontier() const;
    [[nodiscard]] std::optional<NodeId> undoTarget() const;
    [[nodiscard]] bool isPersonsTurnAt(NodeId node) const;
    void advanceSwap2();
    void moveFrontierHere();
    void end(Ending ending);

    std::string id_;
    Origin origin_ = Origin::Played;
    GameTree tree_;
    Seats seats_ = {};

    NodeId current_ = GameTree::root;
    NodeId lineTip_ = GameTree::root;
    // Both follow from the current node.
    Game game_;
    std::optional<Ending> boardEnding_;

    std::optional<NodeId> frontier_;
    bool frontierEnded_ = false;
    // Undo stops here, at the last choice of Swap2.
    NodeId floor_ = GameTree::root;
    Swap2Stage stage_ = Swap2Stage::None;
    bool swapped_ = false;

    std::optional<Ending> result_;
    NodeId resultNode_ = GameTree::root;
    // Play has gone on from before the result.
    bool outlived_ = false;
    bool counts_ = false;
    bool assisted_ = false;
    bool hintedAtStart_ = false;
    bool ranFromLoss_ = false;
    bool edited_ = false;
    bool archived_ = false;
    std::vector<Edit> edits_;

    ClockSetting clock_;
    std::array<Time, 2> timeLeft_ = {};
    std::optional<Time> now_;
    bool paused_ = false;
};

// Swap2 needs room for five marks that decide nothing.
[[nodiscard]] constexpr bool allowsSwap2(Rules rules) {
    return rules.size() >= 7 && rules.lineLength() >= 5;
}

} // namespace tictactoe
