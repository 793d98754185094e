#pragma once

#include "app/settings/stored_data.h"
#include "tictactoe/rules.h"

// The second look: black and white stones on wood, in place of X and O.
namespace tictactoe {

// 3×3 and the variants always have X and O.
[[nodiscard]] bool canHaveStones(Rules rules);
// Renju has a switch of its own, and all other games share one.
[[nodiscard]] bool Preferences::*stonesSwitchFor(Rules rules);
[[nodiscard]] bool wantsStones(const Preferences& preferences, Rules rules);

// Like the language, this holds for the whole program. While it is on, the sentences in
// translations/stones take the place of the usual ones.
[[nodiscard]] bool showsStones();
void showStones(bool shown);

// Sets the look, and puts the one before back when it goes.
class ScopedStones {
public:
    explicit ScopedStones(bool shown) { showStones(shown); }
    ScopedStones(const ScopedStones&) = delete;
    ScopedStones& operator=(const ScopedStones&) = delete;
    ~ScopedStones() { showStones(before_); }

private:
    bool before_ = showsStones();
};

// For the words about a game that is not the one shown. Other threads keep their look meanwhile.
class StonesOnThisThread {
public:
    explicit StonesOnThisThread(bool shown);
    StonesOnThisThread(const StonesOnThisThread&) = delete;
    StonesOnThisThread& operator=(const StonesOnThisThread&) = delete;
    ~StonesOnThisThread();

private:
    std::optional<bool> before_;
};

} // namespace tictactoe
