#include "core/engine/network/kernels.h"
#include "core/engine/position/score.h"

#ifdef TICTACTOE_X64

#include <algorithm>
#include <bit>
#include <cstring>
#include <immintrin.h>

// Only what follows may use AVX2. A compiler flag would also reach the inline functions of the
// headers above, and the linker might keep those copies for processors without it.
#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

#include "core/engine/network/kernels_over.h"

namespace tictactoe::search {
namespace {

struct Avx2Set {
    static constexpr int width = 16;
    using Narrow = __m256i;
    using Wide = __m256i;

    static Narrow load(const void* from) {
        return _mm256_load_si256(static_cast<const Narrow*>(from));
    }
    static void store(void* to, Narrow lanes) {
        _mm256_store_si256(static_cast<Narrow*>(to), lanes);
    }
    static Narrow splat(std::int16_t value) { return _mm256_set1_epi16(value); }
    static Narrow splatPair(const std::int16_t* pair) {
        std::int32_t both = 0;
        std::memcpy(&both, pair, sizeof both);
        return _mm256_set1_epi32(both);
    }
    static Narrow add(Narrow left, Narrow right) { return _mm256_add_epi16(left, right); }
    static Narrow subtract(Narrow left, Narrow right) { return _mm256_sub_epi16(left, right); }
    static Narrow multiply(Narrow left, Narrow right) { return _mm256_mullo_epi16(left, right); }
    static Narrow min(Narrow left, Narrow right) { return _mm256_min_epi16(left, right); }
    static Narrow max(Narrow left, Narrow right) { return _mm256_max_epi16(left, right); }
    template <int bits> static Narrow shiftRight(Narrow lanes) {
        return _mm256_srai_epi16(lanes, bits);
    }

    static Wide wideZero() { return _mm256_setzero_si256(); }
    static Wide addProducts(Wide sum, Narrow left, Narrow right) {
        return _mm256_add_epi32(sum, _mm256_madd_epi16(left, right));
    }
    static void storeWide(void* to, Wide lanes) { store(to, lanes); }
    static int total(Wide lanes) {
        __m128i half =
            _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
        half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4e));
        return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xb1)));
    }
};

} // namespace

constinit const Kernels avx2Kernels = KernelsOver<Avx2Set>::named("AVX2");

} // namespace tictactoe::search

#if defined(__clang__)
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif

#endif
