// What the shelf shows of itself.
#include "app/course/puzzle_shelf.h"
#include "app/speech/learn_text.h"
#include "app/speech/names.h"

#include <algorithm>
#include <cstdlib>

namespace tictactoe {

std::vector<std::size_t> PuzzleShelf::puzzlesOf(std::optional<PuzzleTheme> theme) const {
    const int board = store_.data().preferences.puzzleBoard;
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < shipped_.puzzles.size(); ++index) {
        const Exercise& puzzle = shipped_.puzzles[index];
        // A game with other rules must be asked for.
        const bool isOnBoard = board == 0 ? !puzzle.start.rules().isVariant()
                                          : boardOf(puzzle) == allPuzzleBoards.at(board - 1);
        if (isOnBoard && (!theme || shipped_.themes[index] == theme)) {
            places.push_back(index);
        }
    }
    return places;
}

// The present set. A file keeps its order. Of the game's own puzzles, the one shown comes first,
// and then those that are most like it in difficulty.
std::vector<Exercise> PuzzleShelf::puzzlesToPrint() const {
    if (set_.kind == Kind::File || !shown_) {
        return file_;
    }
    if (set_.kind == Kind::Mistakes) {
        return mistakes_.value_or(std::vector{*shown_});
    }
    std::vector<Exercise> puzzles = {*shown_};
    for (const std::size_t index : puzzlesOf(set_.theme)) {
        if (set_.kind == Kind::Rated && shipped_.puzzles[index].id != shown_->id) {
            puzzles.push_back(shipped_.puzzles[index]);
        }
    }
    std::ranges::stable_sort(puzzles, {}, [rating = shown_->rating](const Exercise& puzzle) {
        return std::abs(puzzle.rating - rating);
    });
    return puzzles;
}

std::vector<PuzzleShelf::Set> PuzzleShelf::sets() const {
    std::vector<Set> all = {{Kind::Daily}, {Kind::Rated}};
    for (const PuzzleTheme theme : allPuzzleThemes) {
        if (!puzzlesOf(theme).empty()) {
            all.push_back({Kind::Rated, theme});
        }
    }
    all.push_back({Kind::Mistakes});
    return all;
}

QString PuzzleShelf::titleOf(const Set& set) {
    if (set.kind == Kind::Rated) {
        return set.theme ? LearnText::theme(*set.theme) : tr("A bit of everything");
    }
    return set.kind == Kind::Daily ? tr("Puzzle of the day") : tr("Your own mistakes");
}

int PuzzleShelf::mistakesLeft() const {
    const auto isLeft = [this](const Exercise& puzzle) {
        return !progress_.progress().hasSolved(puzzle.id);
    };
    return mistakes_ ? static_cast<int>(std::ranges::count_if(*mistakes_, isLeft)) : 0;
}

Course::Entry PuzzleShelf::entryFor(const Set& set) const {
    const Progress& progress = progress_.progress();
    if (set.kind == Kind::Daily) {
        const int run = progress.daily.runOn(today());
        return {.title = titleOf(set),
                .detail =
                    run == 0 ? tr("A new one every day") : tr("%n day(s) in a row", nullptr, run),
                .isDone = progress.daily.isDoneOn(today())};
    }
    if (set.kind == Kind::Mistakes) {
        const int left = mistakesLeft();
        return {titleOf(set),
                left == 0 ? tr("From your latest games") : tr("%n left to mend", nullptr, left)};
    }
    const std::vector<std::size_t> places = puzzlesOf(set.theme);
    const auto solved = std::ranges::count_if(
        places, [&](std::size_t index) { return progress.hasSolved(shipped_.puzzles[index].id); });
    return {.title = titleOf(set),
            .detail = tr("Solved: %1 of %2").arg(solved).arg(places.size()),
            .isDone = solved == std::ssize(places),
            .share =
                static_cast<double>(solved) / std::max(static_cast<double>(places.size()), 1.0)};
}

std::vector<Course::Entry> PuzzleShelf::entries() const {
    std::vector<Entry> entries;
    if (set_.kind == Kind::File) {
        for (const Exercise& puzzle : file_) {
            entries.push_back({.title = LearnText::kind(puzzle),
                               .detail = Names::board(puzzle.start.rules()),
                               .isDone = progress_.progress().hasSolved(puzzle.id)});
        }
        entries.push_back({tr("Other puzzles"), tr("Those that come with the game")});
        return entries;
    }
    for (const Set& set : sets()) {
        entries.push_back(entryFor(set));
    }
    return entries;
}

int PuzzleShelf::currentEntry() const {
    const std::vector<Set> all = sets();
    return static_cast<int>(set_.kind == Kind::File ? index_
                                                    : std::ranges::find(all, set_) - all.begin());
}

QString PuzzleShelf::standing() const {
    return tr("Your rating is %1.").arg(progress_.progress().rating);
}

QString PuzzleShelf::heading() const {
    if (set_.kind == Kind::File) {
        return tr("Puzzle %1 of %2.").arg(index_ + 1).arg(file_.size());
    }
    return paragraph({titleOf(set_) + '.', isRated() ? standing() : QString()});
}

QString PuzzleShelf::costOfGivingUp() const {
    const Progress& progress = progress_.progress();
    const int after = shown_ && isRated() && !isNoted_
                          ? progress.ratingAfter(*shown_, PuzzleResult::Failed)
                          : progress.rating;
    return after == progress.rating
               ? QString()
               : tr("Your rating will fall from %1 to %2.").arg(progress.rating).arg(after);
}

} // namespace tictactoe
