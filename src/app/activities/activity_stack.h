#pragma once

#include "app/activities/activity.h"
#include "app/activities/watched_series.h"

namespace tictactoe {

// The activities of one window. The player's own unfinished game waits at the bottom, and setting
// up can lie on top of any other. It hands every match to the library.
class ActivityStack : public QObject {
    Q_OBJECT

public:
    explicit ActivityStack(Context& context) : context_(context) {}

    [[nodiscard]] bool isEmpty() const { return activities_.empty(); }
    [[nodiscard]] Activity& top() const { return *activities_.back(); }
    [[nodiscard]] bool hasGameWaiting() const { return activities_.size() > 1; }
    // Null unless the player's own game is unfinished, whether it is shown or waits.
    [[nodiscard]] const Match* ownGame() const;
    // A new game is shown, and until a person acts in it the game before can be brought back.
    [[nodiscard]] bool canBringBack() const;

    // At the start. A game that waits is not shown yet.
    void resume(const Match& match, bool waits);
    // Carries out an action that changes the stack. False for any other.
    bool perform(const Action& action);
    // For an activity that goes on with another match.
    void replaceMatch(Activity& activity, Match match, Start how);

    // The match shown, and any game that it contains, can no longer extend a streak. Returns a
    // warning the first time that this costs the player something.
    QString noteHelp(bool isHint = false);

    // Stores what has been altered. `all` is for quitting: it adds drafts and running clocks.
    void store(bool all = false);

signals:
    void left(const tictactoe::Match& match);

private:
    void startGame(const action::StartGame& start);
    void open(const action::Open& opening);
    void leave();
    void goTo(Place place);
    void browse();
    void bringBack();
    void setChoices(const Choices& choices);
    // The activity that suits the match.
    void push(Match match, Start how);
    void push(Activity* activity, Start how);
    // The study that is shown is there again when the player comes back to the library.
    void shelve();
    // Takes off all but the player's own unfinished game.
    void makeRoom();
    void pop(bool isFinished = false);
    void release(Activity& activity);

    Context& context_;
    // Children of this object. One that is taken off may still be in the middle of a call.
    std::vector<Activity*> activities_;
    std::optional<Match> givenUp_;
    // What was open in the library when the player went to another place.
    std::optional<Match> shelved_;
    // What was being watched when the player went to another place.
    std::optional<WatchedSeries> watched_;
};

} // namespace tictactoe
