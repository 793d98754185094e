#pragma once

#include "app/activities/activity.h"

namespace tictactoe {

// The combo boxes that choose the next game.
class GameOptions {
    Q_DECLARE_TR_FUNCTIONS(GameOptions)

public:
    // The items of the Mode box.
    enum class Mode : std::uint8_t { Computer, TwoPeople, Watch };

    [[nodiscard]] static Option mode(Mode current);
    [[nodiscard]] static std::vector<Option> of(const Context& context);
    [[nodiscard]] static Action meaningOf(action::Select select, const Context& context);
};

// Every computer player that can be chosen on this board.
[[nodiscard]] std::vector<Seat> computersOn(Rules rules, const StoredData& stored);

} // namespace tictactoe
