#pragma once

#include "core/search/prior.h"
#include "core/search/tuning.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tictactoe::search {

inline constexpr int maxPly = 120;

// What orders the moves of a search: the prior, and the moves that have done well so far.
class MoveOrder {
public:
    MoveOrder(const Position& position, const Prior& prior, const Tuning& tuning);

    void forget();
    void reward(Spot spot, int depth);
    void punish(Spot spot, int depth);

private:
    friend class MovePicker;

    // A move's merit in the upper half and its spot in the lower, so that they sort as numbers.
    using Rated = std::int32_t;

    struct Ply {
        // It only ever grows, since clearing it would cost time.
        std::vector<Rated> moves;
        Spot killer = noSpot;
    };

    void addToHistory(Spot spot, int change);
    // Puts `spots_`, but for one, into the list of the present ply, and returns them.
    [[nodiscard]] std::span<Rated> rateSpots(Spot leftOut);

    const Position& position_;
    const Prior& prior_;
    const Tuning& tuning_;
    std::array<std::vector<std::int16_t>, 2> history_;
    std::array<std::vector<Spot>, 2> counters_;
    std::vector<Ply> plies_;
    std::vector<Spot> spots_;
};

struct PickedMove {
    Spot spot = noSpot;
    // How much worse it looks than the most promising move.
    int gap = 0;
};

// Hands out one position's moves, best first. It lists them only if the hash move is not enough.
class MovePicker {
public:
    // Leaves out the moves that threaten less than `weakest`.
    MovePicker(MoveOrder& order, Spot hashMove, Threat weakest = Threat::None);

    // Gives noSpot at the end.
    [[nodiscard]] PickedMove next();
    // After the end, goes on with the remote moves.
    void widen();

private:
    enum class Stage : std::uint8_t { HashMove, Listing, Picking };

    void list();
    void bringPromisingMovesForward();

    MoveOrder& order_;
    std::span<MoveOrder::Rated> moves_;
    // The first so many moves are better than all the rest.
    std::size_t promisingCount_ = 0;
    Spot hashMove_;
    Threat weakest_;
    Stage stage_;
    int bestMerit_;
};

} // namespace tictactoe::search
