#include "core/players/learner/shape_board.h"

#include "core/rules/positions.h"
#include "core/rules/windows.h"
#include "core/rules/winning.h"

#include <utility>

namespace tictactoe {
namespace {

// The windows along a stretch of one lane, numbered by their first cell.
class LaneWindows {
public:
    using Content = ShapeBoard::Content;

    // `contentAt` must also answer for the cell before the stretch and the one after it.
    template <typename ContentAt>
    LaneWindows(Rules rules, int cells, ContentAt&& contentAt)
        : length_(rules.lineLength()), count_(cells - length_ + 1) {
        std::array<int, 4> inside = {};
        for (int end = 0; end < cells; ++end) {
            ++inside[static_cast<std::size_t>(contentAt(end))];
            const int start = end + 1 - length_;
            if (start < 0) {
                continue;
            }
            const Content before = contentAt(start - 1);
            const Content after = contentAt(end + 1);
            followsFreeCell_[start] = before == Content::Free;
            for (const int side : {0, 1}) {
                const auto own = static_cast<Content>(side);
                const auto rival = static_cast<Content>(1 - side);
                const int run = length_ + static_cast<int>(before == own || after == own);
                const bool canWin =
                    inside[1 - side] == 0 &&
                    runWins(rules, static_cast<Mark>(side), run, before == rival && after == rival);
                marks_[side][start] = canWin ? inside[side] : -1;
            }
            --inside[static_cast<std::size_t>(contentAt(start))];
        }
    }

    [[nodiscard]] LineSight sightAt(int at, std::size_t side) const {
        int most = -1;
        int windows = 0;
        int first = 0;
        int last = 0;
        for (int start = std::max(at - length_ + 1, 0); start <= std::min(at, count_ - 1);
             ++start) {
            const int marks = marks_[side][start];
            if (marks > most) {
                most = marks;
                windows = 1;
                first = last = start;
            } else if (marks == most && marks >= 0) {
                // Another window counts when it is another way to complete the same marks, or
                // another single cell that wins.
                windows += static_cast<int>(last + 1 == start ? followsFreeCell_[start]
                                                              : most == length_ - 2);
                last = start;
            }
        }
        LineSight sight = LineSight::of(length_, most, windows);
        if (sight.kind >= LineKind::OpenTwo) {
            sight.back = static_cast<std::uint8_t>(std::min(at - first, LineSight::farthest));
            sight.forth =
                static_cast<std::uint8_t>(std::min(last + length_ - 1 - at, LineSight::farthest));
        }
        return sight;
    }

private:
    int length_;
    int count_;
    // A side's marks in each window, or -1 where it cannot win. Only `count_` entries are set.
    std::array<std::array<int, Rules::maxSize>, 2> marks_;
    std::array<bool, Rules::maxSize> followsFreeCell_;
};

void addToCensus(ShapeBoard::Census& census, std::array<std::uint8_t, 2> bestTwo, int sign) {
    const auto add = [&](std::int16_t& cells) { cells = static_cast<std::int16_t>(cells + sign); };
    add(census[0][bestTwo[0]]);
    add(census[1][bestTwo[1]]);
    add(census[2][firstOfEach(bestTwo[0], bestTwo[1])]);
}

} // namespace

void ShapeBoard::Spot::sumUp(std::size_t side) {
    const auto kinds = sortedKinds(sights[side]);
    bestTwo[side] = static_cast<std::uint8_t>(pairOfKinds(kinds[0], kinds[1]));
    // Their place in the combinatorial number system.
    const int a = static_cast<int>(kinds[0]);
    const int b = static_cast<int>(kinds[1]);
    const int c = static_cast<int>(kinds[2]);
    allFour[side] = static_cast<std::uint16_t>(a * (a + 1) * (a + 2) * (a + 3) / 24 +
                                               b * (b + 1) * (b + 2) / 6 + c * (c + 1) / 2 +
                                               static_cast<int>(kinds[3]));
    for (std::size_t along = 0; along < allDirections.size(); ++along) {
        const LineKind best = kinds[sights[side][along].kind == kinds[0] ? 1 : 0];
        across[side][along] = best < LineKind::OpenTwo ? LineKind::Nothing : best;
    }
}

ShapeBoard::ShapeBoard(const Board& board)
    : board_(board),
      stride_(board.rules().size() + border), steps_{1, stride_, stride_ + 1, stride_ - 1},
      spots_(static_cast<std::size_t>(stride_) * static_cast<std::size_t>(stride_ + border + 1)),
      changed_(spots_.size(), changedForBoth) {
    const Rules rules = board.rules();
    for (int index = 0; index < rules.cellCount(); ++index) {
        spots_[slotOf(rules.cellAt(index))].content = Content::Free;
    }
    for (const Cell cell : board.moves()) {
        put(cell);
    }
    for (const Line& lane : lanes(rules)) {
        rescan(slotOf(lane.first), static_cast<std::size_t>(lane.direction), lane.length);
    }
}

void ShapeBoard::play(Cell cell) {
    board_.play(cell);
    put(cell);
    for (std::size_t direction = 0; direction < steps_.size(); ++direction) {
        // Under some rules a mark just outside a window spoils it.
        rescan(slotOf(cell), direction, board_.rules().lineLength());
    }
}

void ShapeBoard::put(Cell cell) {
    const int slot = slotOf(cell);
    const auto side = static_cast<std::size_t>(ownerOf(board_, cell));
    changed_[slot] = changedForBoth;
    spots_[slot].content = static_cast<Content>(side);
    for (std::size_t direction = 0; direction < steps_.size(); ++direction) {
        setSight(slot, 0, direction, {});
        setSight(slot, 1, direction, {});
        for (const int next : {slot - steps_[direction], slot + steps_[direction]}) {
            ++spots_[next].neighbours[side];
            changed_[next] = changedForBoth;
        }
    }
}

// Tells `see` what both sides see in one direction from each free cell within `reach` of the slot,
// if the slot holds `content`.
template <typename See>
void ShapeBoard::scan(int slot, Content content, std::size_t direction, int reach,
                      See&& see) const {
    const int stride = steps_[direction];
    const int farthest = reach + board_.rules().lineLength() - 1;
    const auto extent = [&](int way) {
        int steps = 0;
        while (steps < farthest && spots_[slot + (steps + 1) * way].content != Content::Wall) {
            ++steps;
        }
        return steps;
    };
    const int centre = extent(-stride);
    const int cells = centre + 1 + extent(stride);
    const auto contentAt = [&](int at) {
        return at == centre ? content : spots_[slot + (at - centre) * stride].content;
    };
    const LaneWindows windows(board_.rules(), cells, contentAt);
    for (int at = std::max(centre - reach, 0); at <= std::min(centre + reach, cells - 1); ++at) {
        if (contentAt(at) == Content::Free) {
            see(slot + (at - centre) * stride,
                std::array{windows.sightAt(at, 0), windows.sightAt(at, 1)});
        }
    }
}

void ShapeBoard::rescan(int slot, std::size_t direction, int reach) {
    scan(slot, spots_[slot].content, direction, reach,
         [&](int seen, std::array<LineSight, 2> sights) {
             setSight(seen, 0, direction, sights[0]);
             setSight(seen, 1, direction, sights[1]);
         });
}

void ShapeBoard::setSight(int slot, std::size_t side, std::size_t direction, LineSight sight) {
    Spot& spot = spots_[slot];
    const LineSight old = std::exchange(spot.sights[side][direction], sight);
    if (sight != old) {
        changed_[slot] = changedForBoth;
    }
    if (sight.kind == old.kind) {
        return;
    }
    const auto oldAcross = spot.across[side];
    addToCensus(census_, spot.bestTwo, -1);
    spot.sumUp(side);
    addToCensus(census_, spot.bestTwo, 1);
    for (std::size_t along = 0; along < steps_.size(); ++along) {
        if (spot.across[side][along] != oldAcross[along]) {
            touchAlong(slot, along);
        }
    }
}

void ShapeBoard::touchAlong(int slot, std::size_t direction) {
    for (int steps = -border; steps <= border; ++steps) {
        const int next = slot + steps * steps_[direction];
        const auto& sights = spots_[next].sights;
        const LineKind best = std::max(sights[0][direction].kind, sights[1][direction].kind);
        changed_[next] = best >= LineKind::OpenTwo ? changedForBoth : changed_[next];
    }
}

ShapeBoard::Census ShapeBoard::censusWith(Cell cell) const {
    Census census = census_;
    addToCensus(census, spot(cell).bestTwo, -1);
    for (std::size_t direction = 0; direction < steps_.size(); ++direction) {
        const auto recount = [&](int seen, std::array<LineSight, 2> sights) {
            std::array<std::uint8_t, 2> bestTwo = spots_[seen].bestTwo;
            addToCensus(census, bestTwo, -1);
            for (std::size_t side = 0; side < 2; ++side) {
                CellSight changed = spots_[seen].sights[side];
                changed[direction] = sights[side];
                const auto kinds = sortedKinds(changed);
                bestTwo[side] = static_cast<std::uint8_t>(pairOfKinds(kinds[0], kinds[1]));
            }
            addToCensus(census, bestTwo, 1);
        };
        scan(slotOf(cell), static_cast<Content>(board_.toMove()), direction,
             board_.rules().lineLength(), recount);
    }
    return census;
}

const std::vector<Cell>& ShapeBoard::takeChanged() {
    const unsigned bit = board_.toMove() == Mark::X ? 1 : 2;
    const int size = board_.rules().size();
    taken_.resize(static_cast<std::size_t>(board_.rules().cellCount()));
    std::size_t count = 0;
    for (int row = 0; row < size; ++row) {
        std::uint8_t* const flags = &changed_[slotOf({row, 0})];
        for (int column = 0; column < size; ++column) {
            taken_[count] = {row, column};
            count += static_cast<std::size_t>((flags[column] & bit) != 0);
            flags[column] = static_cast<std::uint8_t>(flags[column] & ~bit);
        }
    }
    taken_.resize(count);
    return taken_;
}

} // namespace tictactoe
