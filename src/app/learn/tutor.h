#pragma once

#include "app/narrator.h"
#include "app/speech/annotations.h"
#include "core/exercises/clues.h"
#include "core/exercises/progress.h"
#include "core/exercises/ruling.h"

namespace tictactoe {

// Takes the player through one exercise on the main board: judges each move, answers it, and hints.
class Tutor : public QObject {
    Q_OBJECT

public:
    // A wrong move's answer stays on the board for `lingering`.
    Tutor(GameController& controller, Narrator& narrator, std::chrono::milliseconds lingering);

    [[nodiscard]] bool isActive() const { return controller_.match().id() == matchId_; }
    [[nodiscard]] bool isBusy() const { return job_.isRunning(); }
    [[nodiscard]] bool isSolved() const { return solved_; }
    // It can be played again after it is solved, and is then not finished until it is once more.
    [[nodiscard]] bool isFinished() const { return solved_ && !stage_; }
    [[nodiscard]] bool showsWrongMove() const {
        return wrong_ && isActive() && controller_.match().current() == wrongNode_;
    }
    // So far, or for good once it is solved.
    [[nodiscard]] PuzzleResult result() const;
    // The moves that show why the last one was wrong, to be laid over the board.
    [[nodiscard]] std::vector<Cell> refutation() const;
    void addNotes(Annotations& notes) const;

    // `words` are spoken for it.
    void start(const Exercise& exercise, const QString& words);
    void hint();
    // Takes a wrong move back before its time. False when there is none on the board.
    bool dismissRefutation();

signals:
    void changed();
    void slipped();
    void solved();

private:
    void begin(const Stage& stage, const QString& words);
    void judge(Cell cell, Mark mark);
    void apply(const Ruling& ruling);
    void followStep(Step how);

    GameController& controller_;
    Narrator& narrator_;
    std::optional<std::string> matchId_;
    std::optional<Exercise> exercise_;
    std::optional<Stage> stage_;
    std::optional<Ruling> wrong_;
    NodeId wrongNode_ = GameTree::root;
    std::optional<Clues> clues_;
    int hintsGiven_ = 0;
    bool slipped_ = false;
    bool helped_ = false;
    bool solved_ = false;
    QTimer linger_;
    Job job_;
};

} // namespace tictactoe
