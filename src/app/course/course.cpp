#include "app/course/course.h"

#include "app/course/shipped_puzzles.h"
#include "app/speech/learn_text.h"
#include "app/speech/names.h"
#include "app/speech/readout.h"
#include "core/exercises/mistakes.h"
#include "core/exercises/puzzle.h"

#include <QDate>

#include <algorithm>

namespace tictactoe {
namespace {

// Each takes up to a few seconds to search.
constexpr int gamesSearchedForMistakes = 12;
constexpr std::array puzzleKinds = {Course::Kind::Rated, Course::Kind::Daily,
                                    Course::Kind::Mistakes};

using OwnGames = std::vector<std::pair<Game, Mark>>;

std::vector<Exercise> mistakesIn(const OwnGames& games, const Budget& budget) {
    std::vector<Exercise> found;
    for (const auto& [game, side] : games) {
        for (Exercise& puzzle : puzzlesFromMistakes(game, side, budget)) {
            if (std::none_of(found.begin(), found.end(),
                             [&](const Exercise& known) { return known.id == puzzle.id; })) {
                found.push_back(std::move(puzzle));
            }
        }
    }
    return found;
}

} // namespace

Course::Course(EventQueue& events, Store& store, Library& library, Random random)
    : events_(events), library_(library), progress_(store), random_(random) {
    connect(&job_, &Job::failed, this, [this] { events_.say(tr("The puzzles cannot be read.")); });
}

const std::vector<Exercise>& Course::puzzles() const {
    return kind_ == Kind::Rated || kind_ == Kind::Daily ? shipped_ : own_;
}

QString Course::title() const {
    if (kind_ == Kind::Lessons) {
        return lessons_.empty() ? QString() : LearnText::title(lessons_.at(index_).topic);
    }
    return kind_ == Kind::Daily
               ? tr("Puzzle of the day")
               : (kind_ == Kind::Mistakes ? tr("Your own mistakes") : tr("Puzzle"));
}

QString Course::subtitle() const {
    if (kind_ == Kind::Lessons) {
        return tr("Lesson %1 of %2, task %3 of %4")
            .arg(index_ + 1)
            .arg(lessons_.size())
            .arg(task_ + 1)
            .arg(tasksDone().second);
    }
    if (kind_ == Kind::Mistakes || kind_ == Kind::File) {
        return tr("Puzzle %1 of %2").arg(index_ + 1).arg(own_.size());
    }
    return tr("Its rating is %1, and yours is %2")
        .arg(shown_ ? shown_->rating : 0)
        .arg(progress_.progress().rating);
}

QString Course::task() const {
    if (!shown_) {
        return {};
    }
    return kind_ == Kind::Lessons ? LearnText::tasks(lessons_.at(index_).topic).value(task_)
                                  : LearnText::goal(*shown_);
}

std::pair<int, int> Course::tasksDone() const {
    if (kind_ != Kind::Lessons || lessons_.empty()) {
        return {};
    }
    return {task_ + static_cast<int>(solved_), static_cast<int>(lessons_.at(index_).tasks.size())};
}

std::vector<Course::Entry> Course::entries() const {
    const Progress& progress = progress_.progress();
    std::vector<Entry> entries;
    if (kind_ == Kind::Lessons) {
        for (const Lesson& lesson : lessons_) {
            entries.push_back(
                {LearnText::title(lesson.topic), progress.starsOf(lesson.id), Progress::mostStars});
        }
    } else if (kind_ == Kind::Rated || kind_ == Kind::Daily) {
        entries = {
            {tr("A puzzle for your rating")}, {tr("Puzzle of the day")}, {tr("Your own mistakes")}};
    } else {
        for (const Exercise& puzzle : own_) {
            entries.push_back(
                {LearnText::kind(puzzle) + " (" + Names::board(puzzle.start.rules()) + ')',
                 static_cast<int>(progress.hasSolved(puzzle.id)), 1});
        }
    }
    return entries;
}

int Course::currentEntry() const {
    return kind_ == Kind::Rated || kind_ == Kind::Daily ? static_cast<int>(kind_ == Kind::Daily)
                                                        : index_;
}

void Course::start(Kind kind) {
    job_.cancel();
    request_ = std::make_unique<QObject>();
    progress_.load(request_.get(), [this, kind] {
        request_.reset();
        if (kind == Kind::Mistakes) {
            findMistakes();
        } else if (kind == Kind::Lessons || !shipped_.empty()) {
            startLoaded(kind);
        } else {
            job_.start([](const Budget& /*budget*/) { return readShippedPuzzles(); },
                       [this, kind](const std::vector<Exercise>& puzzles) {
                           shipped_ = puzzles;
                           startLoaded(kind);
                       });
        }
    });
}

void Course::dropRequest() {
    job_.cancel();
    request_.reset();
    notice_.clear();
}

void Course::startLoaded(Kind kind) {
    const Progress& progress = progress_.progress();
    if (kind == Kind::Lessons) {
        lessons_ = allLessons();
        const auto open = std::find_if(lessons_.begin(), lessons_.end(), [&](const Lesson& lesson) {
            return progress.starsOf(lesson.id) == 0;
        });
        startTask(static_cast<int>((open - lessons_.begin()) % std::ssize(lessons_)), 0);
        return;
    }
    const DayNumber today = dayNumberOf(QDate::currentDate());
    const std::optional<std::size_t> index =
        kind == Kind::Daily
            ? puzzleOfTheDay(shipped_, today)
            : nextPuzzle(shipped_, progress, today, random_, shown_ ? shown_->id : "");
    if (index) {
        kind_ = kind;
        startPuzzle(*index);
    }
}

void Course::findMistakes() {
    events_.say(tr("Looking through your latest games…"));
    job_.cancel();
    request_ = std::make_unique<QObject>();
    library_.latestOwnGames(
        gamesSearchedForMistakes, request_.get(), [this](const OwnGames& games) {
            request_.reset();
            job_.start(
                [games](const Budget& budget) { return mistakesIn(games, budget); },
                [this](const std::vector<Exercise>& found) { startSet(Kind::Mistakes, found); });
        });
}

void Course::startFile(const std::vector<GameTree>& games) {
    std::vector<Exercise> set;
    for (const GameTree& game : games) {
        if (std::optional<Exercise> puzzle = puzzleOf(game)) {
            set.push_back(std::move(*puzzle));
        }
    }
    const int others = static_cast<int>(games.size() - set.size());
    notice_ = others > 0 ? LearnText::notPuzzles(others) : QString();
    job_.cancel();
    request_ = std::make_unique<QObject>();
    progress_.load(request_.get(), [this, set] {
        request_.reset();
        startSet(Kind::File, set);
    });
}

void Course::startSet(Kind kind, std::vector<Exercise> set) {
    if (set.empty()) {
        events_.say(tr("No missed win and no game thrown away was found in your latest games."));
        return;
    }
    kind_ = kind;
    own_ = std::move(set);
    const auto open = std::find_if(own_.begin(), own_.end(), [&](const Exercise& puzzle) {
        return !progress_.progress().hasSolved(puzzle.id);
    });
    startPuzzle((open - own_.begin()) % own_.size());
}

void Course::startTask(int lesson, int task) {
    job_.cancel();
    kind_ = Kind::Lessons;
    index_ = lesson;
    task_ = task;
    slips_ = task == 0 ? 0 : slips_;
    present(lessons_.at(lesson).tasks.at(task));
}

void Course::startPuzzle(std::size_t index) {
    index_ = static_cast<int>(index);
    if (kind_ != Kind::File) {
        present(puzzles().at(index));
        return;
    }
    // A file's claim is not taken on trust.
    job_.start(
        [puzzle = own_.at(index)](const Budget& budget) { return checkClaim(puzzle, budget); },
        [this](CheckedPuzzle checked) {
            if (checked.puzzle) {
                checked.puzzle->id = own_.at(index_).id;
                present(*checked.puzzle, LearnText::claim(checked));
            } else if (index_ + 1 < std::ssize(own_)) {
                notice_ = paragraph({notice_, subtitle() + ": " + LearnText::claim(checked)});
                startPuzzle(index_ + 1);
            } else {
                events_.say(paragraph(
                    {std::exchange(notice_, {}), subtitle() + ": " + LearnText::claim(checked)}));
            }
        });
}

void Course::present(const Exercise& exercise, const QString& remark) {
    shown_ = exercise;
    noted_ = solved_ = false;
    const bool isLesson = kind_ == Kind::Lessons;
    // The panel shows the task, so the message line is left for the answers.
    emit exerciseChosen(
        exercise, paragraph({std::exchange(notice_, {}), remark, LearnText::goal(exercise)}),
        paragraph(
            {isLesson && task_ > 0 ? "" : title() + '.', isLesson ? task() : "",
             exercise.start.rules().isClassic() ? "" : Names::board(exercise.start.rules()) + '.',
             Readout::board(exercise.start), LearnText::lit(exercise)}));
}

void Course::chooseEntry(int index) {
    if (kind_ == Kind::Lessons) {
        startTask(index, 0);
    } else if (kind_ == Kind::Rated || kind_ == Kind::Daily) {
        start(puzzleKinds.at(index));
    } else {
        startPuzzle(index);
    }
}

void Course::next() {
    if (kind_ != Kind::Lessons) {
        noteResult(PuzzleResult::Failed);
        kind_ == Kind::Rated || kind_ == Kind::Daily ? startLoaded(Kind::Rated)
                                                     : startPuzzle((index_ + 1) % own_.size());
        return;
    }
    // A skipped task leaves one star at most, which the last task still has to earn.
    slips_ += solved_ ? 0 : tasksDone().second;
    if (task_ + 1 < tasksDone().second) {
        startTask(index_, task_ + 1);
    } else if (index_ + 1 < std::ssize(lessons_)) {
        startTask(index_ + 1, 0);
    } else {
        start(Kind::Rated);
    }
}

void Course::noteSlip() {
    ++slips_;
    noteResult(PuzzleResult::Failed);
}

// Only a puzzle's first result holds.
void Course::noteResult(PuzzleResult result) {
    if (kind_ == Kind::Lessons || !shown_ || std::exchange(noted_, true)) {
        return;
    }
    const bool rated = kind_ == Kind::Rated || kind_ == Kind::Daily;
    progress_.update([id = shown_->id,
                      rating = rated ? std::optional(shown_->rating) : std::nullopt, result,
                      today = dayNumberOf(QDate::currentDate())](Progress& progress) {
        progress.notePuzzle(id, rating, result, today);
    });
}

void Course::noteSolved(bool wasHelped) {
    solved_ = true;
    if (kind_ != Kind::Lessons) {
        const int before = progress_.progress().rating;
        noteResult(wasHelped ? PuzzleResult::Helped : PuzzleResult::Solved);
        if (const int rating = progress_.progress().rating; rating != before) {
            events_.remark(tr("Your rating is now %1.").arg(rating));
        }
        return;
    }
    slips_ += static_cast<int>(wasHelped);
    if (task_ + 1 == tasksDone().second) {
        progress_.update([id = lessons_.at(index_).id, slips = slips_](Progress& progress) {
            progress.noteLesson(id, slips);
        });
        events_.remark(
            tr("The lesson is finished: %1.").arg(LearnText::stars(Progress::starsFor(slips_))));
    }
}

} // namespace tictactoe
