#pragma once

#include "core/search/position.h"
#include "core/search/weights.h"

#include <array>
#include <cstdint>
#include <vector>

namespace tictactoe::search {

// How likely a move is to be the best one, from its looks alone.
class Prior {
public:
    Prior(const Position& position, const Weights& weights);

    // `defending` says that the side to move faces an open three.
    [[nodiscard]] int of(Spot spot, bool defending) const {
        const Tables& tables = tables_[static_cast<int>(defending)];
        const Pattern own = position_.pattern(spot, position_.toMove());
        const Pattern rival = position_.pattern(spot, position_.waiting());
        return tables.own[own.number()] + tables.rival[rival.number()] +
               tables.weights[priorOfThreats(own.threat(), rival.threat())] +
               tables.weights[priorNearLastMove + nearness(spot, position_.lastMove())] +
               tables.weights[priorNearOwnMove + nearness(spot, position_.moveBeforeLast())];
    }

    // The part that comes from the mover's own lines.
    [[nodiscard]] int ofAttack(Spot spot) const {
        return tables_[0].own[position_.pattern(spot, position_.toMove()).number()];
    }

    [[nodiscard]] int nearness(Spot spot, Spot from) const {
        return nearnessByOffset_[position_.spotCount() + spot - from];
    }

private:
    struct Tables {
        PriorWeights weights = {};
        std::array<std::int16_t, Pattern::count> own = {};
        std::array<std::int16_t, Pattern::count> rival = {};
    };

    const Position& position_;
    std::vector<Tables> tables_;
    std::vector<std::uint8_t> nearnessByOffset_;
};

} // namespace tictactoe::search
