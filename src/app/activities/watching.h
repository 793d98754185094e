#pragma once

#include "app/activities/playing.h"
#include "app/activities/watched_series.h"

namespace tictactoe {

// A series of games between two computer players, by the context's plan and choices.
class Watching final : public Playing {
    Q_OBJECT

public:
    explicit Watching(Context& context, const std::optional<WatchedSeries>& soFar = std::nullopt);

    [[nodiscard]] WatchedSeries series() const { return {match_, wins_, draws_}; }

    // This series again, from the openings among these games and on their board. Empty without any.
    [[nodiscard]] std::optional<action::Watch> seriesFrom(const std::vector<GameTree>& games,
                                                          const QString& fileName) const;

    [[nodiscard]] Action meaningOf(const Action& action) const override;
    [[nodiscard]] std::optional<QString> objectionTo(const Action& action) const override;
    void perform(const Action& action) override;
    void enter(Start how) override;
    void suspend() override;

    [[nodiscard]] std::array<Button, 3> buttons() const override;
    [[nodiscard]] std::vector<Option> options() const override;
    [[nodiscard]] std::vector<Readout::Figure> figures() const override;
    [[nodiscard]] Parts parts() const override { return {.seats = true, .storedScores = false}; }
    [[nodiscard]] bool runsByItself() const override { return true; }

protected:
    [[nodiscard]] bool isAwayFromPlay() const override { return play().isStudying(); }
    [[nodiscard]] std::chrono::milliseconds pauseBeforeMove() const override;
    [[nodiscard]] std::optional<Clocks::Time> moveTimeOf(const Seat& /*seat*/) const override {
        return context_.watchPlan.moveTime;
    }
    void refuse(Cell cell, Refusal why) override;
    void conclude() override;
    void settle() override;

private:
    [[nodiscard]] int gamesPlayed() const { return wins_[0] + wins_[1] + draws_; }
    [[nodiscard]] int gamesLeft() const;
    [[nodiscard]] Match nextMatch() const;
    void select(const action::Select& choice);
    void awaitNextGame();
    void startNextGame();
    // One move, or from a finished game to the next, and then a pause.
    void step();

    // By the players' places in the plan.
    std::array<int, 2> wins_ = {};
    int draws_ = 0;
    QTimer interval_;
};

} // namespace tictactoe
