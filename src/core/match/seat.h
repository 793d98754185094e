#pragma once

#include "tictactoe/player.h"

#include <array>
#include <cstdint>
#include <string>

namespace tictactoe {

// Who plays one of the marks.
struct Seat {
    // A script is a lesson's or a puzzle's other side.
    enum class Kind : std::uint8_t { Person, BuiltIn, Outside, Script };

    Kind kind = Kind::Person;
    // A person's, if given, or an outside engine's. Never a path: a record must not start a
    // program.
    std::string name = {};
    Opponent opponent = Opponent::Human;
    // 0 where the opponent has no levels.
    int strength = 0;

    [[nodiscard]] static Seat builtIn(Opponent opponent, int strength = 0) {
        return {.kind = Kind::BuiltIn, .opponent = opponent, .strength = strength};
    }
    [[nodiscard]] static Seat outside(std::string name) { return {Kind::Outside, std::move(name)}; }

    [[nodiscard]] bool isPerson() const { return kind == Kind::Person; }

    friend bool operator==(const Seat&, const Seat&) = default;
};

// Indexed by Mark.
using Seats = std::array<Seat, 2>;

[[nodiscard]] constexpr std::size_t seatIndex(Mark mark) {
    return static_cast<std::size_t>(mark);
}

} // namespace tictactoe
