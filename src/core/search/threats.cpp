#include "core/search/threats.h"

#include <algorithm>
#include <array>

namespace tictactoe::search {
namespace {

// The spots on which a mark might spoil the other side's double four: the spot itself, and the
// winning cells that it would make.
class Spoilers {
public:
    Spoilers(const Position& position, Spot fork) : spots_{fork} {
        const Mark rival = position.waiting();
        for (int direction = 0; direction < directionCount; ++direction) {
            if (position.shape(fork, rival, direction) < Shape::Four) {
                continue;
            }
            for (const int step : {-position.stepOf(direction), position.stepOf(direction)}) {
                int spot = fork + step;
                while (position.at(spot) == contentOf(rival)) {
                    spot += step;
                }
                if (position.shape(spot, rival, direction) >= Shape::Four) {
                    spots_[count_++] = static_cast<Spot>(spot);
                }
            }
        }
    }

    [[nodiscard]] auto begin() const { return spots_.begin(); }
    [[nodiscard]] auto end() const { return spots_.begin() + count_; }

private:
    std::array<Spot, 1 + 2 * directionCount> spots_;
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

} // namespace

int evidentWinBy(const Position& position, Spot spot) {
    const Threat threat = position.threat(spot, position.toMove());
    if (threat == Threat::Five) {
        return winIn(position.ply() + 1);
    }
    if (threat == Threat::DoubleFour && !facesFour(position)) {
        return winIn(position.ply() + 3);
    }
    const bool isFork = threat == Threat::FourThree || threat == Threat::DoubleThree;
    const bool isUnopposed =
        !facesFour(position) && position.count(position.waiting(), CellKind::AnyFour) == 0;
    return isFork && isUnopposed ? winIn(position.ply() + 5) : 0;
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
    for (int spot = 0; spot < position.spotCount(); ++spot) {
        if (position.isLive(spot) && !position.isActive(spot)) {
            moves.push_back(static_cast<Spot>(spot));
        }
    }
}

} // namespace tictactoe::search
