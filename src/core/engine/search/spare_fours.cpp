#include "core/engine/search/spare_fours.h"

#include "core/engine/search/threats.h"

#include <algorithm>
#include <optional>

namespace tictactoe::search {
namespace {

class SpareFourJudge {
public:
    explicit SpareFourJudge(const Position& position)
        : position_(position), length_(position.rules().lineLength()) {}

    // The cell that blocks the four on this spot, if both stand apart.
    [[nodiscard]] std::optional<Spot> blockIfSpare(Spot four, Mark owner) const {
        const std::vector<Spot> others = foursOnLinesOf(four);
        if (others.size() != 1 || foursOnLinesOf(others[0]).size() != 1) {
            return std::nullopt;
        }
        const bool isSpare = isIdle(four, others[0], owner) && isIdle(others[0], four, owner);
        return isSpare ? std::optional(others[0]) : std::nullopt;
    }

private:
    [[nodiscard]] std::vector<Spot> foursOnLinesOf(Spot middle) const {
        std::vector<Spot> spots = position_.spotsInLineWith(middle);
        std::erase_if(spots, [&](Spot spot) {
            return spot == middle || std::max(position_.threat(spot, Mark::X),
                                              position_.threat(spot, Mark::O)) < Threat::Four;
        });
        return spots;
    }

    [[nodiscard]] bool isIdle(Spot spot, Spot partner, Mark owner) const {
        if (position_.threat(spot, owner) != Threat::Four || marksAround(spot) > length_) {
            return false;
        }
        for (int direction = 0; direction < directionCount; ++direction) {
            for (int back = 0; back < length_; ++back) {
                if (matters(spot, direction, back, partner, owner)) {
                    return false;
                }
            }
        }
        return true;
    }

    // Whether the window that starts so far back from the spot has two marks too many for a mark
    // there to be harmless: the owner's could lead to a new four, or spoil the other side's fork.
    [[nodiscard]] bool matters(Spot spot, int direction, int back, Spot partner, Mark owner) const {
        std::array<int, 2> marks = {};
        bool holdsPartner = false;
        for (const auto& [sign, cells] : {std::pair{-1, back}, {1, length_ - 1 - back}}) {
            for (int distance = 1; distance <= cells; ++distance) {
                const int cell = spot + sign * distance * position_.stepOf(direction);
                if (position_.at(cell) == Content::Wall) {
                    return false;
                }
                marks[0] += static_cast<int>(position_.at(cell) == contentOf(owner));
                marks[1] += static_cast<int>(position_.at(cell) == contentOf(other(owner)));
                holdsPartner = holdsPartner || cell == partner;
            }
        }
        const int mostMarks = length_ - 4;
        return (marks[1] == 0 && !holdsPartner && marks[0] > mostMarks) ||
               (marks[0] == 0 && marks[1] > mostMarks);
    }

    // Near other marks the fight would soon reach its lines, and no win there could be proved.
    [[nodiscard]] int marksAround(Spot spot) const {
        const Cell middle = position_.cellOf(spot);
        int marks = 0;
        for (int row = middle.row - length_ + 1; row < middle.row + length_; ++row) {
            for (int column = middle.column - length_ + 1; column < middle.column + length_;
                 ++column) {
                marks += static_cast<int>(position_.rules().contains({row, column}) &&
                                          position_.at(position_.spotOf({row, column})) !=
                                              Content::Free);
            }
        }
        return marks;
    }

    const Position& position_;
    int length_;
};

} // namespace

void setSpareFoursAside(Position& position) {
    if (position.rules().rule() != Rule::Freestyle || position.rules().lineLength() < 4) {
        return;
    }
    const SpareFourJudge judge(position);
    for (const Mark owner : {Mark::X, Mark::O}) {
        std::vector<Spot> spares;
        for (const Spot four : spotsWithThreat(position, owner, Threat::Four)) {
            if (judge.blockIfSpare(four, owner)) {
                spares.push_back(four);
            }
        }
        position.setAside(spares, owner);
    }
}

} // namespace tictactoe::search
