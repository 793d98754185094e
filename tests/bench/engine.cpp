// Times the searches that make up the engine's fingerprint. With "counts" as its argument, it
// only prints the fingerprint of each instruction set.

#include "bench/timing.h"
#include "core/engine/network/kernels.h"
#include "support/clutter.h"
#include "support/fingerprint.h"

#include <cstdio>
#include <string>

using namespace tictactoe;
using namespace std::chrono_literals;

namespace {

void timeFingerprint(Rules rules, const search::Setup& setup, std::string_view judge) {
    std::uint64_t nodes = 0;
    const double time = medianMilliseconds(3, [&] { nodes = fingerprint(rules, setup); });
    std::printf("%dx%d, %s, %s: %llu nodes, %.0f ms, %.2f million nodes a second\n", rules.size(),
                rules.size(), ruleName(rules.rule()).data(), std::string(judge).c_str(),
                static_cast<unsigned long long>(nodes), time,
                static_cast<double>(nodes) / time / 1000);
}

// The medians of a fifth of a second on each position.
void timeClock(const char* name, const auto& boardOf) {
    std::vector<double> depths;
    std::vector<double> speeds;
    for (const char* moves : fingerprintPositions) {
        Random random(1);
        const Board board = boardOf(moves);
        SearchReport report;
        const double time = millisecondsOf([&] {
            report = Engine().search(board, random, {.time = 200ms}, {.nodes = ~std::uint64_t{0}});
        });
        depths.push_back(report.depth);
        speeds.push_back(static_cast<double>(report.nodes) / time / 1000);
    }
    std::printf("%s: depth %.0f, %.2f million nodes a second\n", name, median(depths),
                median(speeds));
}

} // namespace

int main(int argc, char** argv) {
    const bool onlyCounts = argc > 1 && std::string_view(argv[1]) == "counts";
    const Rules usual = rulesOf(15, 5);
    for (const search::Kernels* kernels : search::availableKernels()) {
        search::Setup setup = search::setupFor(usual, true);
        setup.kernels = kernels;
        if (onlyCounts) {
            std::printf("%s %llu\n", std::string(kernels->name).c_str(),
                        static_cast<unsigned long long>(fingerprint(usual, setup)));
        } else {
            timeFingerprint(usual, setup, kernels->name);
        }
    }
    if (onlyCounts) {
        return 0;
    }
    timeFingerprint(usual, search::setupFor(usual, false), "no network");
    for (const Rules rules : {rulesOf(100, 5), rulesOf(15, 5, Rule::Exact),
                              rulesOf(15, 5, Rule::Renju), rulesOf(15, 5, Rule::Caro)}) {
        timeFingerprint(rules, search::setupFor(rules, true), "network");
    }
    for (const int line : {5, 6, 7}) {
        timeClock(("20x20, " + std::to_string(line) + " in a row").c_str(),
                  [&](const char* moves) { return centredPosition(moves, rulesOf(20, line)); });
    }
    for (const int marks : {0, 40}) {
        timeClock(("100x100, " + std::to_string(marks) + " scattered marks a side").c_str(),
                  [&](const char* moves) {
                      return withScatteredMarks(onLargestBoard(centredPosition(moves, usual)),
                                                marks);
                  });
    }
}
