// The figures in docs/learner.md.

#include "core/learner/training.h"
#include "support/learning.h"

#include <algorithm>
#include <iostream>
#include <thread>

namespace tictactoe {
namespace {

using LearnerClock = std::chrono::steady_clock;

double millisecondsSince(LearnerClock::time_point start) {
    return std::chrono::duration<double, std::milli>(LearnerClock::now() - start).count();
}

template <typename Value> void printSpread(const std::string& what, std::vector<Value> values) {
    std::sort(values.begin(), values.end());
    std::cout << what << ": median "
              << (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2.0 << ", most "
              << values.back() << '\n';
}

void measureLosses() {
    VariedPerfectPlayer perfect;
    for (const Mark side : {Mark::X, Mark::O}) {
        std::vector<int> losses;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            losses.push_back(learnerLosses(side, perfect, 2000, seed));
        }
        printSpread(side == Mark::X ? "Losses as X" : "Losses as O", losses);
    }
}

void measureGamesToUnbeatable() {
    constexpr int games = 400;
    std::vector<int> needed;
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        Random random(seed);
        LearnerMemory memory;
        int from = 1;
        for (const Game& game : train(memory, games, random).games) {
            memory.learn(game);
            const int played = static_cast<int>(memory.gameCount());
            if ((played == from || played == games) && learnerCanLose(memory)) {
                from = played + 1;
            }
        }
        needed.push_back(from);
    }
    printSpread("Training games until unbeatable", needed);
}

LearnerMemory measureTraining(Rules rules, int games) {
    Random random(1);
    const auto start = LearnerClock::now();
    Training training = train(LearnerMemory(rules), games, random);
    std::cout << rules.size() << '/' << rules.lineLength() << ", " << games << " games, "
              << millisecondsSince(start) << " ms, " << training.memory.positionCount()
              << " positions; won-drawn-lost before and after:";
    for (const Checkpoint& point : {training.curve.front(), training.curve.back()}) {
        std::cout << ' ' << point.wins << '-' << point.draws << '-' << point.losses;
    }
    std::cout << '\n';
    return std::move(training.memory);
}

void measureStopping(const LearnerMemory& memory) {
    std::vector<double> delays;
    for (int round = 1; round <= 20; ++round) {
        std::atomic<bool> stop = false;
        std::optional<Training> training;
        Random random(round);
        std::thread worker([&] { training = train(memory, 1000, random, {.stop = &stop}); });
        std::this_thread::sleep_for(std::chrono::milliseconds(30 * round));
        const auto start = LearnerClock::now();
        stop = true;
        worker.join();
        delays.push_back(millisecondsSince(start));
    }
    printSpread("Milliseconds to stop", delays);
}

} // namespace
} // namespace tictactoe

int main() {
    using namespace tictactoe;
    measureLosses();
    measureGamesToUnbeatable();
    measureTraining(rulesOf(3, 3), 400);
    measureTraining(rulesOf(4, 3), 10'000);
    measureTraining(rulesOf(4, 4), 10'000);
    measureTraining(rulesOf(15, 5), 1000);
    measureStopping(measureTraining(rulesOf(100, 5), 100));
    return 0;
}
