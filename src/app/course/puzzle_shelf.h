#pragma once

#include "app/course/course.h"
#include "app/jobs/job.h"
#include "app/library/library.h"
#include "core/exercises/themes.h"

namespace tictactoe {

// The puzzles that come with the game, those from the player's own mistakes, and a file's.
class PuzzleShelf final : public Course {
    Q_OBJECT

public:
    PuzzleShelf(EventQueue& events, ProgressStore& progress, Store& store, Library& library,
                Random random);

    [[nodiscard]] Place place() const override { return Place::Puzzles; }
    [[nodiscard]] bool isBusy() const override { return Course::isBusy() || job_.isRunning(); }
    [[nodiscard]] QString heading() const override;
    [[nodiscard]] QString standing() const override;
    [[nodiscard]] std::vector<Entry> entries() const override;
    [[nodiscard]] int currentEntry() const override;
    [[nodiscard]] QString costOfGivingUp() const override;
    // Whether the choice of a board applies to the puzzles that are being solved.
    [[nodiscard]] bool offersBoards() const { return set_.kind != Kind::File; }

    [[nodiscard]] std::vector<Exercise> puzzlesToPrint() const;
    void open() override;
    void openDaily() { start({Kind::Daily}); }
    void openFile(const std::vector<GameTree>& games);
    // As in Preferences::puzzleBoard.
    void chooseBoard(int board);
    void chooseEntry(int index) override;
    void next() override;
    void dropRequest() override;
    void noteSlip() override { events_.remark(noteResult(PuzzleResult::Failed)); }
    void noteGivenUp() override;
    void noteSolved() override;

private:
    enum class Kind : std::uint8_t { Daily, Rated, Mistakes, File };
    struct Set {
        Kind kind = Kind::Rated;
        // Empty for all of them.
        std::optional<PuzzleTheme> theme = {};
        friend bool operator==(const Set&, const Set&) = default;
    };
    struct Shipped {
        std::vector<Exercise> puzzles;
        // Of each puzzle.
        std::vector<PuzzleTheme> themes;
    };

    [[nodiscard]] bool isRated() const {
        return set_.kind == Kind::Rated || set_.kind == Kind::Daily;
    }
    // Places among the shipped puzzles, on the board that is chosen.
    [[nodiscard]] std::vector<std::size_t> puzzlesOf(std::optional<PuzzleTheme> theme) const;
    [[nodiscard]] std::vector<Set> sets() const;
    [[nodiscard]] static QString titleOf(const Set& set);
    [[nodiscard]] Entry entryFor(const Set& set) const;
    [[nodiscard]] int mistakesLeft() const;

    void withShipped(const std::function<void()>& work);
    void start(const Set& set, const QString& remark = {});
    void startShipped(const Set& set, const QString& remark);
    void findMistakes();
    void startMistake(std::size_t from, const QString& remark);
    void startFromFile(std::size_t index, const QString& remark);
    void present(const Set& set, const Exercise& puzzle, const QString& remark);
    // Only a puzzle's first result holds. Returns what it has done to the rating.
    [[nodiscard]] QString noteResult(PuzzleResult result);

    Store& store_;
    Library& library_;
    Random random_;
    Shipped shipped_;
    // Empty until they have been looked for.
    std::optional<std::vector<Exercise>> mistakes_;
    std::vector<Exercise> file_;
    Set set_;
    // Among the mistakes or in the file.
    std::size_t index_ = 0;
    std::optional<Exercise> shown_;
    bool isNoted_ = false;
    Job job_;
};

} // namespace tictactoe
