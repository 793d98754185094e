#include "fit/sequential_test.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace tictactoe::fit {
namespace {

constexpr double riskOfError = 0.05;

long eloOf(double score) {
    score = std::clamp(score, 0.001, 0.999);
    return std::lround(400 * std::log10(score / (1 - score)));
}

} // namespace

void SequentialTest::addPair(int lead) {
    const double score = 0.5 + lead / 4.0;
    ++pairs_;
    sum_ += score;
    squares_ += score * score;
}

// One won and one lost pair are imagined, so that a few like results settle nothing.
double SequentialTest::variance() const {
    const double mean = (sum_ + 1) / (pairs_ + 2);
    return (squares_ + 1) / (pairs_ + 2) - mean * mean;
}

double SequentialTest::logLikelihoodRatio() const {
    const double hoped = 1 / (1 + std::pow(10.0, -eloToGain_ / 400.0));
    return (hoped - 0.5) * (2 * sum_ - pairs_ * (hoped + 0.5)) / (2 * variance());
}

SequentialTest::Finding SequentialTest::finding() const {
    const double ratio = logLikelihoodRatio();
    if (std::abs(ratio) < std::log((1 - riskOfError) / riskOfError)) {
        return Finding::Open;
    }
    return ratio > 0 ? Finding::Passed : Finding::Failed;
}

std::string SequentialTest::summary() const {
    const double margin = 1.96 * std::sqrt(variance() / pairs_);
    std::ostringstream text;
    text.precision(3);
    text << 100 * mean() << " % of " << 2 * pairs_ << " games, " << eloOf(mean()) << " Elo ("
         << eloOf(mean() - margin) << " to " << eloOf(mean() + margin) << "), ratio "
         << logLikelihoodRatio() << ": ";
    if (finding() == Finding::Open) {
        text << "open";
    } else {
        text << (finding() == Finding::Passed ? "passed" : "failed");
    }
    return text.str();
}

} // namespace tictactoe::fit
