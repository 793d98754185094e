#include "core/engine/network/kernels.h"

#if defined(TICTACTOE_X64) && defined(_MSC_VER)
#include <immintrin.h>
#include <intrin.h>
#endif

namespace tictactoe::search {
namespace {

#ifdef TICTACTOE_X64
bool processorHasAvx2() {
#ifdef _MSC_VER
    std::array<int, 4> basic = {};
    std::array<int, 4> extended = {};
    __cpuid(basic.data(), 1);
    __cpuidex(extended.data(), 7, 0);
    // The system must save the wide registers too.
    constexpr int savesAndHasAvx = 3 << 27;
    return (basic[2] & savesAndHasAvx) == savesAndHasAvx && (_xgetbv(0) & 6) == 6 &&
           (extended[1] & 1 << 5) != 0;
#else
    return static_cast<bool>(__builtin_cpu_supports("avx2"));
#endif
}
#endif

} // namespace

std::vector<const Kernels*> availableKernels() {
    std::vector<const Kernels*> kernels = {&plainKernels};
#if defined(TICTACTOE_X64)
    kernels.push_back(&sse2Kernels);
    if (processorHasAvx2()) {
        kernels.push_back(&avx2Kernels);
    }
#elif defined(TICTACTOE_ARM64)
    kernels.push_back(&neonKernels);
#endif
    return kernels;
}

} // namespace tictactoe::search
