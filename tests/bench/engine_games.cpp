// Hard's results on other boards than 15×15, from the empty board. The argument picks the
// pairings whose name contains it, such as "6x6/4" or "medium".

#include "core/rules/windows.h"
#include "support/boards.h"

#include <cstdio>
#include <string>

using namespace tictactoe;

namespace {

struct Pairing {
    Rules rules;
    Opponent opponent = Opponent::Medium;
    int gamesPerSide = 0;
    int millisecondsPerMove = 0;
    bool onlyAsX = false;
};

std::vector<Pairing> allPairings() {
    std::vector<Pairing> pairings;
    for (const Opponent opponent :
         {Opponent::Easy, Opponent::Blocker, Opponent::Medium, Opponent::Hard}) {
        pairings.push_back({rulesOf(4, 3), opponent, 20, 100, true});
        pairings.push_back({rulesOf(6, 4), opponent, 20, 100, true});
        pairings.push_back({rulesOf(5, 4), opponent, 10, 100});
        pairings.push_back({rulesOf(6, 5), opponent, 10, 100});
    }
    for (const int size : {20, 100}) {
        pairings.push_back({rulesOf(size, 5), Opponent::Medium, 50, 10});
    }
    for (const Opponent opponent : {Opponent::Blocker, Opponent::Medium}) {
        for (const Rules rules : {rulesOf(20, 6), rulesOf(30, 7), rulesOf(100, 100)}) {
            pairings.push_back({rules, opponent, 5, 10});
        }
    }
    return pairings;
}

// 1 if Hard wins, -1 if it loses, and 0 once no line is possible.
int resultOfGame(const Pairing& pairing, Mark side, Random& random) {
    const auto hard = makePlayer(Opponent::Hard);
    const auto rival = makePlayer(pairing.opponent);
    const Budget budget{.time = std::chrono::milliseconds(pairing.millisecondsPerMove)};
    for (Board board(pairing.rules); anyLinePossible(board);) {
        const Mark mover = board.toMove();
        const Cell cell = (mover == side ? hard : rival)->choose(board, random, budget);
        if (board.wins(cell, mover)) {
            return mover == side ? 1 : -1;
        }
        board.play(cell);
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    Random random(1);
    for (const Pairing& pairing : allPairings()) {
        const std::string size = std::to_string(pairing.rules.size());
        std::string name = size;
        name += "x" + size + "/" + std::to_string(pairing.rules.lineLength()) + " against ";
        name += nameOf(pairing.opponent);
        if (argc > 1 && name.find(argv[1]) == std::string::npos) {
            continue;
        }
        std::array<int, 3> counts = {};
        for (int game = 0; game < pairing.gamesPerSide * (pairing.onlyAsX ? 1 : 2); ++game) {
            const Mark side = game < pairing.gamesPerSide ? Mark::X : Mark::O;
            ++counts[1 - resultOfGame(pairing, side, random)];
        }
        std::printf("%s, %s, %d ms: %d won, %d drawn, %d lost\n", name.c_str(),
                    pairing.onlyAsX ? "as X" : "both sides", pairing.millisecondsPerMove, counts[0],
                    counts[1], counts[2]);
        std::fflush(stdout);
    }
}
