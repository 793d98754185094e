#pragma once

#include "app/learn/tutor.h"
#include "app/library/library.h"
#include "app/library/progress_store.h"
#include "core/exercises/lessons.h"

namespace tictactoe {

// Chooses the lessons' tasks and the puzzles for the tutor, and keeps the player's progress. It
// reads nothing until one is asked for.
class Course : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Lessons, Rated, Daily, Mistakes, File };

    // A line of the list from which the player can choose.
    struct Entry {
        QString text;
        // Lessons have up to three, and puzzles one when they are solved.
        int stars = 0;
        int mostStars = 0;
    };

    Course(Tutor& tutor, Narrator& narrator, Store& store, Library& library, Random random);

    [[nodiscard]] ProgressStore& progress() { return progress_; }
    [[nodiscard]] bool isBusy() const { return job_.isRunning() || request_ != nullptr; }
    // All in the current language.
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString subtitle() const;
    [[nodiscard]] QString task() const;
    [[nodiscard]] std::vector<Entry> entries() const;
    [[nodiscard]] int currentEntry() const;
    // How many of a lesson's tasks are done, and how many it has. Both are 0 for a puzzle.
    [[nodiscard]] std::pair<int, int> tasksDone() const;

    // Any kind but a file.
    void start(Kind kind);
    void startFile(const std::vector<GameTree>& games);
    void chooseEntry(int index);
    // Skipping a puzzle fails it.
    void next();
    // Gives up whatever is still being looked for, as the player has turned to something else.
    void dropRequest();

signals:
    void changed();

private:
    void startLoaded(Kind kind);
    void findMistakes();
    void startSet(Kind kind, std::vector<Exercise> set);
    void startTask(int lesson, int task);
    void startPuzzle(std::size_t index);
    void present(const Exercise& exercise, const QString& remark = {});
    void noteResult();
    void finishExercise();
    [[nodiscard]] const std::vector<Exercise>& puzzles() const;

    Tutor& tutor_;
    Narrator& narrator_;
    Library& library_;
    ProgressStore progress_;
    Random random_;
    Kind kind_ = Kind::Lessons;
    std::vector<Lesson> lessons_;
    std::vector<Exercise> shipped_;
    // The player's own mistakes, or a file's puzzles.
    std::vector<Exercise> own_;
    std::optional<Exercise> shown_;
    // Of the lesson or the puzzle.
    int index_ = 0;
    int task_ = 0;
    int slips_ = 0;
    bool noted_ = false;
    // Answers from the disk come to this, and are dropped with it.
    std::unique_ptr<QObject> request_;
    Job job_;
};

} // namespace tictactoe
