#include "core/engine/search/four_search.h"

#include "core/engine/search/threats.h"

#include <algorithm>
#include <cstdlib>

namespace tictactoe::search {
namespace {

// The orders in which many fours can be played would otherwise swamp the main search.
constexpr int mostFoursToTry = 48;

class FourSearch {
public:
    FourSearch(Position& position, Effort& effort)
        : position_(position), effort_(effort),
          seeksFouls_(canFoul(position.rules(), position.waiting())) {}

    // Tries the fours that lead on to something and that build on the previous one, if any.
    ScoredSpot attack(Spot previous) {
        const Mark own = position_.toMove();
        const auto spots = position_.fourSpots(own);
        for (auto spot = spots.rbegin(); spot != spots.rend() && foursLeft_ > 0; ++spot) {
            if ((position_.threat(*spot, own) >= Threat::FourPlus &&
                 buildsOn(position_, previous, *spot)) ||
                (seeksFouls_ && mayForceFoul(position_, *spot))) {
                if (const int score = tryFour(*spot); score > 0) {
                    return {*spot, score};
                }
            }
        }
        return {};
    }

private:
    int tryFour(Spot spot) {
        if (position_.isForbidden(spot)) {
            return 0;
        }
        --foursLeft_;
        effort_.countNode();
        const TrialMove four(position_, spot);
        if (const int score = evidentScore(position_); score != 0) {
            return std::max(-score, 0);
        }
        const FourBlocks blocks = blocksOfFour(position_);
        const int score = tryBlock(blocks.spots[0], spot);
        return score > 0 && blocks.count > 1 ? std::min(score, tryBlock(blocks.spots[1], spot))
                                             : score;
    }

    int tryBlock(Spot spot, Spot four) {
        effort_.countNode();
        const TrialMove block(position_, spot);
        if (const int score = evidentScore(position_); score != 0) {
            return std::max(score, 0);
        }
        if (!facesFour(position_)) {
            return attack(four).score;
        }
        // The block made a four, so the attack goes on only if the answer to that is one too.
        for (const Spot answer : blocksOfFour(position_)) {
            if (position_.threat(answer, position_.toMove()) >= Threat::Four) {
                return tryFour(answer);
            }
        }
        return 0;
    }

    Position& position_;
    Effort& effort_;
    bool seeksFouls_;
    int foursLeft_ = mostFoursToTry;
};

} // namespace

bool buildsOn(const Position& position, Spot previous, Spot spot) {
    if (previous == noSpot) {
        return true;
    }
    const int distance = std::abs(spot - previous);
    for (int direction = 0; direction < directionCount; ++direction) {
        const int step = position.stepOf(direction);
        if (distance < step * position.rules().lineLength() && distance % step == 0 &&
            position.shape(spot, position.toMove(), direction) >= Shape::OpenTwo) {
            return true;
        }
    }
    return false;
}

bool mayForceFoul(const Position& position, Spot spot) {
    for (int direction = 0; direction < directionCount; ++direction) {
        if (position.shape(spot, Mark::O, direction) != Shape::Four) {
            continue;
        }
        for (const int step : {-position.stepOf(direction), position.stepOf(direction)}) {
            const int gap = spotPastRun(position, spot, step, Mark::O);
            if (position.pattern(gap, Mark::X).isSuspect()) {
                return true;
            }
        }
    }
    return false;
}

int winByFours(Position& position, Effort& effort) {
    return FourSearch(position, effort).attack(noSpot).score;
}

ScoredSpot firstOfWinningFours(Position& position, Effort& effort) {
    return FourSearch(position, effort).attack(noSpot);
}

} // namespace tictactoe::search
