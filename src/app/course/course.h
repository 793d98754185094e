#pragma once

#include "app/events/event_queue.h"
#include "app/jobs/job.h"
#include "app/library/library.h"
#include "app/library/progress_store.h"
#include "core/exercises/lessons.h"

namespace tictactoe {

// Chooses the lessons' tasks and the puzzles and keeps the player's progress. It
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

    Course(EventQueue& events, Store& store, Library& library, Random random);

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
    void noteSlip();
    void noteSolved(bool wasHelped);
    // Skipping a puzzle fails it.
    void next();
    // Gives up whatever is still being looked for, as the player has turned to something else.
    void dropRequest();

signals:
    // `words` are its message, and `reading` is spoken after them.
    void exerciseChosen(const tictactoe::Exercise& exercise, const QString& words,
                        const QString& reading);

private:
    void startLoaded(Kind kind);
    void findMistakes();
    void startSet(Kind kind, std::vector<Exercise> set);
    void startTask(int lesson, int task);
    void startPuzzle(std::size_t index);
    void present(const Exercise& exercise, const QString& remark = {});
    void noteResult(PuzzleResult result);
    [[nodiscard]] const std::vector<Exercise>& puzzles() const;

    EventQueue& events_;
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
    bool solved_ = false;
    // About puzzles of a file that were passed over. It is said with the next one.
    QString notice_;
    // Answers from the disk come to this, and are dropped with it.
    std::unique_ptr<QObject> request_;
    Job job_;
};

} // namespace tictactoe
