#pragma once

#include <cstdint>
#include <vector>

namespace tictactoe::search {

// A line pattern is what lies on the four cells to either side of a free one. Its key has a bit for
// each cell that holds one side's mark or a wall, and above those the same for the other side.
inline constexpr int linePatternReach = 4;
inline constexpr int lineKeyCount = 1 << 16;
// A line and its mirror image are one pattern, and only walls lie behind a wall.
inline constexpr int linePatternCount = 7381;

// From a site's neighbours, which may see one cell further than a pattern does.
[[nodiscard]] constexpr unsigned lineKeyOf(std::uint32_t neighbours, bool seesFurther) {
    return seesFurther ? (neighbours >> 1U & 0xffU) | (neighbours >> 3U & 0xff00U) : neighbours;
}

[[nodiscard]] constexpr unsigned withSidesSwapped(unsigned key) {
    return (key >> 8U | key << 8U) & 0xffffU;
}

struct LinePatterns {
    LinePatterns();

    std::vector<std::uint16_t> numberByKey;
    std::vector<std::uint16_t> keyByNumber;
};

} // namespace tictactoe::search
