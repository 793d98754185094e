#include "core/engine/position/shape.h"

#include "core/rules/winning.h"

#include <algorithm>
#include <array>

namespace tictactoe::search {
namespace {

// Shapes that lack more marks than this are not told apart.
constexpr int mostMissing = 4;

Shape shapeLacking(int missing, int ways) {
    constexpr std::array weakest = {Shape::Five, Shape::Four, Shape::Three, Shape::Two, Shape::One};
    constexpr std::array grades = {1, 2, 3, 4, 2};
    return static_cast<Shape>(static_cast<int>(weakest[missing]) + std::min(ways, grades[missing]) -
                              1);
}

// A stretch of a lane that holds no wall and no rival mark, seen as the list of its free cells.
class OpenStretch {
public:
    OpenStretch(std::span<const Content> cells, int lineLength)
        : length_(static_cast<int>(cells.size())), lineLength_(lineLength) {
        std::fill_n(offsets_.begin(), margin, -1);
        for (int offset = 0; offset < length_; ++offset) {
            offsets_[margin + freeCount_] = offset;
            freeCount_ += static_cast<int>(cells[offset] == Content::Free);
        }
        std::fill_n(offsets_.begin() + margin + freeCount_, margin, length_);
    }

protected:
    static constexpr int margin = mostMissing + 1;

    [[nodiscard]] int offsetOf(int gap) const { return offsets_[margin + gap]; }

    // The run made by filling a gap and that many of the gaps before and after it.
    [[nodiscard]] int runLength(int gap, int before, int after) const {
        return offsetOf(gap + after + 1) - offsetOf(gap - before - 1) - 1;
    }

    // Whether no mark lies within so many gaps of this one.
    [[nodiscard]] bool standsAlone(int gap, int reach) const {
        return runLength(gap, reach, reach) ==
               std::min(gap, reach) + 1 + std::min(freeCount_ - 1 - gap, reach);
    }

    [[nodiscard]] Shape bareShape(int windows) const {
        if (windows == 1) {
            return Shape::TightBare;
        }
        return windows < lineLength_ - 1 ? Shape::Bare : Shape::WideBare;
    }

    template <typename ShapeAt> void fill(std::span<Shape> shapes, ShapeAt shapeAt) const {
        for (int gap = 0; gap < freeCount_; ++gap) {
            shapes[offsetOf(gap)] = shapeAt(gap);
        }
    }

    int length_;
    int lineLength_;
    int freeCount_ = 0;
    // Both margins repeat the ends of the stretch, which spares every range check.
    std::array<int, Rules::maxSize + 2 * margin> offsets_;
};

// Where any long enough run wins, much of the work can be left out.
class FreestyleStretch : public OpenStretch {
public:
    using OpenStretch::OpenStretch;

    void findShapes(std::span<Shape> shapes) const {
        fill(shapes, [this](int gap) { return shapeAt(gap); });
    }

private:
    // The longest chain of ways to finish a line, each sharing all but one gap with the next.
    [[nodiscard]] int waysToFinish(int gap, int missing) const {
        int longest = 0;
        int chain = 0;
        for (int before = 0; before <= missing; ++before) {
            chain = runLength(gap, before, missing - before) >= lineLength_ ? chain + 1 : 0;
            longest = std::max(longest, chain);
        }
        return longest;
    }

    [[nodiscard]] Shape shapeAt(int gap) const {
        const int reach = std::min(mostMissing, lineLength_ - 2);
        if (standsAlone(gap, reach)) {
            const int offset = offsetOf(gap);
            return bareShape(std::min(offset + 1, lineLength_) +
                             std::min(length_ - offset, lineLength_) - lineLength_);
        }
        const int widest = runLength(gap, reach, reach);
        for (int missing = 0; missing <= reach && widest >= lineLength_; ++missing) {
            if (const int ways = waysToFinish(gap, missing); ways > 0) {
                return shapeLacking(missing, ways);
            }
        }
        return Shape::One;
    }
};

class ClubStretch : public OpenStretch {
public:
    // Whether a rival mark ends the stretch, before it and after it.
    using Ends = std::array<bool, 2>;

    ClubStretch(std::span<const Content> cells, Rules rules, Mark mark, Ends rivalAt)
        : OpenStretch(cells, rules.lineLength()), cells_(cells), rules_(rules), mark_(mark),
          rivalAt_(rivalAt) {}

    void findShapes(std::span<Shape> shapes) const {
        fill(shapes, [this](int gap) { return shapeAt(gap); });
    }

private:
    [[nodiscard]] bool wins(int run) const {
        return runWins(rules_, mark_, run, run == length_ && rivalAt_[0] && rivalAt_[1]);
    }

    // Whether the rival's block of the way next to this one would also enclose this one.
    [[nodiscard]] bool isHalfEnclosed(int gap, int before, int after, int end) const {
        const bool touches = end == 0 ? gap - before <= 0 : gap + after >= freeCount_ - 1;
        return touches && rivalAt_[end] &&
               !runWins(rules_, mark_, runLength(gap, before, after), true);
    }

    // As FreestyleStretch::waysToFinish, by the rule.
    [[nodiscard]] int waysToWin(int gap, int missing) const {
        int longest = 0;
        int chain = 0;
        for (int before = 0; before <= missing; ++before) {
            const int after = missing - before;
            if (chain > 0 && (isHalfEnclosed(gap, before, after, 0) ||
                              isHalfEnclosed(gap, before - 1, after + 1, 1))) {
                chain = 0;
            }
            chain = wins(runLength(gap, before, after)) ? chain + 1 : 0;
            longest = std::max(longest, chain);
        }
        return longest;
    }

    [[nodiscard]] int winnableWindowsAt(int offset) const {
        const auto isOwn = [&](int at) {
            return at >= 0 && at < length_ && cells_[at] != Content::Free;
        };
        int windows = 0;
        for (int first = std::max(offset + 1 - lineLength_, 0);
             first <= std::min(offset, length_ - lineLength_); ++first) {
            const bool longer = isOwn(first - 1) || isOwn(first + lineLength_);
            windows += static_cast<int>(wins(lineLength_ + (longer ? 1 : 0)));
        }
        return windows;
    }

    [[nodiscard]] Shape shapeAt(int gap) const {
        const bool fouls = canFoul(rules_, mark_);
        const int run = runLength(gap, 0, 0);
        if (fouls && run > lineLength_) {
            return Shape::Overline;
        }
        const int reach = std::min(mostMissing, lineLength_ - 2);
        const int widest = runLength(gap, reach, reach);
        for (int missing = 0; missing <= reach && widest >= lineLength_; ++missing) {
            if (const int ways = waysToWin(gap, missing); ways > 0) {
                const Shape shape = shapeLacking(missing, ways);
                const bool isBroken = run < lineLength_ - 1;
                return fouls && shape == Shape::OpenFour && isBroken ? Shape::TwoFours : shape;
            }
        }
        const int windows = winnableWindowsAt(offsetOf(gap));
        if (windows == 0) {
            return Shape::Dead;
        }
        return standsAlone(gap, reach) || reach == lineLength_ - 2 ? bareShape(windows)
                                                                   : Shape::One;
    }

    std::span<const Content> cells_;
    Rules rules_;
    Mark mark_;
    Ends rivalAt_;
};

// Offers `visit` the start and the end of each open stretch that is long enough for a line.
template <typename Visit>
void forEachStretch(std::span<const Content> lane, int lineLength, Mark mark, Visit visit) {
    const int length = static_cast<int>(lane.size());
    int start = 0;
    for (int end = 0; end <= length; ++end) {
        if (end < length && (lane[end] == Content::Free || lane[end] == contentOf(mark))) {
            continue;
        }
        if (end - start >= lineLength) {
            visit(start, end);
        }
        start = end + 1;
    }
}

void findClubShapes(std::span<const Content> lane, Rules rules, Mark mark,
                    std::span<Shape> shapes) {
    const auto isRival = [&](int at) {
        return at >= 0 && at < std::ssize(lane) && lane[at] == contentOf(other(mark));
    };
    forEachStretch(lane, rules.lineLength(), mark, [&](int start, int end) {
        ClubStretch(lane.subspan(start, end - start), rules, mark,
                    {isRival(start - 1), isRival(end)})
            .findShapes(shapes.subspan(start));
    });
}

} // namespace

void findShapes(std::span<const Content> lane, Rules rules, Mark mark, std::span<Shape> shapes) {
    std::fill(shapes.begin(), shapes.end(), Shape::Dead);
    if (rules.rule() != Rule::Freestyle) {
        findClubShapes(lane, rules, mark, shapes);
        return;
    }
    forEachStretch(lane, rules.lineLength(), mark, [&](int start, int end) {
        FreestyleStretch(lane.subspan(start, end - start), rules.lineLength())
            .findShapes(shapes.subspan(start));
    });
}

} // namespace tictactoe::search
