#pragma once

#include "app/game_controller.h"

namespace tictactoe {

struct WatchPlan {
    // They take X in turns, the first of them in the first game.
    std::array<Seat, 2> players = {Seat::builtIn(Opponent::Medium),
                                   Seat::builtIn(Opponent::Hard, 3)};
    int games = 10;

    friend bool operator==(const WatchPlan&, const WatchPlan&) = default;
};

// A series of games between two computer players.
class Watcher : public QObject {
    Q_OBJECT

public:
    // From slowest to fastest: how long each move is shown.
    static constexpr std::array<std::chrono::milliseconds, 4> speeds = {
        std::chrono::milliseconds(2500), std::chrono::milliseconds(900),
        std::chrono::milliseconds(250), std::chrono::milliseconds(0)};

    explicit Watcher(GameController& controller);

    [[nodiscard]] bool isActive() const { return controller_.match().id() == matchId_; }
    [[nodiscard]] const WatchPlan& plan() const { return plan_; }
    [[nodiscard]] int speed() const { return speed_; }
    // By the players' places in the plan.
    [[nodiscard]] const std::array<int, 2>& wins() const { return wins_; }
    [[nodiscard]] int draws() const { return draws_; }
    [[nodiscard]] int gamesPlayed() const { return wins_[0] + wins_[1] + draws_; }
    [[nodiscard]] bool isOver() const { return gamesPlayed() >= plan_.games; }

    // From 0:0, on the board that is chosen for the next game.
    void start(const WatchPlan& plan);
    void setGames(int games);
    void setSpeed(int speed);
    // One move, or from a finished game to the next, and then a pause.
    void step();

signals:
    void changed();
    void scored();

private:
    void count();
    void follow();
    void nextGame();

    GameController& controller_;
    WatchPlan plan_;
    int speed_ = 1;
    std::array<int, 2> wins_ = {};
    int draws_ = 0;
    std::optional<std::string> matchId_;
    QTimer interval_;
};

} // namespace tictactoe
