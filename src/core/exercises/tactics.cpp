#include "core/exercises/tactics.h"

#include <algorithm>

namespace tictactoe::proving {
namespace {

constexpr int alreadyListed = 1 << 24;

// Returns whether the cell now makes a fork.
bool noteFour(std::vector<Four>& fours, int cell, int partner) {
    const auto four = std::ranges::find(fours, cell, &Four::cell);
    if (four == fours.end()) {
        fours.push_back({cell, partner});
        return false;
    }
    if (partner != four->first && partner != four->second) {
        four->more = four->isFork();
        four->second = partner;
    }
    return four->isFork();
}

} // namespace

Tactics::Tactics(Rules rules) : WindowBoard(rules), tallies_(rules.cellCount()) {}

bool Tactics::isLegal(int cell) const {
    return isFreestyle() || !board().foulAt(board().rules().cellAt(cell), toMove());
}

Fives Tactics::fives(Mark mark) const {
    Fives found;
    for (const int window : windowsNeeding(mark, 1)) {
        forEachFreeCell(window, [&](int cell) {
            if (cell != found.first &&
                (isFreestyle() || board().wins(board().rules().cellAt(cell), mark))) {
                found = {cell, found.any()};
            }
        });
    }
    return found;
}

int Tactics::findFours(Mark mark, std::vector<Four>& fours) const {
    fours.clear();
    int fork = noCell;
    for (const int window : windowsNeeding(mark, 2)) {
        int first = noCell;
        int second = noCell;
        forEachFreeCell(window, [&](int cell) { (first == noCell ? first : second) = cell; });
        fork = noteFour(fours, first, second) ? first : fork;
        fork = noteFour(fours, second, first) ? second : fork;
    }
    return fork;
}

void Tactics::addForkStops(const std::vector<Four>& rivalFours, std::vector<int>& moves) {
    const auto fork = std::ranges::find_if(rivalFours, &Four::isFork);
    for (const int cell : {fork->cell, fork->first, fork->second}) {
        const bool stopsAll = std::all_of(fork, rivalFours.end(), [&](const Four& four) {
            return !four.isFork() || four.isStoppedBy(cell);
        });
        if (stopsAll && std::ranges::find(moves, cell) == moves.end()) {
            moves.push_back(cell);
        }
    }
}

void Tactics::addThrees(const std::vector<Four>& fours, std::vector<int>& moves) {
    // A new fork needs two windows that lack two marks: either the move makes both, or it makes
    // one that crosses a cell where there is a four already.
    startTally(moves);
    for (const int window : windowsNeeding(toMove(), 3)) {
        bool crosses = false;
        forEachFreeCell(window, [&](int cell) {
            crosses = crosses || std::ranges::find(fours, cell, &Four::cell) != fours.end();
        });
        forEachFreeCell(window, [&](int cell) {
            int& windows = tally(cell);
            windows += crosses ? 2 : 1;
            if (windows >= 2 && windows < alreadyListed) {
                windows = alreadyListed;
                moves.push_back(cell);
            }
        });
    }
}

void Tactics::addWithinReach(int ownMarks, int rivalMarks, std::vector<int>& moves) {
    startTally(moves);
    const Mark own = toMove();
    if (std::max(ownMarks, rivalMarks) > mostListedNeed) {
        for (int window = 0; window < windowCount(); ++window) {
            if (need(window, own) <= ownMarks || need(window, other(own)) <= rivalMarks) {
                addFreeCells(window, moves);
            }
        }
        return;
    }
    for (const Mark mark : {own, other(own)}) {
        for (int lacking = 1; lacking <= (mark == own ? ownMarks : rivalMarks); ++lacking) {
            for (const int window : windowsNeeding(mark, lacking)) {
                addFreeCells(window, moves);
            }
        }
    }
}

void Tactics::addAllLegal(std::vector<int>& moves) {
    startTally(moves);
    for (int cell = 0; cell < board().rules().cellCount(); ++cell) {
        if (isFree(cell) && tally(cell) == 0 && isLegal(cell)) {
            moves.push_back(cell);
        }
    }
}

void Tactics::sort(std::vector<int>& moves, int ownWeight, int rivalWeight) {
    if (moves.size() < 2) {
        return;
    }
    constexpr std::array<int, mostListedNeed> worthByNeed = {100, 4, 1};
    startTally({});
    for (const Mark mark : {Mark::X, Mark::O}) {
        for (int lacking = 1; lacking <= mostListedNeed; ++lacking) {
            const int worth =
                worthByNeed[lacking - 1] * (mark == toMove() ? ownWeight : rivalWeight);
            for (const int window : windowsNeeding(mark, lacking)) {
                forEachFreeCell(window, [&](int cell) { tally(cell) += worth; });
            }
        }
    }
    std::ranges::sort(moves, [&](int left, int right) {
        return std::pair(tally(right), left) < std::pair(tally(left), right);
    });
}

void Tactics::startTally(const std::vector<int>& excluded) {
    ++round_;
    for (const int cell : excluded) {
        tally(cell) = alreadyListed;
    }
}

int& Tactics::tally(int cell) {
    Tallied& tallied = tallies_[cell];
    if (tallied.round != round_) {
        tallied = {round_, 0};
    }
    return tallied.value;
}

void Tactics::addFreeCells(int window, std::vector<int>& moves) {
    forEachFreeCell(window, [&](int cell) {
        if (int& listed = tally(cell); listed == 0) {
            listed = alreadyListed;
            moves.push_back(cell);
        }
    });
}

} // namespace tictactoe::proving
