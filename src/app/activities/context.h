#pragma once

#include "app/activities/action.h"
#include "app/coach/coach.h"
#include "app/coach/reviewer.h"
#include "app/course/lesson_path.h"
#include "app/course/puzzle_shelf.h"
#include "app/library/game_finder.h"
#include "app/library/learner_store.h"
#include "app/seats/mover.h"

namespace tictactoe {

[[nodiscard]] inline Clocks::Time steadyTime() {
    return std::chrono::duration_cast<Clocks::Time>(
        std::chrono::steady_clock::now().time_since_epoch());
}

struct Pacing {
    // The reply waits this long, so that a child sees it happen.
    std::chrono::milliseconds pause{333};
    // Thinking that lasts longer is shown.
    std::chrono::milliseconds patience{300};
    // What the clocks go by.
    Clocks::Time (*now)() = steadyTime;
};

class ActivityStack;

// What the activities of one window share.
struct Context {
    Store& store;
    Library& library;
    GameFinder& finder;
    LearnerStore& learner;
    EventQueue& events;
    ActivityStack& stack;
    Coach& coach;
    Reviewer& reviewer;
    ProgressStore& progress;
    LessonPath& lessons;
    PuzzleShelf& puzzles;
    // Has an action performed as a step of its own, after this one.
    std::function<void(Action)> send;
    MoverFactory makeMover;
    // For the computer's moves.
    Random random;
    Pacing pacing;
    // For the next game, and the next series that is watched.
    Choices choices = {};
    WatchPlan watchPlan = {};
};

} // namespace tictactoe
