#include "core/engine/prover/four_chains.h"

#include "core/engine/search/four_search.h"
#include "core/engine/search/threats.h"
#include "core/rules/foul_judge.h"

#include <algorithm>

namespace tictactoe::search {
namespace {

// Longer chains are left to the graph, which remembers more.
constexpr int mostFoursInLook = 16;
constexpr std::size_t chainFailureSlots = 1U << 13U;

} // namespace

FourChains::FourChains(Position& position) : position_(position), failures_(chainFailureSlots) {}

Win FourChains::find(int mostMoves, Effort& effort) {
    effort_ = &effort;
    foursLeft_ = mostFoursInLook;
    return attack(mostMoves, noSpot);
}

int FourChains::findThreat(int mostMoves, Effort& effort, std::vector<Spot>& defences) {
    defences.clear();
    defences_ = &defences;
    position_.pass();
    const int moves = find(mostMoves, effort).moves;
    position_.undo();
    defences_ = nullptr;
    std::ranges::sort(defences);
    defences.erase(std::unique(defences.begin(), defences.end()), defences.end());
    return moves;
}

Win FourChains::attack(int moves, Spot previous) {
    const Mark own = position_.toMove();
    if (position_.count(own, CellKind::Five) > 0) {
        return {winningSpot(position_, own), 1};
    }
    if (moves < 2 || position_.count(own, CellKind::AnyFour) == 0) {
        return {};
    }
    if (facesFour(position_)) {
        for (const Spot block : findBlocksOfFour(position_)) {
            if (const int win =
                    position_.threat(block, own) >= Threat::Four ? tryFour(block, moves) : 0) {
                return {block, win};
            }
        }
        return {};
    }
    Failure& failure = failures_[position_.hash() % chainFailureSlots];
    if (failure.hash == position_.hash() && failure.moves >= moves) {
        return {};
    }
    const Win win = tryPromisingFours(moves, previous);
    if (!win && (foursLeft_ > 0 || previous == noSpot)) {
        failure = {position_.hash(), moves};
    }
    return win;
}

Win FourChains::tryPromisingFours(int moves, Spot previous) {
    const Mark own = position_.toMove();
    const bool seeksFouls = canFoul(position_.rules(), other(own));
    const auto spots = position_.fourSpots(own);
    // Those that may win at once come first, and a four that leads to nothing is not tried.
    const auto roundOf = [&](Spot spot) {
        const Threat threat = position_.threat(spot, own);
        if (threat < Threat::Four) {
            return -1;
        }
        if (threat == Threat::DoubleFour || (seeksFouls && mayForceFoul(position_, spot))) {
            return 0;
        }
        if (moves < 3 || threat < Threat::FourPlus) {
            return -1;
        }
        if (threat == Threat::FourThree) {
            return 1;
        }
        return buildsOn(position_, previous, spot) ? 2 : -1;
    };
    effort_->countSpots(spots.size());
    for (int round = 0; round < 3; ++round) {
        for (std::size_t place = spots.size(); place-- > 0;) {
            const Spot spot = spots[place];
            if (roundOf(spot) != round || (round > 0 && foursLeft_ <= 0)) {
                continue;
            }
            if (const int win = tryFour(spot, moves)) {
                return {spot, win};
            }
        }
    }
    return {};
}

int FourChains::tryFour(Spot spot, int moves) {
    if (position_.isForbidden(spot)) {
        return 0;
    }
    --foursLeft_;
    effort_->countNode();
    position_.play(spot);
    const int win = tryBlocks(moves, spot);
    position_.undo();
    if (win > 0 && defences_ != nullptr) {
        noteWhatSpoilsMove(spot);
    }
    return win;
}

int FourChains::tryBlocks(int moves, Spot four) {
    if (!facesFour(position_) || position_.count(position_.toMove(), CellKind::Five) > 0) {
        return 0;
    }
    int slowest = 1;
    for (const Spot spot : findBlocksOfFour(position_)) {
        effort_->countNode();
        const TrialMove block(position_, spot);
        const Win win = attack(moves - 1, four);
        if (!win) {
            return 0;
        }
        slowest = std::max(slowest, win.moves);
    }
    if (defences_ != nullptr) {
        noteWhatSpoilsFour();
    }
    return slowest + 1;
}

// The defender can take the spot, make it forbidden, or have a four of its own by now.
void FourChains::noteWhatSpoilsMove(Spot spot) {
    const Mark defender = position_.waiting();
    defences_->push_back(spot);
    for (const Spot counter : position_.fourSpots(defender)) {
        if (position_.threat(counter, defender) >= Threat::Four) {
            defences_->push_back(counter);
        }
    }
    if (position_.pattern(spot, position_.toMove()).isSuspect()) {
        noteWhatChangesFoul(spot, defender);
    }
}

// The defender can take a winning spot, make its block legal, or in caro close an end of its line.
void FourChains::noteWhatSpoilsFour() {
    const Mark attacker = position_.waiting();
    for (const Spot five : spotsWithThreat(position_, attacker, Threat::Five)) {
        defences_->push_back(five);
        if (position_.isForbidden(five)) {
            noteWhatChangesFoul(five, position_.toMove());
        }
        for (int direction = 0; enclosingSpoils(position_.rules()) && direction < directionCount;
             ++direction) {
            for (const int step : {-position_.stepOf(direction), position_.stepOf(direction)}) {
                const int end = spotPastRun(position_, five, step, attacker);
                if (position_.shape(five, attacker, direction) == Shape::Five &&
                    position_.at(end) == Content::Free) {
                    defences_->push_back(static_cast<Spot>(end));
                }
            }
        }
    }
}

// Only a cell that the judge looks at can change its ruling.
void FourChains::noteWhatChangesFoul(Spot spot, Mark defender) {
    std::vector<Spot> seen;
    const auto isFoulWith = [&](Spot added) {
        const auto look = [&](Cell cell) {
            const Spot at = position_.spotOf(cell);
            const Content content = at == added ? contentOf(defender) : position_.at(at);
            if (added == noSpot && content == Content::Free && at != spot) {
                seen.push_back(at);
            }
            return forX(content);
        };
        return FoulJudge(look).foulAt(position_.cellOf(spot)).has_value();
    };
    const bool isFoul = isFoulWith(noSpot);
    std::ranges::sort(seen);
    seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
    for (const Spot added : seen) {
        if (isFoulWith(added) != isFoul) {
            defences_->push_back(added);
        }
    }
}

} // namespace tictactoe::search
