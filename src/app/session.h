#pragma once

#include "app/aftermath.h"
#include "app/coach.h"
#include "app/learn/course.h"
#include "app/library/learner_store.h"
#include "app/library/library.h"
#include "app/reviewer.h"
#include "app/seats/built_in_mover.h"
#include "app/soundtrack.h"
#include "app/watcher.h"

namespace tictactoe {

// Everything behind one window, wired together.
class Session {
public:
    // Without a factory, the game's own players play.
    Session(Store& sharedStore, std::uint64_t seed, Pacing pacing = {}, PlayerFactory factory = {});

    // Shows the given game, or else resumes a saved one that fits the request, or else starts one.
    void begin(const RequestedChoices& request, std::optional<GameTree> given = {});
    [[nodiscard]] bool isBusy() const {
        return controller.awaitsComputer() || coach.isBusy() || reviewer.isBusy() ||
               tutor.isBusy() || course.isBusy();
    }
    // Every computer player that can be chosen on this board.
    [[nodiscard]] std::vector<Seat> computers(Rules rules) const;

    Store& store;
    // For whatever needs chance besides the computer's moves.
    Random random;
    LearnerStore learner;
    Library library;
    GameController controller;
    Narrator narrator;
    Coach coach;
    Reviewer reviewer;
    Watcher watcher;
    Tutor tutor;
    Course course;
    Soundtrack soundtrack;

private:
    void connectStorage();
    void applyPreferences();
    [[nodiscard]] Thinking thinking() const;
    [[nodiscard]] QString pathOfEngine(const QString& name) const;
    [[nodiscard]] std::unique_ptr<Mover> moverFor(const Seat& seat, Rules rules);
    [[nodiscard]] std::unique_ptr<Player> playerFor(const Rival& rival);

    Aftermath aftermath_;
    PlayerFactory factory_;
};

} // namespace tictactoe
