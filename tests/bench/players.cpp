// How fast the instant opponents answer, and what a move costs on small and large boards.

#include "bench/timing.h"
#include "core/rules/windows.h"
#include "support/boards.h"
#include "support/naive.h"

#include <cstdio>

using namespace tictactoe;

namespace {

// Random marks on a share of the cells, with nothing to win or block, so that no player stops
// early. The pattern of the marks never has more than two alike in a row.
Board quietBoard(Rules rules, double share) {
    Random random(1);
    Board board(rules);
    while (board.moveCount() < share * rules.cellCount()) {
        const Cell cell = rules.cellAt(random.below(rules.cellCount()));
        if (board.isFree(cell)) {
            put(board, cell, (cell.column / 2 + cell.row) % 2 == 0 ? Mark::X : Mark::O);
        }
    }
    for (auto urgent = urgentCells(board); !urgent.empty(); urgent = urgentCells(board)) {
        const Cell cell = urgent.front();
        put(board, cell, board.wins(cell, Mark::X) ? Mark::O : Mark::X);
    }
    return board;
}

// The slowest of the medians for several seeds, since Medium's cost depends on its dice.
double answerTime(Opponent opponent, const Board& board) {
    double slowest = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        slowest = std::max(slowest, medianMilliseconds(11, [&] {
                               Random random(seed);
                               (void)makePlayer(opponent)->choose(board, random, {});
                           }));
    }
    return slowest;
}

double fullScanTime(const Board& board) {
    int found = 0;
    const double time = millisecondsOf([&] {
        for (const Cell cell : board.freeCells()) {
            found += naiveWouldWin(board, cell, Mark::X) ? 1 : 0;
            found += naiveWouldWin(board, cell, Mark::O) ? 1 : 0;
        }
    });
    return found == 0 ? time : -1;
}

// Playing a move, testing for a win and for a dead draw, and taking the move back.
double nanosecondsPerMove(int size) {
    Random random(1);
    Game game(rulesOf(size, 5));
    while (game.board().moveCount() < size * size / 4) {
        game.play(random.pick(game.board().freeCells()));
        if (game.outcome()) {
            game.undo();
        }
    }
    const std::vector<Cell> cells = game.board().freeCells();
    constexpr int moves = 20'000;
    volatile bool over = false;
    return 1e6 / moves * medianMilliseconds(21, [&] {
               for (int move = 0; move < moves; ++move) {
                   game.play(random.pick(cells));
                   over = game.outcome() || !anyLinePossible(game.board());
                   game.undo();
               }
           });
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a failed benchmark may abort
    std::printf("Hard's first move on 3x3: %.3f ms\n\n", answerTime(Opponent::Hard, Board()));
    std::printf("100x100, ms  line  full   Easy  Blocker  Medium  full scan / Blocker\n");
    for (const int lineLength : {5, 50, 100}) {
        for (const double share : {0.0, 0.5, 0.99}) {
            const Board board = quietBoard(rulesOf(100, lineLength), share);
            const double blocker = answerTime(Opponent::Blocker, board);
            std::printf("%17d %4.0f%% %6.3f %8.3f %7.3f", lineLength, 100 * share,
                        answerTime(Opponent::Easy, board), blocker,
                        answerTime(Opponent::Medium, board));
            if (share == 0.5) {
                std::printf(" %10.0f", fullScanTime(board) / blocker);
            }
            std::printf("\n");
        }
    }
    const double small = nanosecondsPerMove(10);
    const double large = nanosecondsPerMove(100);
    std::printf("\nA move, judged: %.0f ns on 10x10, %.0f ns on 100x100, ratio %.2f\n", small,
                large, large / small);
}
