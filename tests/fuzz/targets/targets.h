#pragma once

#include <stdexcept>
#include <string_view>

// Each target feeds any bytes to a parser, and throws if the result breaks one of its promises.
// It returns whether the parser made something of them.
namespace tictactoe::fuzz {

bool recordTarget(std::string_view bytes);
bool memoryTarget(std::string_view bytes);
bool protocolTarget(std::string_view bytes);

inline void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

} // namespace tictactoe::fuzz
