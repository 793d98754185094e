#include "core/engine/search/threat_search.h"

#include "core/engine/search/threats.h"

#include <algorithm>
#include <vector>

namespace tictactoe::search {
namespace {

// A three has several answers and a four only one, so a three uses up more of the allowance.
constexpr int allowanceForFour = 1;
constexpr int allowanceForThree = 3;
constexpr int allowanceStep = 2;
constexpr int largestAllowance = 40;
constexpr std::size_t failureSlots = 1U << 14U;

// Its scores are the attacker's proved wins, and 0 when none was found.
class ThreatSearch {
public:
    ThreatSearch(SearchState& state, Effort& effort)
        : position_(state.position), order_(state.order), table_(state.table), effort_(effort) {}

    void run() {
        for (int allowance = allowanceStep; allowance <= largestAllowance;
             allowance += allowanceStep) {
            if (attack(allowance) > 0 || effort_.isSpent()) {
                return;
            }
        }
    }

private:
    struct Failure {
        std::uint64_t hash = 0;
        int allowance = 0;
    };

    int attackWith(Spot spot, int allowance) {
        effort_.countNode();
        const TrialMove move(position_, spot);
        return defend(allowance);
    }

    int defendWith(Spot spot, int allowance) {
        effort_.countNode();
        const TrialMove move(position_, spot);
        return attack(allowance);
    }

    int attack(int allowance) {
        if (const int score = evidentScore(position_); score != 0) {
            return std::max(score, 0);
        }
        if (position_.ply() >= maxPly - 1 || effort_.isSpent()) {
            return 0;
        }
        if (facesFour(position_)) {
            int win = 0;
            for (const Spot block : blocksOfFour(position_)) {
                win = win > 0 ? win : attackWith(block, allowance);
            }
            return win;
        }
        if (const HashTable::Entry known = table_.find(position_); known.proof() > 0) {
            return std::max<int>(known.score, 0);
        }
        Failure& failure = failures_[position_.hash() % failureSlots];
        if (allowance <= 0 ||
            (failure.hash == position_.hash() && failure.allowance >= allowance)) {
            return 0;
        }
        const int score = tryThreats(allowance);
        if (score == 0) {
            failure = {position_.hash(), allowance};
        }
        return score;
    }

    int tryThreats(int allowance) {
        MovePicker picker = MovePicker::byPatterns(order_, Threat::OpenThree);
        for (Spot spot = picker.next().spot; spot != noSpot; spot = picker.next().spot) {
            const bool isFour = position_.threat(spot, position_.toMove()) >= Threat::Four;
            const int left = allowance - (isFour ? allowanceForFour : allowanceForThree);
            const bool isTried = left >= 0 && !position_.isForbidden(spot);
            if (const int score = isTried ? attackWith(spot, left) : 0; score > 0) {
                table_.store(position_, spot, score, allowance * onePly, Bound::Lower);
                return score;
            }
        }
        return 0;
    }

    int defend(int allowance) {
        if (const int score = evidentScore(position_); score != 0) {
            return std::max(-score, 0);
        }
        if (facesFour(position_)) {
            int slowest = infiniteScore;
            for (const Spot block : blocksOfFour(position_)) {
                slowest = slowest > 0 ? std::min(slowest, defendWith(block, allowance)) : 0;
            }
            return slowest;
        }
        if (!facesOpenThree(position_) || hasOnlyFouls(position_)) {
            return 0;
        }
        int slowest = position_.vouchedFor(winIn(position_.ply() + 4));
        MovePicker picker = MovePicker::byPatterns(order_, Threat::None);
        for (Spot spot = picker.next().spot; spot != noSpot && slowest > 0;
             spot = picker.next().spot) {
            if (!position_.isForbidden(spot)) {
                slowest = std::min(slowest, defendWith(spot, allowance));
            }
        }
        return slowest;
    }

    Position& position_;
    MoveOrder& order_;
    HashTable& table_;
    Effort& effort_;
    std::vector<Failure> failures_ = std::vector<Failure>(failureSlots);
};

} // namespace

void searchThreats(SearchState& state, Effort& effort) {
    ThreatSearch(state, effort).run();
}

} // namespace tictactoe::search
