#include "core/engine/network/line_patterns.h"

#include <cassert>

namespace tictactoe::search {
namespace {

unsigned mirroredKey(unsigned key) {
    key = (key & 0x0f0fU) << 4U | (key & 0xf0f0U) >> 4U;
    key = (key & 0x3333U) << 2U | (key & 0xccccU) >> 2U;
    return (key & 0x5555U) << 1U | (key & 0xaaaaU) >> 1U;
}

// The low four bits are one side of the line, the farthest cell first.
bool wallsComeFirst(unsigned key) {
    const unsigned walls = key & key >> 8U & 15U;
    return (walls & (walls + 1)) == 0;
}

} // namespace

LinePatterns::LinePatterns() : numberByKey(lineKeyCount) {
    keyByNumber.reserve(linePatternCount);
    for (unsigned key = 0; key < lineKeyCount; ++key) {
        const unsigned mirrored = mirroredKey(key);
        if (key <= mirrored && wallsComeFirst(key) && wallsComeFirst(mirrored)) {
            numberByKey[key] = numberByKey[mirrored] =
                static_cast<std::uint16_t>(keyByNumber.size());
            keyByNumber.push_back(static_cast<std::uint16_t>(key));
        }
    }
    assert(keyByNumber.size() == linePatternCount);
}

} // namespace tictactoe::search
