#pragma once

#include <cstdint>
#include <string>

namespace tictactoe::fit {

// Wald's test of whether a change gains so many Elo or nothing, with a 5 % risk of either error.
// It counts pairs of games from one opening, whose results depend on each other.
class SequentialTest {
public:
    enum class Finding : std::uint8_t { Open, Passed, Failed };

    explicit SequentialTest(int eloToGain) : eloToGain_(eloToGain) {}

    // The challenger's wins less its losses.
    void addPair(int lead);

    [[nodiscard]] double logLikelihoodRatio() const;
    [[nodiscard]] Finding finding() const;
    [[nodiscard]] std::string summary() const;

private:
    [[nodiscard]] double mean() const { return sum_ / pairs_; }
    [[nodiscard]] double variance() const;

    int eloToGain_;
    int pairs_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

} // namespace tictactoe::fit
