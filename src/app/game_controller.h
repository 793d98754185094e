#pragma once

#include "app/jobs/job.h"
#include "app/seats/computer_turn.h"
#include "app/storage/match_id.h"
#include "core/match/choices.h"

#include <deque>

namespace tictactoe {

enum class Start : std::uint8_t { New, Resumed, Opened, PlayedOn, SettingUp, SetUp, Watched, Task };
enum class Step : std::uint8_t { Undo, Redo, Jump };
enum class TreeEdit : std::uint8_t { Promote, Remove, Restore };

[[nodiscard]] Match::Time steadyTime();

struct Pacing {
    // The reply waits this long, so that a child sees it happen.
    std::chrono::milliseconds pause{333};
    // Thinking that lasts longer is shown.
    std::chrono::milliseconds patience{300};
    // What the clocks go by.
    Match::Time (*now)() = steadyTime;
    // How long the answer to a wrong move in an exercise stays on the board.
    std::chrono::milliseconds refutation{3500};
};

// Owns the match that is shown, passes every request on to it, and asks the movers for their turns.
// The match decides what is allowed. Widgets send requests and draw what is reported.
class GameController : public QObject {
    Q_OBJECT

public:
    GameController(MoverFactory makeMover, std::uint64_t seed, Pacing pacing);

    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] const Board& board() const { return match_.board(); }
    // The player's own unfinished game, while another match is shown.
    [[nodiscard]] const std::optional<Match>& waiting() const { return waiting_; }
    // For the next game; the match that is shown may be a different kind.
    [[nodiscard]] const Choices& choices() const { return choices_; }
    [[nodiscard]] bool awaitsComputer() const {
        return computer_.isRunning() || offer_.isRunning();
    }
    [[nodiscard]] bool isThinking() const { return computer_.isSlow(); }
    [[nodiscard]] bool isSettingUp() const { return beforeSetUp_.has_value(); }
    // A game that is still going on is out of sight.
    [[nodiscard]] bool canReturn() const;
    // A new game would end one that is long enough to ask first.
    [[nodiscard]] bool hasGameWorthKeeping() const;

    // Starts with the given match, else with the resumed one, else with a new game.
    void begin(const Choices& choices, std::optional<Match> resumed = {},
               std::optional<Match> given = {});
    void setChoices(const Choices& choices);
    // Who sits down to the next game between two people.
    void setPeople(const Seats& people) { people_ = people; }
    void newGame(const Choices& choices);
    // The player's own unfinished game waits meanwhile.
    void show(Match match, Start how);
    // To the frontier, else to the game that waits, else to a new game.
    void returnToGame();
    // Past any frontier, to the game that waits.
    void resumeWaiting();
    // From the position shown, in a copy of the match where the match itself must stay as it is.
    void playOn(const Seats& seats);
    // Has the clocks stored as they stand.
    void prepareToQuit();

    // While setting up, `play` changes a cell from empty to X to O, and nothing is kept.
    void beginSetUp();
    void changeSetUp(const Board& board);
    void setCell(Cell cell, std::optional<Mark> content);
    // Needs a position without a fault.
    void finishSetUp();
    void cancelSetUp();

    void play(Cell cell);
    void pick(Swap2Pick choice);
    // One move by this seat for the side to move. In a paused match, the move of its own computer.
    void askForMove(const Seat& seat);
    // For a script's seat.
    void playScripted(Cell cell);
    void resign();
    // Two people have agreed already; a computer is asked.
    void offerDraw();
    void setPaused(bool paused);
    void setWatchPause(std::chrono::milliseconds pause) { watchPause_ = pause; }

    void undo();
    void redo();
    void goTo(NodeId node);
    void edit(TreeEdit what);
    void comment(NodeId node, const std::string& text);
    void noteHelp(bool isHint = false);

signals:
    // The window is done with this match. Comes before all the others.
    void left(const tictactoe::Match& match);
    // Another match is about to be shown.
    void starting(tictactoe::Start how);
    // Comes next, for any change at all. Those below say what happened.
    void changed();
    void started(tictactoe::Start how);
    void moved(tictactoe::Cell cell, tictactoe::Mark mark, bool byComputer);
    // `seat` is the mark that the chooser's seat had before.
    void picked(tictactoe::Swap2Pick choice, tictactoe::Mark seat);
    // No nodes means that there was nowhere to go.
    void stepped(const std::vector<tictactoe::NodeId>& nodes, tictactoe::Step how);
    void edited(tictactoe::TreeEdit what, bool done);
    void cellSet(tictactoe::Cell cell);
    void pauseChanged(bool paused);
    void moverFailed(const QString& cause);
    // The game at the frontier has just ended, by a move or otherwise.
    void finished();
    // Comes last, when there is something new to store.
    void altered(const tictactoe::Match& match);

    // These change nothing.
    void refused(tictactoe::Cell cell, tictactoe::Refusal why);
    void drawDeclined();
    void thinking();
    void ticked();
    void timeRunsLow(tictactoe::Mark mark);
    void choicesChanged();

private:
    [[nodiscard]] Match nextGame() const;
    void replace(Match match, Start how);
    void putAside();
    void dropSetUp();
    void apply(Cell cell, bool byComputer);
    void applyPick(Swap2Pick choice);
    void accept(const Answer& answer);
    void fail(const QString& cause);
    void step(const std::vector<NodeId>& nodes, Step how);
    void finish();
    void keep();
    // False when a flag has fallen, which overtakes whatever was about to happen.
    bool runClock();
    void settle();
    void ask(const Seat& seat, std::chrono::milliseconds pause);

    MoverFactory makeMover_;
    Random random_;
    Pacing pacing_;
    std::chrono::milliseconds watchPause_;
    Choices choices_;
    Seats people_;
    Match match_;
    std::optional<Match> waiting_;
    std::optional<Match> beforeSetUp_;
    // Entered during the pause before a reply that is not known yet.
    std::deque<Cell> typedAhead_;
    std::vector<std::pair<Seat, std::unique_ptr<Mover>>> movers_;
    ComputerTurn computer_;
    Job offer_;
    QTimer clock_;
};

} // namespace tictactoe
