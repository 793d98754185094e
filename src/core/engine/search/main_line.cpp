#include "core/engine/search/main_line.h"

#include "core/engine/search/four_search.h"
#include "core/engine/search/move_picker.h"
#include "core/engine/search/threats.h"

#include <cstdlib>

namespace tictactoe::search {
namespace {

// The last few moves of a proof are never stored, so they are worked out again here.
class LineFinder {
public:
    LineFinder(Position& position, const HashTable& table) : position_(position), table_(table) {}

    [[nodiscard]] Spot nextMove(bool isWinning, bool isLosing) {
        if (const Spot spot = isWinning ? fastestWin().spot : noSpot; spot != noSpot) {
            return spot;
        }
        if (const Spot five = winningSpot(position_, position_.toMove()); five != noSpot) {
            return five;
        }
        if (facesFour(position_)) {
            const FourBlocks blocks = findBlocksOfFour(position_);
            if (blocks.count > 1 && isLosing) {
                return slowestLoss({blocks.begin(), blocks.end()});
            }
            return blocks.count > 0 ? blocks.spots[0] : winningSpot(position_, position_.waiting());
        }
        if (!isLosing || !facesOpenThree(position_)) {
            return table_.find(position_).move;
        }
        std::vector<Spot> defences;
        listMoves(position_, defences);
        std::erase_if(defences, [&](Spot spot) { return position_.isForbidden(spot); });
        return slowestLoss(defences.empty()
                               ? spotsWithThreat(position_, position_.waiting(), Threat::DoubleFour)
                               : defences);
    }

private:
    [[nodiscard]] ScoredSpot fastestWin() {
        ScoredSpot best;
        const auto offer = [&](ScoredSpot move) { best = move.score > best.score ? move : best; };
        if (evidentScore(position_) > 0) {
            for (const Spot spot : position_.activeSpots()) {
                offer({spot, evidentWinBy(position_, spot)});
            }
        } else if (!facesFour(position_)) {
            if (const HashTable::Entry known = table_.find(position_); known.isAtLeast(minProved)) {
                offer({known.move, known.score});
            }
            Effort uncounted({}, 0);
            offer(firstOfWinningFours(position_, uncounted));
        }
        return best;
    }

    // Of the defences whose refutation is known.
    [[nodiscard]] Spot slowestLoss(const std::vector<Spot>& defences) {
        ScoredSpot slowest{defences.front(), infiniteScore};
        for (const Spot spot : defences) {
            const TrialMove move(position_, spot);
            if (const int score = fastestWin().score; score > 0 && score < slowest.score) {
                slowest = {spot, score};
            }
        }
        return slowest.spot;
    }

    Position& position_;
    const HashTable& table_;
};

} // namespace

std::vector<Cell> mainLine(Position& position, const HashTable& table, Spot first, int score) {
    const Mark own = position.toMove();
    const int longest = std::abs(score) >= minProved ? provedWin - std::abs(score) : maxPly;
    LineFinder finder(position, table);
    std::vector<Cell> line;
    for (Spot spot = first; position.at(spot) == Content::Free && !position.isForbidden(spot);) {
        line.push_back(position.cellOf(spot));
        if (position.threat(spot, position.toMove()) == Threat::Five ||
            static_cast<int>(line.size()) >= longest) {
            break;
        }
        position.play(spot);
        const int scoreOfMover = position.toMove() == own ? score : -score;
        spot = finder.nextMove(isWin(scoreOfMover), isLoss(scoreOfMover));
    }
    while (position.ply() > 0) {
        position.undo();
    }
    return line;
}

} // namespace tictactoe::search
