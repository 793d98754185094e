#include "core/engine/position/pattern.h"

#include <algorithm>
#include <optional>

namespace tictactoe::search {
namespace {

Threat threatWithFour(Shape second) {
    if (second >= Shape::Four) {
        return Threat::DoubleFour;
    }
    if (second >= Shape::OpenThree) {
        return Threat::FourThree;
    }
    return second >= Shape::OpenTwo ? Threat::FourPlus : Threat::Four;
}

Threat threatWithOpenThree(Shape second) {
    if (second >= Shape::OpenThree) {
        return Threat::DoubleThree;
    }
    return second >= Shape::OpenTwo ? Threat::OpenThreePlus : Threat::OpenThree;
}

// Two threes may be legal, as one can be false, and two fours become so once one is blocked.
std::optional<Pattern> suspectPattern(const Shapes& shapes) {
    const auto count = [&](Shape weakest, Shape strongest) {
        return std::count_if(shapes.begin(), shapes.end(),
                             [&](Shape shape) { return shape >= weakest && shape <= strongest; });
    };
    const auto fours =
        count(Shape::Four, Shape::OpenFour) + 2 * count(Shape::TwoFours, Shape::TwoFours);
    if (shapes[0] == Shape::Five) {
        return std::nullopt;
    }
    if (count(Shape::Overline, Shape::Overline) > 0 || fours >= 2) {
        return Pattern::suspect(fours > 0 ? Threat::Four : Threat::Slight);
    }
    if (count(Shape::OpenThree, Shape::WideThree) >= 2) {
        return Pattern::suspect(fours > 0 ? Threat::FourPlus : Threat::OpenThree);
    }
    return std::nullopt;
}

} // namespace

Threat threatOf(const Shapes& shapes) {
    const Shape best = shapes[0];
    const Shape second = shapes[1];
    if (best >= Shape::OpenFour) {
        return best == Shape::Five ? Threat::Five : Threat::DoubleFour;
    }
    if (best >= Shape::OpenThree) {
        return best == Shape::Four ? threatWithFour(second) : threatWithOpenThree(second);
    }
    if (best >= Shape::OpenTwo) {
        return second >= Shape::OpenTwo ? Threat::DoublePromise : Threat::Promise;
    }
    return best >= Shape::One ? Threat::Slight : Threat::None;
}

std::vector<Shapes> allShapeSets() {
    std::vector<Shapes> sets;
    sets.reserve(Pattern::count);
    for (int first = 0; first < shapeCount; ++first) {
        for (int second = 0; second <= first; ++second) {
            for (int third = 0; third <= second; ++third) {
                for (int fourth = 0; fourth <= third; ++fourth) {
                    sets.push_back({static_cast<Shape>(first), static_cast<Shape>(second),
                                    static_cast<Shape>(third), static_cast<Shape>(fourth)});
                }
            }
        }
    }
    return sets;
}

std::vector<Pattern> patternsByPackedShapes(bool withFouls) {
    std::vector<Pattern> patterns(std::size_t{1} << 16U);
    int number = 0;
    for (Shapes shapes : allShapeSets()) {
        const Pattern plain(number++, threatOf(shapes));
        const Pattern pattern = withFouls ? suspectPattern(shapes).value_or(plain) : plain;
        do {
            int packed = 0;
            for (const Shape shape : shapes) {
                packed = packed * shapeCount + static_cast<int>(shape);
            }
            patterns[packed] = pattern;
        } while (std::prev_permutation(shapes.begin(), shapes.end()));
    }
    return patterns;
}

} // namespace tictactoe::search
