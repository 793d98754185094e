// How closely the engine keeps to its time and its stop flag. Every move is a new player's first,
// which also has to set up the tables.

#include "bench/timing.h"
#include "core/engine/position/position.h"
#include "core/players/hard.h"
#include "support/boards.h"

#include <cstdio>
#include <ctime>
#include <thread>

using namespace tictactoe;
using namespace std::chrono_literals;

namespace {

constexpr int timingRuns = 5;

// Random marks that threaten nothing, so that the search has no reason to end early.
Board calmBoard(Rules rules, int markCount) {
    Random random(1);
    Board board(rules);
    search::Position position(rules);
    for (int tries = 0; board.moveCount() < markCount && tries < 100 * markCount; ++tries) {
        const Cell cell = rules.cellAt(random.below(rules.cellCount()));
        const search::Spot spot = position.spotOf(cell);
        if (!board.isFree(cell) ||
            position.threat(spot, board.toMove()) >= search::Threat::OpenThree) {
            continue;
        }
        position.play(spot);
        if (position.count(board.toMove(), search::CellKind::Fork) > 0) {
            position.undo();
        } else {
            board.play(cell);
        }
    }
    return board;
}

// The other side lacks one mark in the top row.
Board withOneCellToBlock(const Board& calm) {
    Board board(calm.rules());
    for (const Cell cell : calm.moves()) {
        if (cell.row > 0) {
            put(board, cell, calm.holds(cell, Mark::X) ? Mark::X : Mark::O);
        }
    }
    for (int column = 1; column < board.rules().lineLength(); ++column) {
        put(board, {0, column - 1}, Mark::X);
    }
    return board;
}

double timeOfMove(const Board& board, const Budget& budget) {
    Random random(1);
    Hard hard;
    return millisecondsOf([&] { (void)hard.choose(board, random, budget); });
}

// Leaves out the waits for a core, which swamp a short move on a busy machine.
double processorTimeOfMove(const Board& board, const Budget& budget) {
    const std::clock_t start = std::clock();
    timeOfMove(board, budget);
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double delayAfterStop(const Board& board) {
    std::atomic<bool> stop = false;
    std::thread thinker([&] { timeOfMove(board, {.stop = &stop}); });
    std::this_thread::sleep_for(30ms);
    return millisecondsOf([&] {
        stop = true;
        thinker.join();
    });
}

template <typename Measure> double worstOf(Measure&& measure) {
    double worst = 0;
    for (int run = 0; run < timingRuns; ++run) {
        worst = std::max(worst, measure());
    }
    return worst;
}

} // namespace

int main() {
    std::printf("Worst of %d, in ms\nsize line marks | told 0, 10, 100 | forced | after stop | "
                "processor time when told 0, forced\n",
                timingRuns);
    for (const Rules rules : {rulesOf(6, 5), rulesOf(15, 5), rulesOf(100, 5), rulesOf(100, 6),
                              rulesOf(100, 7), rulesOf(100, 50), rulesOf(100, 100)}) {
        for (const int markCount : {2, rules.cellCount() / 25 + 2, rules.cellCount() / 3}) {
            const Board board = calmBoard(rules, markCount);
            std::printf("%4d %4d %5d |", rules.size(), rules.lineLength(), board.moveCount());
            for (const auto time : {0ms, 10ms, 100ms}) {
                std::printf(" %5.1f", worstOf([&] { return timeOfMove(board, {.time = time}); }));
            }
            const Board forced = withOneCellToBlock(board);
            std::printf(" | %5.1f | %5.1f", worstOf([&] { return timeOfMove(forced, {}); }),
                        worstOf([&] { return delayAfterStop(board); }));
            std::printf(" | %5.1f %5.1f\n",
                        worstOf([&] { return processorTimeOfMove(board, {.time = 0ms}); }),
                        worstOf([&] { return processorTimeOfMove(forced, {}); }));
        }
    }
}
