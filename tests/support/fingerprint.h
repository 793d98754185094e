#pragma once

#include "core/engine/search/engine.h"
#include "core/engine/search/setup.h"
#include "support/boards.h"

#include <array>

namespace tictactoe {

// From self-play on 15×15, in pos notation.
inline constexpr std::array fingerprintPositions = {
    "l7j9k8k7i11j10j11h11i9",
    "i5j4i4i6g5k5h5j5",
    "g7g6j6i6h5i5k9j8i8i11h10j11h6k10",
    "g7h10h6f8g6g5h7f6f5",
    "k7j10l10k11i11h9i9j8j9i8g10k8",
    "h7h5e6e5g4g6f7g8g5i7f8f6",
    "h4h6f5e5g7f7e8e6g8g6f6h8h9",
    "g7h8i6g10h7f9i9e8d7",
    "j7f6g7i7e8h5e6e7g5",
    "g7f6i9g9g5f8f5h5h10j8h9h8i8i7j6g6f7k9",
    "f9j8h8g7i6h9j9e8i8g6i7i9g8h7k7k5f10g9h5i5e7",
    "f12d10d9f8f10e9g7f11e8g6f5",
};

// The nodes that it takes to search them all to a fixed depth. A change that is not meant to alter
// the engine's play must leave this count alone.
inline std::uint64_t fingerprint(Rules rules, const search::Setup& setup, int depth = 12) {
    std::uint64_t nodes = 0;
    for (const char* moves : fingerprintPositions) {
        Random random(1);
        const SearchLimits limits{.nodes = 2'000'000, .depth = depth};
        nodes += Engine(setup).search(centredPosition(moves, rules), random, {}, limits).nodes;
    }
    return nodes;
}

} // namespace tictactoe
