#pragma once

#include "core/engine/position/weights.h"
#include "core/engine/search/threats.h"

#include <array>
#include <cstdint>
#include <vector>

namespace tictactoe::search {

// How likely a move is to be the best one, from its looks alone.
class Prior {
    struct Tables {
        PriorWeights weights = {};
        std::array<std::int16_t, Pattern::count> own = {};
        std::array<std::int16_t, Pattern::count> rival = {};
        // By a spot's offset from the last move, and from the one before.
        std::array<std::vector<std::int16_t>, 2> nearness = {};
    };

public:
    // The priors in one position, with all that its moves share looked up once.
    class View {
    public:
        View(const Position& position, const Tables& tables)
            : sites_(position.sites().data()), tables_(tables), side_(sideOf(position.toMove())),
              nearLastMove_(&tables.nearness[0][position.spotCount() - position.lastMove()]),
              nearOwnMove_(&tables.nearness[1][position.spotCount() - position.moveBeforeLast()]) {}

        [[nodiscard]] int of(Spot spot) const {
            const Pattern own = sites_[spot].patterns[side_];
            const Pattern rival = sites_[spot].patterns[1 - side_];
            return tables_.own[own.number()] + tables_.rival[rival.number()] +
                   tables_.weights[priorOfThreats(own.threat(), rival.threat())] +
                   nearLastMove_[spot] + nearOwnMove_[spot];
        }

    private:
        const Position::Site* sites_;
        const Tables& tables_;
        int side_;
        const std::int16_t* nearLastMove_;
        const std::int16_t* nearOwnMove_;
    };

    Prior(const Position& position, const Weights& weights);

    // Valid until the next move.
    [[nodiscard]] View view() const {
        return {position_, tables_[static_cast<int>(facesOpenThree(position_))]};
    }

private:
    const Position& position_;
    std::vector<Tables> tables_;
};

} // namespace tictactoe::search
