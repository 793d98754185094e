#pragma once

#include "app/computer_turn.h"
#include "app/storage/game_keeper.h"

#include <deque>

namespace tictactoe {

enum class Start : std::uint8_t { New, Resumed, Opened, Retried };

using PlayerFactory = std::function<std::unique_ptr<Player>(const Rival&)>;

// The one place that decides whether a move is allowed, applies it, has a finished game counted,
// and asks the computer for its move. Widgets send it requests and draw what it reports.
class GameController : public QObject {
    Q_OBJECT

public:
    GameController(Store& store, PlayerFactory makePlayer, std::uint64_t seed, Pacing pacing);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Board& board() const { return game_.board(); }
    [[nodiscard]] const Choices& choices() const { return choices_; }
    // Unlike the game's own outcome, this is also a draw when no line is possible any more.
    [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }
    [[nodiscard]] bool isComputersTurn() const;
    [[nodiscard]] bool isThinking() const { return computer_.isSlow(); }
    [[nodiscard]] bool isAssisted() const { return assisted_; }
    // Whether the result is still to go into the scores.
    [[nodiscard]] bool counts() const { return counts_; }
    // An unfinished game long enough to ask before leaving it.
    [[nodiscard]] bool isWorthKeeping() const;
    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const { return !undone_.empty(); }

    // Opens the given game; without one, resumes a saved game that fits the request, or starts one.
    void begin(const RequestedChoices& request, const std::optional<Game>& given = {});
    void newGame(const Choices& choices);
    // Shows a game from outside, which never counts.
    void open(const Game& game);
    // Goes back to before the move with this index, or before the player's own move if it was the
    // computer's. In a game from outside, the player takes that move's side.
    void retryFrom(int moveIndex);
    // Has the computer's next move made by a new player from the factory.
    void renewPlayer() { player_.reset(); }

    void play(Cell cell);
    void undo();
    void redo();
    void markAssisted();

signals:
    // Comes first, for any change at all. The others say what happened.
    void changed();
    void started(tictactoe::Start how, bool streakForfeited);
    void moved(tictactoe::Cell cell, tictactoe::Mark mark);
    void refused(tictactoe::Cell cell, tictactoe::Refusal why);
    void stepped(const std::vector<tictactoe::Cell>& cells, bool forward);
    void thinking();
    // A move ended the game, as opposed to a redo or an opened file.
    void finished();

private:
    [[nodiscard]] bool leaveGame();
    void replaceGame(const SavedGame& game);
    void storeChoices();
    void playComputerMove(Cell cell);
    void apply(Cell cell);
    Cell takeBack();
    void settle();
    void keep();

    Store& store_;
    GameKeeper keeper_;
    PlayerFactory makePlayer_;
    Random random_;
    Choices choices_;
    Game game_;
    std::optional<Outcome> outcome_;
    bool assisted_ = false;
    bool counts_ = true;
    bool opened_ = false;
    // The latest undone move is last.
    std::vector<Cell> undone_;
    // Entered during the pause before a reply that is not known yet.
    std::deque<Cell> typedAhead_;
    std::shared_ptr<Player> player_;
    ComputerTurn computer_;
};

} // namespace tictactoe
