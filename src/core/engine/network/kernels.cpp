#include "core/engine/network/kernels.h"

#if defined(TICTACTOE_X64) && defined(_MSC_VER)
#include <immintrin.h>
#include <intrin.h>
#endif

namespace tictactoe::search {
namespace {

#ifdef TICTACTOE_X64
struct Extensions {
    bool avx2 = false;
    bool avx512 = false;
};

// The first processors with AVX-512 slow down while they use it. They also lack VBMI2.
Extensions extensionsOfProcessor() {
#ifdef _MSC_VER
    std::array<int, 4> basic = {};
    std::array<int, 4> extended = {};
    __cpuid(basic.data(), 1);
    __cpuidex(extended.data(), 7, 0);
    // The system must save the wide registers too.
    constexpr int savesAndHasAvx = 3 << 27;
    const auto saved = (basic[2] & savesAndHasAvx) == savesAndHasAvx ? _xgetbv(0) : 0;
    return {.avx2 = (saved & 6) == 6 && (extended[1] & 1 << 5) != 0,
            .avx512 = (saved & 0xe6) == 0xe6 && (extended[1] & 1 << 30) != 0 &&
                      (extended[2] & 1 << 6) != 0};
#else
    return {.avx2 = static_cast<bool>(__builtin_cpu_supports("avx2")),
            .avx512 = static_cast<bool>(__builtin_cpu_supports("avx512bw")) &&
                      static_cast<bool>(__builtin_cpu_supports("avx512vbmi2"))};
#endif
}
#endif

} // namespace

std::vector<const Kernels*> availableKernels() {
    std::vector<const Kernels*> kernels = {&plainKernels};
#if defined(TICTACTOE_X64)
    kernels.push_back(&sse2Kernels);
    const Extensions extensions = extensionsOfProcessor();
    if (extensions.avx2) {
        kernels.push_back(&avx2Kernels);
    }
    if (extensions.avx512) {
        kernels.push_back(&avx512Kernels);
    }
#elif defined(TICTACTOE_ARM64)
    kernels.push_back(&neonKernels);
#endif
    return kernels;
}

} // namespace tictactoe::search
