#pragma once

#include "core/engine/position/position.h"
#include "core/engine/search/effort.h"

#include <cstdint>
#include <vector>

namespace tictactoe::search {

// A win of the side to move.
struct Win {
    Spot first = noSpot;
    // Its own moves, the one that completes the line included.
    int moves = 0;

    explicit operator bool() const { return moves > 0; }
};

// A brief look for a win by continuous fours. What it finds is true, but it can miss one.
class FourChains {
public:
    explicit FourChains(Position& position);

    [[nodiscard]] Win find(int mostMoves, Effort& effort);

    // For a side to move that faces no four. Says in how many moves the other side would win by
    // fours if this side passed, or 0. It lists every move that might spoil that very win, so all
    // others lose as fast. Forbidden spots are among them.
    [[nodiscard]] int findThreat(int mostMoves, Effort& effort, std::vector<Spot>& defences);

private:
    struct Failure {
        std::uint64_t hash = 0;
        int moves = 0;
    };

    [[nodiscard]] Win attack(int moves, Spot previous);
    [[nodiscard]] Win tryPromisingFours(int moves, Spot previous);
    [[nodiscard]] int tryFour(Spot spot, int moves);
    [[nodiscard]] int tryBlocks(int moves, Spot four);

    void noteWhatSpoilsMove(Spot spot);
    void noteWhatSpoilsFour();
    void noteWhatChangesFoul(Spot spot, Mark defender);

    Position& position_;
    Effort* effort_ = nullptr;
    // Null unless a threat is being looked for.
    std::vector<Spot>* defences_ = nullptr;
    int foursLeft_ = 0;
    std::vector<Failure> failures_;
};

} // namespace tictactoe::search
