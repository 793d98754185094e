#include "app/speech/stones.h"

#include <atomic>

namespace tictactoe {
namespace {

// Background jobs translate too.
std::atomic<bool> stonesAreShown = false;

} // namespace

bool canHaveStones(Rules rules) {
    return !rules.isClassic() && !rules.isVariant();
}

bool Preferences::*stonesSwitchFor(Rules rules) {
    return rules.rule() == Rule::Renju ? &Preferences::stonesInRenju
                                       : &Preferences::stonesElsewhere;
}

bool wantsStones(const Preferences& preferences, Rules rules) {
    return canHaveStones(rules) && preferences.*stonesSwitchFor(rules);
}

bool showsStones() {
    return stonesAreShown;
}

void showStones(bool shown) {
    stonesAreShown = shown;
}

} // namespace tictactoe
