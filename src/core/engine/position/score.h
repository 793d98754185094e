#pragma once

// A score is for the side to move, and falls in one of three bands: an estimate; a likely result,
// for which some poor-looking defences were never tried; or a proved result. Within the last two,
// a faster win scores more.

namespace tictactoe::search {

// An estimate of this many points means odds of e to 1.
inline constexpr int pointsPerLogit = 200;
inline constexpr int maxEstimate = 6000;
inline constexpr int minDecisive = 12000;
inline constexpr int likelyWin = 20000;
inline constexpr int minProved = 28000;
inline constexpr int provedWin = 30000;
inline constexpr int infiniteScore = 31000;

[[nodiscard]] constexpr int winIn(int plies) {
    return provedWin - plies;
}
[[nodiscard]] constexpr int lossIn(int plies) {
    return plies - provedWin;
}
[[nodiscard]] constexpr bool isWin(int score) {
    return score >= minDecisive;
}
[[nodiscard]] constexpr bool isLoss(int score) {
    return score <= -minDecisive;
}
[[nodiscard]] constexpr bool isDecisive(int score) {
    return isWin(score) || isLoss(score);
}
[[nodiscard]] constexpr bool isProvedWin(int score) {
    return score >= minProved;
}
[[nodiscard]] constexpr bool isProvedLoss(int score) {
    return score <= -minProved;
}

[[nodiscard]] constexpr int withoutProof(int score) {
    if (isProvedWin(score)) {
        return score - provedWin + likelyWin;
    }
    return isProvedLoss(score) ? score + provedWin - likelyWin : score;
}

// The score of a position in which only some of the moves were tried.
[[nodiscard]] constexpr int withoutProofOfLoss(int score) {
    return score < 0 ? withoutProof(score) : score;
}

// The same result, reached this many plies later.
[[nodiscard]] constexpr int delayed(int score, int plies) {
    if (!isDecisive(score)) {
        return score;
    }
    return score > 0 ? score - plies : score + plies;
}

} // namespace tictactoe::search
