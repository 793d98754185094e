#include "app/course/puzzle_shelf.h"

#include "app/course/awards.h"
#include "app/course/shipped_puzzles.h"
#include "app/speech/learn_text.h"
#include "app/speech/names.h"
#include "core/exercises/mistakes.h"
#include "core/exercises/puzzle.h"

#include <algorithm>

namespace tictactoe {
namespace {

// Each takes up to a few seconds to search.
constexpr int gamesSearchedForMistakes = 12;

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

PuzzleShelf::PuzzleShelf(EventQueue& events, ProgressStore& progress, Store& store,
                         Library& library, Random random)
    : Course(events, progress), store_(store), library_(library), random_(random) {
    connect(&job_, &Job::failed, this, [this] { events_.say(tr("The puzzles cannot be read.")); });
}

void PuzzleShelf::dropRequest() {
    Course::dropRequest();
    job_.cancel();
}

void PuzzleShelf::withShipped(const std::function<void()>& work) {
    const auto read = [](const Budget& /*budget*/) {
        Shipped shipped{readShippedPuzzles(), {}};
        std::ranges::transform(shipped.puzzles, std::back_inserter(shipped.themes), themeOf);
        return shipped;
    };
    withProgress([this, work, read] {
        if (!shipped_.puzzles.empty()) {
            work();
            return;
        }
        job_.start(read, [this, work](const Shipped& shipped) {
            shipped_ = shipped;
            events_.run(work);
        });
    });
}

void PuzzleShelf::open() {
    const bool isStale = set_.kind == Kind::Daily && progress_.progress().daily.chosenOn != today();
    if (!shown_ || isStale) {
        start(shown_ ? set_ : Set());
    } else if (attempt_.isSolved) {
        next();
    } else {
        emit exerciseChosen(*shown_, {});
    }
}

void PuzzleShelf::chooseBoard(int board) {
    store_.update([board](StoredData& data) { data.preferences.puzzleBoard = board; });
    start({Kind::Rated, puzzlesOf(set_.theme).empty() ? std::nullopt : set_.theme});
}

void PuzzleShelf::chooseEntry(int index) {
    if (set_.kind != Kind::File) {
        start(sets().at(index));
    } else if (index < std::ssize(file_)) {
        startFromFile(index, {});
    } else {
        start({});
    }
}

void PuzzleShelf::start(const Set& set, const QString& remark) {
    withShipped([this, set, remark] {
        set.kind == Kind::Mistakes ? findMistakes() : startShipped(set, remark);
    });
}

void PuzzleShelf::startShipped(const Set& set, const QString& remark) {
    const Progress& progress = progress_.progress();
    std::vector<Exercise> pool;
    for (const std::size_t index : puzzlesOf(set.theme)) {
        pool.push_back(shipped_.puzzles[index]);
    }
    // The day's puzzle stays the same when another board is chosen.
    const bool isChosen = set.kind == Kind::Daily && progress.daily.chosenOn == today();
    pool = isChosen || pool.empty() ? shipped_.puzzles : pool;
    const std::optional<std::size_t> index =
        set.kind == Kind::Daily
            ? puzzleOfTheDay(pool, progress, today())
            : nextPuzzle(pool, progress, today(), random_, shown_ ? shown_->id : "");
    if (!index) {
        return;
    }
    if (set.kind == Kind::Daily && !isChosen) {
        progress_.update([id = pool[*index].id, day = today()](Progress& stored) {
            stored.daily.id = id;
            stored.daily.chosenOn = day;
        });
    }
    const bool isDone = set.kind == Kind::Daily && progress.daily.isDoneOn(today());
    present(set, pool[*index],
            isDone ? tr("You have solved this one today. A new one comes tomorrow.") : remark);
}

void PuzzleShelf::findMistakes() {
    events_.say(tr("Looking through your latest games…"));
    const auto begin = [this](const std::vector<Exercise>& found) {
        mistakes_ = found;
        events_.run([this] {
            if (mistakesLeft() > 0) {
                startMistake(0, {});
            } else {
                events_.say(
                    mistakes_->empty()
                        ? tr("No missed win and no game thrown away was found in your latest "
                             "games.")
                        : tr("You have mended every mistake that was found in your latest games."));
            }
        });
    };
    request_ = std::make_unique<QObject>();
    library_.latestOwnGames(
        gamesSearchedForMistakes, request_.get(), [this, begin](const OwnGames& games) {
            request_.reset();
            job_.start([games](const Budget& budget) { return mistakesIn(games, budget); }, begin);
        });
}

// The next one that is not mended. A round ends after the last.
void PuzzleShelf::startMistake(std::size_t from, const QString& remark) {
    for (index_ = from; mistakes_ && index_ < mistakes_->size(); ++index_) {
        if (!progress_.progress().hasSolved((*mistakes_)[index_].id)) {
            present({Kind::Mistakes}, (*mistakes_)[index_], remark);
            return;
        }
    }
    start({}, paragraph(
                  {remark, tr("That was the last of your own mistakes. Here is another puzzle.")}));
}

void PuzzleShelf::openFile(const std::vector<GameTree>& games) {
    std::vector<Exercise> puzzles;
    for (const GameTree& game : games) {
        if (std::optional<Exercise> puzzle = puzzleOf(game)) {
            puzzles.push_back(std::move(*puzzle));
        }
    }
    const int others = static_cast<int>(games.size() - puzzles.size());
    withProgress([this, puzzles, others] {
        file_ = puzzles;
        const auto unsolved = std::ranges::find_if(file_, [&](const Exercise& puzzle) {
            return !progress_.progress().hasSolved(puzzle.id);
        });
        startFromFile((unsolved - file_.begin()) % file_.size(),
                      others > 0 ? LearnText::notPuzzles(others) : QString());
    });
}

// A file's claim is not taken on trust.
void PuzzleShelf::startFromFile(std::size_t index, const QString& remark) {
    events_.say(tr("Checking puzzle %1 of %2…").arg(index + 1).arg(file_.size()));
    job_.start(
        [puzzle = file_.at(index)](const Budget& budget) { return checkClaim(puzzle, budget); },
        [this, index, remark](const CheckedPuzzle& checked) {
            Exercise puzzle = checked.puzzle.value_or(file_.at(index));
            puzzle.id = file_.at(index).id;
            puzzle.isFaulty = !checked.puzzle;
            index_ = index;
            present({Kind::File}, puzzle, paragraph({remark, LearnText::claim(checked)}));
        });
}

void PuzzleShelf::present(const Set& set, const Exercise& puzzle, const QString& remark) {
    set_ = set;
    shown_ = puzzle;
    attempt_ = {};
    // Going on from a faulty puzzle is no skipping, and has no result.
    attempt_.wasGivenUp = isNoted_ = puzzle.isFaulty;
    emit exerciseChosen(puzzle, remark);
}

void PuzzleShelf::next() {
    const QString remark =
        attempt_.isSolved || attempt_.wasGivenUp
            ? QString()
            : paragraph({tr("You skipped a puzzle."), noteResult(PuzzleResult::Failed)});
    if (set_.kind == Kind::File) {
        startFromFile((index_ + 1) % file_.size(), remark);
    } else if (set_.kind == Kind::Mistakes) {
        startMistake(index_ + 1, remark);
    } else {
        startShipped({Kind::Rated, set_.theme}, remark);
    }
}

QString PuzzleShelf::noteResult(PuzzleResult result) {
    if (!shown_ || std::exchange(isNoted_, true)) {
        return {};
    }
    const int before = progress_.progress().rating;
    progress_.update(
        [id = shown_->id, rating = isRated() ? std::optional(shown_->rating) : std::nullopt, result,
         day = today()](Progress& progress) { progress.notePuzzle(id, rating, result, day); });
    const int after = progress_.progress().rating;
    if (after == before) {
        return {};
    }
    return (after > before ? tr("Your rating rises from %1 to %2.")
                           : tr("Your rating falls from %1 to %2."))
        .arg(before)
        .arg(after);
}

void PuzzleShelf::noteGivenUp() {
    attempt_.wasGivenUp = true;
    noteSlip();
}

void PuzzleShelf::noteSolved() {
    attempt_.isSolved = true;
    const Progress& progress = progress_.progress();
    QStringList sentences = {
        noteResult(attempt_.wasHelped ? PuzzleResult::Helped : PuzzleResult::Solved)};
    // Past midnight, it still counts for the day on which it was set.
    const DayNumber setOn = progress.daily.chosenOn;
    if (set_.kind == Kind::Daily && !progress.daily.isDoneOn(setOn)) {
        progress_.update([setOn](Progress& stored) { stored.daily.noteSolved(setOn); });
        sentences << tr("You have solved the puzzle of the day on %n day(s) in a row.", nullptr,
                        progress.daily.run);
    } else if (set_.kind == Kind::Mistakes && shown_) {
        progress_.update(
            [id = shown_->id, day = today()](Progress& stored) { stored.noteMended(id, day); });
        sentences << (mistakesLeft() == 0 ? tr("All your mistakes are mended!") : QString());
    }
    events_.remark(paragraph(sentences << award(progress_, badgesForProgress(progress))));
}

} // namespace tictactoe
