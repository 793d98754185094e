#include "core/engine/search/evaluator.h"

#include "core/engine/position/score.h"

#include <algorithm>
#include <utility>

namespace tictactoe::search {
namespace {

// Written out as one expression, which compilers turn into a few vector instructions. As a loop,
// GCC merges it with the caller's and makes it several times slower.
template <std::size_t... index>
UnitInputs exchangedAt(const UnitInputs& sum, const UnitInputs& lost, const UnitInputs& gained,
                       std::index_sequence<index...> /*indices*/) {
    return {static_cast<std::int16_t>(sum[index] - lost[index] + gained[index])...};
}

UnitInputs exchanged(const UnitInputs& sum, const UnitInputs& lost, const UnitInputs& gained) {
    return exchangedAt(sum, lost, gained,
                       std::make_index_sequence<std::tuple_size_v<UnitInputs>>());
}

} // namespace

Evaluator::Evaluator(const Position& position, const Weights& weights)
    : position_(position), biases_(weights.biases), outputs_(weights.outputs) {
    inputsByPattern_.reserve(Pattern::count);
    for (const Features& features : featuresOfAllPatterns()) {
        UnitInputs sum = {};
        for (const int feature : features) {
            for (std::size_t input = 0; input < sum.size(); ++input) {
                sum[input] = static_cast<std::int16_t>(sum[input] + weights.inputs[feature][input]);
            }
        }
        inputsByPattern_.push_back(sum);
    }
    emptyBoard_ = sumWholeBoard();
    reset();
}

Evaluator::Sums Evaluator::sumWholeBoard() const {
    Sums sums = {};
    for (const Mark mark : {Mark::X, Mark::O}) {
        for (int spot = 0; spot < position_.spotCount(); ++spot) {
            const UnitInputs& inputs = inputsByPattern_[position_.pattern(spot, mark).number()];
            for (std::size_t input = 0; input < inputs.size(); ++input) {
                sums[sideOf(mark)][input] += inputs[input];
            }
        }
    }
    return sums;
}

void Evaluator::reset() {
    steps_.assign(1, {sumWholeBoard(), position_.hash()});
    for (int side = 0; side < 2; ++side) {
        for (int input = 0; input < 2 * unitCount; ++input) {
            steps_[0].sums[side][input] -= emptyBoard_[side][input];
        }
    }
}

void Evaluator::advanceTo(int ply) {
    for (int side = 0; side < 2; ++side) {
        // One move's difference fits 16 bits, which doubles the width of the vector instructions.
        UnitInputs difference = {};
        for (const Position::Change& change : position_.changesAt(ply)) {
            difference =
                exchanged(difference, inputsByPattern_[change.before.patterns[side].number()],
                          inputsByPattern_[change.after[side].number()]);
        }
        auto sums = steps_[ply - 1].sums[side];
        for (std::size_t input = 0; input < difference.size(); ++input) {
            sums[input] += difference[input];
        }
        steps_[ply].sums[side] = sums;
    }
    steps_[ply].hash = position_.hashAt(ply);
}

void Evaluator::catchUp() {
    const int target = position_.ply();
    int known = std::min(target, static_cast<int>(steps_.size()) - 1);
    while (known > 0 && steps_[known].hash != position_.hashAt(known)) {
        --known;
    }
    if (target >= static_cast<int>(steps_.size())) {
        steps_.resize(target + 1);
    }
    while (known < target) {
        advanceTo(++known);
    }
}

int Evaluator::estimate() {
    catchUp();
    const Sums& sums = steps_[position_.ply()].sums;
    const auto& mover = sums[sideOf(position_.toMove())];
    const auto& waiting = sums[sideOf(position_.waiting())];
    std::int64_t total = 0;
    for (int unit = 0; unit < unitCount; ++unit) {
        const int level = biases_[unit] + mover[unit] + waiting[unitCount + unit];
        total += std::int64_t{unit == 0 ? level : std::max(level, 0)} * outputs_[unit];
    }
    return static_cast<int>(std::clamp<std::int64_t>(total / unitScale, -maxEstimate, maxEstimate));
}

} // namespace tictactoe::search
