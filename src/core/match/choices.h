#pragma once

#include "core/match/match.h"

#include <optional>
#include <string>

namespace tictactoe {

// What game the player wants. The difficulty is remembered while two people play.
struct Choices {
    Rules rules = {};
    bool twoPlayers = false;
    Opponent difficulty = Opponent::Medium;
    Mark side = Mark::X;
    int strength = 3;
    // The name of an added engine, which then plays in place of the difficulty.
    std::string engine = {};
    // Where the board allows it. `side` X then means that the person places the first marks.
    bool swap2 = false;
    ClockSetting clock = {};

    // The computer opponent that is selected, whatever the mode.
    [[nodiscard]] Rival rival() const { return Rival::make(rules, difficulty, strength); }
    [[nodiscard]] Matchup matchup() const {
        return twoPlayers ? Matchup{{rules}} : Matchup{rival(), side};
    }
    // The computer player that is selected.
    [[nodiscard]] Seat computer() const {
        return engine.empty() ? Seat::builtIn(difficulty, rival().strength) : Seat::outside(engine);
    }
    [[nodiscard]] MatchTerms terms() const {
        Seats seats;
        if (!twoPlayers) {
            seats[seatIndex(other(side))] = computer();
        }
        return {rules, seats, clock, swap2};
    }
    // These choices, changed as far as needed to have led to the player's own match.
    [[nodiscard]] Choices fitting(const Match& match) const {
        Choices choices = *this;
        choices.rules = match.rules();
        choices.clock = match.clock();
        const std::optional<Mark> mark = match.personsMark();
        choices.twoPlayers = !mark;
        if (mark) {
            const Seat& seat = match.seat(other(*mark));
            choices.side = match.isSwapped() ? other(*mark) : *mark;
            choices.engine = seat.name;
            choices.difficulty = seat.kind == Seat::Kind::BuiltIn ? seat.opponent : difficulty;
            choices.strength = seat.strength == 0 ? strength : seat.strength;
        }
        return choices;
    }

    friend bool operator==(const Choices&, const Choices&) = default;
};

// The choices made on the command line.
struct RequestedChoices {
    std::optional<Rules> rules = {};
    std::optional<Opponent> opponent = {};
    std::optional<Mark> side = {};
    std::optional<int> strength = {};
    std::optional<Rule> rule = {};

    [[nodiscard]] Choices over(Choices choices) const {
        choices.rules = rules.value_or(choices.rules);
        if (rule) {
            // A board whose line does not suit the rule gives way to the clubs' own.
            choices.rules = Rules::make(choices.rules.size(), choices.rules.lineLength(), *rule)
                                .value_or(Rules::make(15, 5, *rule).value());
        }
        choices.side = side.value_or(choices.side);
        choices.strength = strength.value_or(choices.strength);
        if (opponent) {
            choices.engine.clear();
            choices.twoPlayers = opponent == Opponent::Human;
            choices.difficulty = choices.twoPlayers ? choices.difficulty : *opponent;
        }
        return choices;
    }
};

} // namespace tictactoe
