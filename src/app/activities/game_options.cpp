#include "app/activities/game_options.h"

#include "app/speech/names.h"
#include "core/players/levels.h"

namespace tictactoe {
namespace {

// The items of the Difficulty box: each built-in opponent once, and then the added engines.
std::vector<Seat> difficulties(const StoredData& stored) {
    return computersOn(Rules(), stored);
}

} // namespace

Option GameOptions::mode(Mode current) {
    return {Box::Mode,
            tr("Mode"),
            {tr("Against the computer"), Names::opponent(Opponent::Human), tr("Watch")},
            static_cast<int>(current)};
}

std::vector<Option> GameOptions::of(const Context& context) {
    const Choices& choices = context.choices;
    Option difficulty{Box::Difficulty,
                      tr("Difficulty"),
                      {},
                      0,
                      !choices.twoPlayers,
                      difficulties(context.store.data())};
    for (const Seat& seat : difficulty.faces) {
        const bool isBuiltIn = seat.kind == Seat::Kind::BuiltIn;
        if (isBuiltIn ? seat.opponent == choices.difficulty : seat.name == choices.engine) {
            difficulty.current = static_cast<int>(difficulty.items.size());
        }
        difficulty.items << (isBuiltIn ? Names::difficulty(seat.opponent, choices)
                                       : oneLine(seat.name, 24));
    }
    std::vector options = {mode(choices.twoPlayers ? Mode::TwoPeople : Mode::Computer), difficulty};
    if (!choices.twoPlayers && choices.computer().strength != 0) {
        QStringList names;
        for (const Level& level : levels) {
            names << Names::level(level.strength);
        }
        options.push_back({Box::Strength, tr("Strength"), names, rankOfStrength(choices.strength)});
    }
    options.push_back({Box::Side, tr("Play as"),
                       choices.terms().opening != nullptr
                           ? QStringList{tr("First player"), tr("Second player")}
                           : QStringList{tr("X (first)"), tr("O (second)")},
                       static_cast<int>(choices.side), !choices.twoPlayers});
    return options;
}

Action GameOptions::meaningOf(action::Select select, const Context& context) {
    Choices choices = context.choices;
    if (select.box == Box::Mode && static_cast<Mode>(select.index) == Mode::Watch) {
        return action::Watch{context.watchPlan, choices};
    }
    if (select.box == Box::Mode) {
        choices.twoPlayers = static_cast<Mode>(select.index) == Mode::TwoPeople;
    } else if (select.box == Box::Strength) {
        choices.strength = levels.at(select.index).strength;
    } else if (select.box == Box::Side) {
        choices.side = static_cast<Mark>(select.index);
    } else if (select.box == Box::Difficulty) {
        const Seat seat = difficulties(context.store.data()).at(select.index);
        choices.engine = seat.name;
        choices.difficulty = seat.name.empty() ? seat.opponent : choices.difficulty;
    } else {
        return select;
    }
    return action::StartGame{choices};
}

std::vector<Seat> computersOn(Rules rules, const StoredData& stored) {
    std::vector<Seat> seats;
    for (const Opponent opponent : allOpponents) {
        if (opponent == Opponent::Hard && !hardIsExact(rules)) {
            for (const Level& level : levels) {
                seats.push_back(Seat::builtIn(opponent, level.strength));
            }
        } else if (opponent != Opponent::Human) {
            seats.push_back(Seat::builtIn(opponent));
        }
    }
    for (const auto& [name, path] : stored.engines) {
        seats.push_back(Seat::outside(name.toStdString()));
    }
    return seats;
}

} // namespace tictactoe
