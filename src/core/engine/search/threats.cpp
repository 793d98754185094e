#include "core/engine/search/threats.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace tictactoe::search {
namespace {

// The spots on which a mark might spoil the other side's double four: the spot itself, the winning
// cells that it would make, and in caro the cells at the ends of those lines.
class Spoilers {
public:
    Spoilers(const Position& position, Spot fork) : spots_{fork} {
        const Mark rival = position.waiting();
        const bool encloses = enclosingSpoils(position.rules());
        for (int direction = 0; direction < directionCount; ++direction) {
            if (position.shape(fork, rival, direction) < Shape::Four) {
                continue;
            }
            for (const int step : {-position.stepOf(direction), position.stepOf(direction)}) {
                const int gap = spotPastRun(position, fork, step, rival);
                if (position.at(gap) != Content::Free) {
                    continue;
                }
                if (encloses || canFoul(position.rules(), rival) ||
                    position.shape(gap, rival, direction) >= Shape::Four) {
                    spots_[count_++] = static_cast<Spot>(gap);
                }
                if (const int end = encloses ? spotPastRun(position, gap, step, rival) : noSpot;
                    position.at(end) == Content::Free) {
                    spots_[count_++] = static_cast<Spot>(end);
                }
            }
        }
    }

    [[nodiscard]] auto begin() const { return spots_.begin(); }
    [[nodiscard]] auto end() const { return spots_.begin() + count_; }

private:
    std::array<Spot, 1 + 4 * directionCount> spots_;
    int count_ = 1;
};

void listBlocks(const Position& position, std::vector<Spot>& moves) {
    bool first = true;
    for (const Spot fork : position.fourSpots(position.waiting())) {
        if (position.threat(fork, position.waiting()) != Threat::DoubleFour) {
            continue;
        }
        const Spoilers spoilers(position, fork);
        if (first) {
            moves.assign(spoilers.begin(), spoilers.end());
            first = false;
        } else {
            std::erase_if(moves, [&](Spot spot) {
                return std::find(spoilers.begin(), spoilers.end(), spot) == spoilers.end();
            });
        }
    }
}

void listDefences(const Position& position, std::vector<Spot>& moves) {
    const auto makesFour = [&](Spot spot) {
        return position.threat(spot, position.toMove()) >= Threat::Four;
    };
    listBlocks(position, moves);
    std::erase_if(moves, makesFour);
    for (const Spot spot : position.fourSpots(position.toMove())) {
        if (makesFour(spot)) {
            moves.push_back(spot);
        }
    }
}

// The free spot that would enclose the other side's line through a winning spot, or noSpot.
Spot enclosingSpot(const Position& position, Spot five, int direction) {
    const int step = position.stepOf(direction);
    const int before = spotPastRun(position, five, -step, position.waiting());
    const int after = spotPastRun(position, five, step, position.waiting());
    if (runWins(position.rules(), position.waiting(), (after - before) / step - 1, true)) {
        return noSpot;
    }
    for (const auto& [closed, open] : {std::pair{before, after}, {after, before}}) {
        if (position.at(closed) == contentOf(position.toMove()) &&
            position.at(open) == Content::Free) {
            return static_cast<Spot>(open);
        }
    }
    return noSpot;
}

FourBlocks caroBlocksOfFour(const Position& position) {
    const Mark rival = position.waiting();
    std::optional<std::array<Spot, 2>> common;
    for (const Spot five : position.fourSpots(rival)) {
        for (int direction = 0; direction < directionCount; ++direction) {
            if (position.shape(five, rival, direction) != Shape::Five) {
                continue;
            }
            const std::array stops = {five, enclosingSpot(position, five, direction)};
            common = common.value_or(stops);
            std::replace_if(
                common->begin(), common->end(),
                [&](Spot spot) { return spot != stops[0] && spot != stops[1]; }, noSpot);
        }
    }
    FourBlocks blocks;
    for (const Spot spot : common.value_or(blocks.spots)) {
        if (spot != noSpot) {
            blocks.spots[blocks.count++] = spot;
        }
    }
    return blocks;
}

} // namespace

FourBlocks findBlocksOfFour(const Position& position) {
    if (enclosingSpoils(position.rules())) {
        return caroBlocksOfFour(position);
    }
    if (position.count(position.waiting(), CellKind::Five) > 1) {
        return {};
    }
    const Spot spot = winningSpot(position, position.waiting());
    return position.isForbidden(spot) ? FourBlocks{} : FourBlocks{{spot}, 1};
}

int evidentWinBy(const Position& position, Spot spot) {
    const Threat threat = position.threat(spot, position.toMove());
    if (threat == Threat::Five) {
        return winIn(position.ply() + 1);
    }
    if (threat == Threat::DoubleFour && !facesFour(position)) {
        return winIn(position.ply() + 3);
    }
    const bool isFork = threat == Threat::FourThree || threat == Threat::DoubleThree;
    return isFork && !facesFour(position) && forkWouldWin(position) ? winIn(position.ply() + 5) : 0;
}

Spot winningSpot(const Position& position, Mark mark) {
    const auto spots = position.fourSpots(mark);
    const auto found = std::find_if(spots.rbegin(), spots.rend(), [&](Spot spot) {
        return position.threat(spot, mark) == Threat::Five;
    });
    return found == spots.rend() ? noSpot : *found;
}

std::vector<Spot> spotsWithThreat(const Position& position, Mark mark, Threat threat) {
    std::vector<Spot> spots;
    for (const Spot spot : position.fourSpots(mark)) {
        if (position.threat(spot, mark) == threat) {
            spots.push_back(spot);
        }
    }
    return spots;
}

void listMoves(const Position& position, std::vector<Spot>& moves) {
    if (facesOpenThree(position)) {
        listDefences(position, moves);
        return;
    }
    moves.resize(position.activeSpots().size());
    std::size_t count = 0;
    for (const Spot spot : position.activeSpots()) {
        moves[count] = spot;
        count += static_cast<std::size_t>(position.isActive(spot));
    }
    moves.resize(count);
}

void addRemoteMoves(const Position& position, std::vector<Spot>& moves) {
    const bool skipsDead = position.rules().rule() == Rule::Freestyle;
    for (int spot = 0; spot < position.spotCount(); ++spot) {
        const bool counts = skipsDead ? position.isLive(spot) : position.at(spot) == Content::Free;
        if (counts && !(position.isActive(spot) && position.isListed(spot))) {
            moves.push_back(static_cast<Spot>(spot));
        }
    }
}

} // namespace tictactoe::search
