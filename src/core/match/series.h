#pragma once

#include "core/match/seat.h"
#include "tictactoe/game.h"

namespace tictactoe {

// The games of two people who have given their names. They take X in turns.
struct Series {
    // Both empty, or both given and different.
    std::array<std::string, 2> names = {};
    std::array<std::int64_t, 2> wins = {};
    std::int64_t draws = 0;

    [[nodiscard]] bool isOn() const { return !names[0].empty() && !names[1].empty(); }
    [[nodiscard]] Seats nextSeats() const {
        const auto starter = static_cast<std::size_t>((wins[0] + wins[1] + draws) % 2);
        return isOn() ? Seats{Seat{.name = names.at(starter)}, Seat{.name = names.at(1 - starter)}}
                      : Seats{};
    }
    // A game between any others changes nothing.
    void record(const Seats& seats, Outcome outcome) {
        const Seats own = nextSeats();
        if (!isOn() || (seats != own && seats != Seats{own[1], own[0]})) {
            return;
        }
        const Seat& winner = seats.at(outcome == Outcome::XWins ? 0 : 1);
        ++(outcome == Outcome::Draw ? draws : wins.at(winner.name == names[0] ? 0 : 1));
    }

    friend bool operator==(const Series&, const Series&) = default;
};

} // namespace tictactoe
