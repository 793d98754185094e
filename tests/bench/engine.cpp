// Times the searches that make up the engine's fingerprint.

#include "bench/timing.h"
#include "support/fingerprint.h"

#include <cstdio>

using namespace tictactoe;

namespace {

double nodesPerMillisecond(Rules rules) {
    std::uint64_t nodes = 0;
    const double time = medianMilliseconds(3, [&] { nodes = fingerprint(rules); });
    const double speed = static_cast<double>(nodes) / time;
    std::printf("%dx%d, %s: %llu nodes, %.0f ms, %.2f million nodes a second\n", rules.size(),
                rules.size(), ruleName(rules.rule()).data(), static_cast<unsigned long long>(nodes),
                time, speed / 1000);
    return speed;
}

} // namespace

int main() {
    const double small = nodesPerMillisecond(rulesOf(15, 5));
    const double large = nodesPerMillisecond(rulesOf(100, 5));
    std::printf("Speed on 100x100: %.0f %% of that on 15x15\n", 100 * large / small);
    for (const Rule rule : {Rule::Exact, Rule::Renju, Rule::Caro}) {
        nodesPerMillisecond(rulesOf(15, 5, rule));
    }
}
