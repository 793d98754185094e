#include "app/speech/stones.h"

#include <atomic>
#include <utility>

namespace tictactoe {
namespace {

// Background jobs translate too.
std::atomic<bool> stonesAreShown = false;
thread_local std::optional<bool> stonesOnThisThread;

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
    return stonesOnThisThread.value_or(stonesAreShown);
}

void showStones(bool shown) {
    stonesAreShown = shown;
}

StonesOnThisThread::StonesOnThisThread(bool shown)
    : before_(std::exchange(stonesOnThisThread, shown)) {}

StonesOnThisThread::~StonesOnThisThread() {
    stonesOnThisThread = before_;
}

} // namespace tictactoe
