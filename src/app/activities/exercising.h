#pragma once

#include "app/activities/playing.h"
#include "core/exercises/clues.h"
#include "core/exercises/ruling.h"

namespace tictactoe {

// One puzzle, or one task of a lesson. It judges each move, answers it, and hints.
class Exercising final : public Playing {
    Q_OBJECT

public:
    Exercising(Context& context, const Exercise& exercise);

    [[nodiscard]] Action meaningOf(const Action& action) const override;
    [[nodiscard]] std::optional<QString> objectionTo(const Action& action) const override;
    void perform(const Action& action) override;
    void enter(Start how) override;

    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::array<Button, 3> buttons() const override;
    [[nodiscard]] Overlay overlay() const override;
    [[nodiscard]] Parts parts() const override { return {.course = true}; }
    [[nodiscard]] bool awaitsAnswer() const override {
        return job_.isRunning() || Playing::awaitsAnswer();
    }

protected:
    [[nodiscard]] bool canGoBack() const override { return true; }
    void refuse(Cell cell, Refusal why) override;
    void move(Cell cell, bool byComputer, const std::optional<QString>& words) override;
    void arrive(const std::optional<QString>& words) override;
    // The ruling has the last word.
    [[nodiscard]] QString remarkAfterMove(bool /*byComputer*/) override { return {}; }
    void settle() override;
    void conclude() override {}

private:
    // It can be played again after it is solved, and is then not finished until it is once more.
    [[nodiscard]] bool isFinished() const { return solved_ && !stage_; }
    void restartFrom(const Stage& stage);
    void hint();
    void apply(const Ruling& ruling);
    void slip();
    void takeWrongMoveBack();

    Exercise exercise_;
    // What is asked now.
    std::optional<Stage> stage_;
    // While a wrong move and its answer are on the board.
    std::optional<Ruling> wrong_;
    std::optional<Clues> clues_;
    int hintsGiven_ = 0;
    bool slipped_ = false;
    bool helped_ = false;
    bool solved_ = false;
    QTimer linger_;
    Job job_;
};

} // namespace tictactoe
