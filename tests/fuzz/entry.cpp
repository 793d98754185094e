#include "fuzz/targets/targets.h"

#include <cstddef>
#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    tictactoe::fuzz::FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
    return 0;
}
