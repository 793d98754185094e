#include "core/engine/network/kernels_over.h"

#ifdef TICTACTOE_X64

#include <cstring>
#include <emmintrin.h>

namespace tictactoe::search {
namespace {

struct Sse2Set {
    static constexpr int width = 8;
    using Narrow = __m128i;
    using Wide = __m128i;

    static Narrow load(const void* from) {
        return _mm_load_si128(static_cast<const Narrow*>(from));
    }
    static void store(void* to, Narrow lanes) { _mm_store_si128(static_cast<Narrow*>(to), lanes); }
    static Narrow splat(std::int16_t value) { return _mm_set1_epi16(value); }
    static Narrow splatPair(const std::int16_t* pair) {
        std::int32_t both = 0;
        std::memcpy(&both, pair, sizeof both);
        return _mm_set1_epi32(both);
    }
    static Narrow add(Narrow left, Narrow right) { return _mm_add_epi16(left, right); }
    static Narrow subtract(Narrow left, Narrow right) { return _mm_sub_epi16(left, right); }
    static Narrow multiply(Narrow left, Narrow right) { return _mm_mullo_epi16(left, right); }
    static Narrow min(Narrow left, Narrow right) { return _mm_min_epi16(left, right); }
    static Narrow max(Narrow left, Narrow right) { return _mm_max_epi16(left, right); }
    template <int bits> static Narrow shiftRight(Narrow lanes) {
        return _mm_srai_epi16(lanes, bits);
    }

    static Wide wideZero() { return _mm_setzero_si128(); }
    static Wide addProducts(Wide sum, Narrow left, Narrow right) {
        return _mm_add_epi32(sum, _mm_madd_epi16(left, right));
    }
    static void storeWide(void* to, Wide lanes) { store(to, lanes); }
    static int total(Wide lanes) {
        lanes = _mm_add_epi32(lanes, _mm_shuffle_epi32(lanes, 0x4e));
        return _mm_cvtsi128_si32(_mm_add_epi32(lanes, _mm_shuffle_epi32(lanes, 0xb1)));
    }
};

} // namespace

constinit const Kernels sse2Kernels = KernelsOver<Sse2Set>::named("SSE2");

} // namespace tictactoe::search

#endif
