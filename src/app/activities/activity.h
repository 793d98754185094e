#pragma once

#include "app/activities/context.h"
#include "app/speech/readout.h"

namespace tictactoe {

struct Status {
    QString text;
    Mood mood = Mood::Playing;
};

struct Button {
    Action action;
    QString text;
    // The one that the eye is drawn to.
    bool isPrimary = false;
};

// A combo box.
struct Option {
    Box box = Box::Mode;
    QString label;
    QStringList items;
    int current = 0;
    bool isEnabled = true;
    // Whose faces the items show, if any.
    std::vector<Seat> faces = {};
};

// What is laid over the position.
struct Overlay {
    Annotations notes = {};
    // Moves that were not played.
    std::vector<Cell> line = {};
    // A click would play a move.
    bool isInviting = false;
    Mood mood = Mood::Playing;
};

// The parts of the window that an activity has a use for.
struct Parts {
    bool tabs = true;
    // The lesson or puzzle, in place of the combo boxes and the scores.
    bool course = false;
    // Who plays, even where the window has no room to spare.
    bool seats = false;
    bool pauseButton = false;
    bool resetButton = true;
};

struct Question {
    QString text;
    QString agreeLabel;
};

// What the player is doing. It says which actions are open now, carries them out, and names what
// the window shows. Only a step of the EventQueue may change it.
class Activity : public QObject {
    Q_OBJECT

public:
    Activity(Context& context, Match match) : context_(context), match_(std::move(match)) {}

    [[nodiscard]] const Match& match() const { return match_; }

    // What an action comes to here: in a lesson, New game is the next task.
    [[nodiscard]] virtual Action meaningOf(const Action& action) const;
    // Why an action does not apply. Empty if it does; without words if none are needed.
    [[nodiscard]] virtual std::optional<QString> objectionTo(const Action& action) const = 0;
    [[nodiscard]] virtual std::optional<Question> questionBefore(const Action& /*action*/) const {
        return std::nullopt;
    }
    // Needs an action without an objection.
    virtual void perform(const Action& action) = 0;

    // It comes to the top of the stack, and it is covered or taken off.
    virtual void enter(Start how);
    virtual void suspend() {}
    // For work that no match holds: before it is left unfinished, and before the program ends.
    virtual void keepDraft() {}
    // Before each action. False when the time has run out, which overtakes a move.
    virtual bool runClock() { return true; }

    [[nodiscard]] virtual Status status() const = 0;
    // The status in full, for the ear.
    [[nodiscard]] virtual QString situation() const { return status().text; }
    [[nodiscard]] virtual std::array<Button, 3> buttons() const = 0;
    [[nodiscard]] virtual std::vector<Option> options() const;
    [[nodiscard]] virtual std::vector<Readout::Figure> figures() const;
    [[nodiscard]] virtual Overlay overlay() const { return {}; }
    [[nodiscard]] virtual Parts parts() const { return {}; }
    // Who is shown as playing X and O, and whom Play on suggests.
    [[nodiscard]] Seats playersShown() const;
    [[nodiscard]] Seats playersToGoOn() const;
    // The position that the coach may advise on.
    [[nodiscard]] virtual std::optional<Board> positionToCoach() const { return std::nullopt; }
    // It goes on by itself, so the coach does not speak unasked.
    [[nodiscard]] virtual bool runsByItself() const { return false; }
    [[nodiscard]] virtual bool awaitsAnswer() const { return false; }
    [[nodiscard]] virtual bool isThinking() const { return false; }

protected:
    [[nodiscard]] const Play& play() const { return match_.play; }
    [[nodiscard]] const Study& study() const { return match_.study(); }

    // The stack notes help in the match, and stores it when it has been altered.
    friend class ActivityStack;
    Context& context_;
    Match match_;
    bool altered_ = false;
};

} // namespace tictactoe
