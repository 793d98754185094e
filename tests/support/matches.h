#pragma once

#include "core/match/match.h"
#include "support/boards.h"

#include <gmock/gmock.h>

namespace tictactoe {

inline Seats personAgainst(const Seat& rival, Mark side = Mark::X) {
    Seats seats;
    seats[seatIndex(other(side))] = rival;
    return seats;
}

inline Match againstMedium(Mark side = Mark::X) {
    return Match("m1", {.seats = personAgainst(Seat::builtIn(Opponent::Medium), side)});
}

// Plays 3×3 cells by their digits, for both sides.
inline void playDigits(Match& match, const std::string& digits) {
    for (const char digit : digits) {
        match.move(Rules().cellAt(digit - '1'));
    }
}

inline std::string digitsOf(const Board& board) {
    std::string digits;
    for (const Cell cell : board.moves()) {
        digits += static_cast<char>('1' + Rules().indexOf(cell));
    }
    return digits;
}

} // namespace tictactoe
