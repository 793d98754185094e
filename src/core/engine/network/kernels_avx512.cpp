#include "core/engine/network/kernels.h"
#include "core/engine/position/score.h"

#ifdef TICTACTOE_X64

#include <algorithm>
#include <bit>
#include <cstring>
#include <immintrin.h>

// Only what follows may use AVX-512, for the reason given in kernels_avx2.cpp.
#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx512f,avx512bw"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("avx512f,avx512bw")
#endif

#include "core/engine/network/kernels_over.h"

namespace tictactoe::search {
namespace {

// One register holds all of a cell's channels.
struct Avx512Set {
    static constexpr int width = 32;
    using Narrow = __m512i;
    using Wide = __m512i;

    static Narrow load(const void* from) { return _mm512_load_si512(from); }
    static void store(void* to, Narrow lanes) { _mm512_store_si512(to, lanes); }
    static Narrow splat(std::int16_t value) { return _mm512_set1_epi16(value); }
    static Narrow splatPair(const std::int16_t* pair) {
        std::int32_t both = 0;
        std::memcpy(&both, pair, sizeof both);
        return _mm512_set1_epi32(both);
    }
    static Narrow add(Narrow left, Narrow right) { return _mm512_add_epi16(left, right); }
    static Narrow subtract(Narrow left, Narrow right) { return _mm512_sub_epi16(left, right); }
    static Narrow multiply(Narrow left, Narrow right) { return _mm512_mullo_epi16(left, right); }
    static Narrow min(Narrow left, Narrow right) { return _mm512_min_epi16(left, right); }
    static Narrow max(Narrow left, Narrow right) { return _mm512_max_epi16(left, right); }
    template <int bits> static Narrow shiftRight(Narrow lanes) {
        return _mm512_srai_epi16(lanes, bits);
    }

    static Wide wideZero() { return _mm512_setzero_si512(); }
    static Wide addProducts(Wide sum, Narrow left, Narrow right) {
        return _mm512_add_epi32(sum, _mm512_madd_epi16(left, right));
    }
    static void storeWide(void* to, Wide lanes) { store(to, lanes); }
    // GCC 12 warns, wrongly, of an unset value in the forms without a mask.
    static int total(Wide lanes) {
        const __m256i half = _mm256_add_epi32(_mm512_maskz_extracti64x4_epi64(0xff, lanes, 0),
                                              _mm512_maskz_extracti64x4_epi64(0xff, lanes, 1));
        __m128i rest =
            _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
        rest = _mm_add_epi32(rest, _mm_shuffle_epi32(rest, 0x4e));
        return _mm_cvtsi128_si32(_mm_add_epi32(rest, _mm_shuffle_epi32(rest, 0xb1)));
    }
};

} // namespace

constinit const Kernels avx512Kernels = KernelsOver<Avx512Set>::named("AVX-512");

} // namespace tictactoe::search

#if defined(__clang__)
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif

#endif
