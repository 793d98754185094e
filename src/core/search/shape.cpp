#include "core/search/shape.h"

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

    void findShapes(std::span<Shape> shapes) const {
        for (int gap = 0; gap < freeCount_; ++gap) {
            shapes[offsetOf(gap)] = shapeAt(gap);
        }
    }

private:
    static constexpr int margin = mostMissing + 1;

    [[nodiscard]] int offsetOf(int gap) const { return offsets_[margin + gap]; }

    // The run made by filling a gap and that many of the gaps before and after it.
    [[nodiscard]] int runLength(int gap, int before, int after) const {
        return offsetOf(gap + after + 1) - offsetOf(gap - before - 1) - 1;
    }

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

    [[nodiscard]] Shape bareShape(int gap) const {
        const int offset = offsetOf(gap);
        const int windows = std::min(offset + 1, lineLength_) +
                            std::min(length_ - offset, lineLength_) - lineLength_;
        if (windows == 1) {
            return Shape::TightBare;
        }
        return windows < lineLength_ - 1 ? Shape::Bare : Shape::WideBare;
    }

    [[nodiscard]] Shape shapeAt(int gap) const {
        const int reach = std::min(mostMissing, lineLength_ - 2);
        const int widest = runLength(gap, reach, reach);
        if (widest == std::min(gap, reach) + 1 + std::min(freeCount_ - 1 - gap, reach)) {
            return bareShape(gap);
        }
        for (int missing = 0; missing <= reach && widest >= lineLength_; ++missing) {
            if (const int ways = waysToFinish(gap, missing); ways > 0) {
                return shapeLacking(missing, ways);
            }
        }
        return Shape::One;
    }

    int length_;
    int lineLength_;
    int freeCount_ = 0;
    // Both margins repeat the ends of the stretch, which spares every range check.
    std::array<int, Rules::maxSize + 2 * margin> offsets_;
};

} // namespace

void findShapes(std::span<const Content> lane, int lineLength, Mark mark, std::span<Shape> shapes) {
    std::fill(shapes.begin(), shapes.end(), Shape::Dead);
    const int length = static_cast<int>(lane.size());
    int start = 0;
    for (int end = 0; end <= length; ++end) {
        if (end < length && (lane[end] == Content::Free || lane[end] == contentOf(mark))) {
            continue;
        }
        if (end - start >= lineLength) {
            OpenStretch(lane.subspan(start, end - start), lineLength)
                .findShapes(shapes.subspan(start));
        }
        start = end + 1;
    }
}

} // namespace tictactoe::search
