#include "core/engine/network/kernels_over.h"

namespace tictactoe::search {
namespace {

struct PlainSet {
    static constexpr int width = 16;
    using Narrow = std::array<std::int16_t, width>;
    using Wide = std::array<std::int32_t, width / 2>;

    template <typename LaneOf> static Narrow each(LaneOf laneOf) {
        Narrow lanes;
        for (int lane = 0; lane < width; ++lane) {
            lanes[lane] = static_cast<std::int16_t>(laneOf(lane));
        }
        return lanes;
    }

    static Narrow load(const std::int16_t* from) {
        return each([&](int lane) { return from[lane]; });
    }
    static void store(std::int16_t* to, const Narrow& lanes) {
        std::copy(lanes.begin(), lanes.end(), to);
    }
    static Narrow splat(std::int16_t value) {
        return each([&](int /*lane*/) { return value; });
    }
    static Narrow splatPair(const std::int16_t* pair) {
        return each([&](int lane) { return pair[lane % 2]; });
    }
    static Narrow add(const Narrow& left, const Narrow& right) {
        return each([&](int lane) { return left[lane] + right[lane]; });
    }
    static Narrow subtract(const Narrow& left, const Narrow& right) {
        return each([&](int lane) { return left[lane] - right[lane]; });
    }
    static Narrow multiply(const Narrow& left, const Narrow& right) {
        return each([&](int lane) { return left[lane] * right[lane]; });
    }
    static Narrow min(const Narrow& left, const Narrow& right) {
        return each([&](int lane) { return std::min(left[lane], right[lane]); });
    }
    static Narrow max(const Narrow& left, const Narrow& right) {
        return each([&](int lane) { return std::max(left[lane], right[lane]); });
    }
    template <int bits> static Narrow shiftRight(const Narrow& lanes) {
        return each([&](int lane) { return lanes[lane] >> bits; });
    }

    static Wide wideZero() { return {}; }
    // Each wide lane gains the products of two neighbouring narrow ones.
    static Wide addProducts(Wide sum, const Narrow& left, const Narrow& right) {
        for (std::size_t lane = 0; lane < sum.size(); ++lane) {
            sum[lane] +=
                left[2 * lane] * right[2 * lane] + left[2 * lane + 1] * right[2 * lane + 1];
        }
        return sum;
    }
    static void storeWide(std::int32_t* to, const Wide& lanes) {
        std::copy(lanes.begin(), lanes.end(), to);
    }
    static int total(const Wide& lanes) {
        int sum = 0;
        for (const int lane : lanes) {
            sum += lane;
        }
        return sum;
    }
};

} // namespace

constinit const Kernels plainKernels = KernelsOver<PlainSet>::named("plain");

} // namespace tictactoe::search
