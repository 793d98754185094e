#pragma once

#include "app/activities/coaching.h"
#include "app/seats/built_in_mover.h"
#include "app/soundtrack.h"
#include "app/speech/narrator.h"
#include "app/speech/stones.h"

namespace tictactoe {

// Everything behind one window. The window sends it actions, and draws the present activity.
class Session : public QObject {
    Q_OBJECT

public:
    // Without a factory, the game's own players play.
    Session(Store& sharedStore, std::uint64_t seed, Pacing pacing = {}, PlayerFactory factory = {});

    // Resumes a saved game that fits the request, or else starts one. A given game is shown on top.
    void begin(const RequestedChoices& request, std::optional<GameTree> given = {});

    // All of these need a session that has begun.
    [[nodiscard]] const Activity& activity() const { return stack_.top(); }
    [[nodiscard]] const Match& match() const { return activity().match(); }
    // The player's own unfinished game, shown or waiting. Null if there is none.
    [[nodiscard]] const Match* ownGame() const { return stack_.ownGame(); }
    [[nodiscard]] std::optional<Tab> tab() const { return coaching_.tab(); }
    // For the next game; the match that is shown may be a different kind.
    [[nodiscard]] const Choices& choices() const { return context_.choices; }
    [[nodiscard]] bool isBusy() const;

    [[nodiscard]] bool allows(const Action& action) const;
    // What the player must agree to before the action is sent.
    [[nodiscard]] std::optional<Question> questionBefore(const Action& action) const;
    // Performs the action, or says why not. From inside an event, it waits until that is over.
    void send(Action action);
    // Has the clocks stored as they stand.
    void prepareToQuit();

    Store& store;
    // For whatever needs chance besides the computer's moves.
    Random random;
    LearnerStore learner;
    Library library;
    GameFinder finder;
    Narrator narrator;
    Soundtrack soundtrack;
    EventQueue events;
    Coach coach;
    Reviewer reviewer;
    ProgressStore progress;
    LessonPath lessons;
    PuzzleShelf puzzles;

signals:
    // Anything may have changed. It comes before the events, and they before their words.
    void changed();
    void happened(const tictactoe::Event& event);
    // The window is done with this match. It comes in the middle of a step, so only take note.
    void left(const tictactoe::Match& match);

private:
    [[nodiscard]] Action meaningOf(const Action& action) const;
    void perform(const Action& wish);
    // Carries out what concerns no activity in particular. False for any other action.
    bool performOwn(const Action& action);
    void dropRequests();
    void resetScores(bool everywhere);
    void publish(const std::vector<Event>& stepsEvents);
    void applyPreferences();
    void applyLook();
    [[nodiscard]] Thinking thinking() const;
    [[nodiscard]] QString pathOfEngine(const QString& name) const;
    [[nodiscard]] std::unique_ptr<Mover> moverFor(const Seat& seat, Rules rules);
    [[nodiscard]] std::unique_ptr<Player> playerFor(const Rival& rival);

    ScopedStones look_{false};
    PlayerFactory factory_;
    Context context_;
    ActivityStack stack_;
    Coaching coaching_;
    bool resetWasLastAction_ = false;
};

} // namespace tictactoe
