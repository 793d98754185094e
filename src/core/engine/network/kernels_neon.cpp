#include "core/engine/network/kernels_over.h"

#ifdef TICTACTOE_ARM64

#include <arm_neon.h>
#include <cstring>

namespace tictactoe::search {
namespace {

struct NeonSet {
    static constexpr int width = 8;
    using Narrow = int16x8_t;
    using Wide = int32x4_t;

    static Narrow load(const std::int16_t* from) { return vld1q_s16(from); }
    static void store(std::int16_t* to, Narrow lanes) { vst1q_s16(to, lanes); }
    static Narrow splat(std::int16_t value) { return vdupq_n_s16(value); }
    static Narrow splatPair(const std::int16_t* pair) {
        std::int32_t both = 0;
        std::memcpy(&both, pair, sizeof both);
        return vreinterpretq_s16_s32(vdupq_n_s32(both));
    }
    static Narrow add(Narrow left, Narrow right) { return vaddq_s16(left, right); }
    static Narrow subtract(Narrow left, Narrow right) { return vsubq_s16(left, right); }
    static Narrow multiply(Narrow left, Narrow right) { return vmulq_s16(left, right); }
    static Narrow min(Narrow left, Narrow right) { return vminq_s16(left, right); }
    static Narrow max(Narrow left, Narrow right) { return vmaxq_s16(left, right); }
    template <int bits> static Narrow shiftRight(Narrow lanes) { return vshrq_n_s16(lanes, bits); }

    static Wide wideZero() { return vdupq_n_s32(0); }
    static Wide addProducts(Wide sum, Narrow left, Narrow right) {
        return vaddq_s32(sum, vpaddq_s32(vmull_s16(vget_low_s16(left), vget_low_s16(right)),
                                         vmull_high_s16(left, right)));
    }
    static void storeWide(std::int32_t* to, Wide lanes) { vst1q_s32(to, lanes); }
    static int total(Wide lanes) { return vaddvq_s32(lanes); }
};

} // namespace

constinit const Kernels neonKernels = KernelsOver<NeonSet>::named("NEON");

} // namespace tictactoe::search

#endif
