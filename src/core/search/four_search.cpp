#include "core/search/four_search.h"

#include "core/search/threats.h"

#include <cstdlib>

namespace tictactoe::search {
namespace {

// The orders in which many fours can be played would otherwise swamp the main search.
constexpr int mostFoursToTry = 48;

class FourSearch {
public:
    FourSearch(Position& position, Effort& effort) : position_(position), effort_(effort) {}

    // Tries the fours that lead on to something and that build on the previous one, if any.
    ScoredSpot attack(Spot previous) {
        const Mark own = position_.toMove();
        const auto spots = position_.fourSpots(own);
        for (auto spot = spots.rbegin(); spot != spots.rend() && foursLeft_ > 0; ++spot) {
            if (position_.threat(*spot, own) >= Threat::FourPlus && buildsOn(previous, *spot)) {
                if (const int score = tryFour(*spot); score > 0) {
                    return {*spot, score};
                }
            }
        }
        return {};
    }

private:
    [[nodiscard]] bool buildsOn(Spot previous, Spot spot) const {
        if (previous == noSpot) {
            return true;
        }
        const int distance = std::abs(spot - previous);
        for (int direction = 0; direction < directionCount; ++direction) {
            const int step = position_.stepOf(direction);
            if (distance < step * position_.rules().lineLength() && distance % step == 0 &&
                position_.shape(spot, position_.toMove(), direction) >= Shape::OpenTwo) {
                return true;
            }
        }
        return false;
    }

    int tryFour(Spot spot) {
        --foursLeft_;
        const Mark own = position_.toMove();
        effort_.countNode();
        const TrialMove four(position_, spot);
        if (const int score = evidentScore(position_); score != 0) {
            return std::max(-score, 0);
        }
        effort_.countNode();
        const TrialMove block(position_, winningSpot(position_, own));
        if (const int score = evidentScore(position_); score != 0) {
            return std::max(score, 0);
        }
        if (!facesFour(position_)) {
            return attack(spot).score;
        }
        // The block made a four, so the attack goes on only if the answer to that is one too.
        const Spot answer = winningSpot(position_, other(own));
        return position_.threat(answer, own) >= Threat::Four ? tryFour(answer) : 0;
    }

    Position& position_;
    Effort& effort_;
    int foursLeft_ = mostFoursToTry;
};

} // namespace

int winByFours(Position& position, Effort& effort) {
    return FourSearch(position, effort).attack(noSpot).score;
}

ScoredSpot firstOfWinningFours(Position& position, Effort& effort) {
    return FourSearch(position, effort).attack(noSpot);
}

} // namespace tictactoe::search
