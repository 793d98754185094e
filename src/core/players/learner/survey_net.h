#pragma once

#include "core/players/learner/traits.h"

#include <span>
#include <vector>

namespace tictactoe {

// A small neural network that learns how good a survey is for the side that has just moved.
class SurveyNet {
public:
    static constexpr std::size_t units = 32;
    // For each sort: a weight for each unit, a direct weight, and its squared errors so far.
    static constexpr std::size_t rowLength = units + 2;

    // It values every survey at 0.
    SurveyNet();

    // Its tanh is the expected result, from -1 to 1.
    [[nodiscard]] float valueOf(const Survey& survey) const;
    // The surveys after each of a game's last moves, and the result for whoever made the very
    // last.
    void learn(std::span<const Survey> surveys, float result);

    [[nodiscard]] std::span<const float> numbers() const { return numbers_; }
    [[nodiscard]] std::span<float> numbers() { return numbers_; }

    friend bool operator==(const SurveyNet&, const SurveyNet&) = default;

private:
    using Units = std::array<float, units>;

    [[nodiscard]] float valueOf(const Survey& survey, Units& inputs) const;
    void fit(const Survey& survey, float target);

    std::vector<float> numbers_;
};

// Each number goes this share of the way to its counterpart.
void moveTowards(std::span<float> numbers, std::span<const float> targets, float share);

} // namespace tictactoe
