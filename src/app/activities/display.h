#pragma once

#include "app/activities/action.h"
#include "app/speech/annotations.h"
#include "core/players/learner/shape_gallery.h"

#include <QStringList>

// What an activity has the window show.
namespace tictactoe {

struct Status {
    QString text;
    Mood mood = Mood::Playing;
    // Small, above it: which lesson or puzzle this is.
    QString heading = {};
    // What a lesson explains.
    QString task = {};
    // The message is the answer to a wrong move.
    bool isRebuke = false;
};

enum class Expression : std::uint8_t { Calm, Thinking, Worried, Happy, Sad };

// Who stands beside the message.
struct Portrait {
    // A script stands for the coach, and a person is shown as the mark.
    Seat seat = {.kind = Seat::Kind::Script};
    Mark mark = Mark::X;
    Expression expression = Expression::Calm;
    // What the Learner has just learned.
    std::optional<ShapePicture> picture = {};
};

struct Button {
    Action action;
    QString text;
    // The one that the eye is drawn to.
    bool isPrimary = false;
    // A person has none.
    Seat face = {};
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
    std::vector<Trace> traces = {};
    std::set<Arrow> arrows = {};
    // Moves that were not played.
    std::vector<Cell> line = {};
    // A click would play a move.
    bool isInviting = false;
    Mood mood = Mood::Playing;
    // The small board that a first digit has chosen.
    std::optional<int> chosenRegion = {};
};

// The parts of the window that an activity has a use for.
struct Parts {
    // Without it, the library's games take its place.
    bool board = true;
    bool tabs = true;
    // Who plays, even where the window has no room to spare.
    bool seats = false;
    bool pauseButton = false;
    // Those under the board are the stored scores, which have a record and can be reset.
    bool storedScores = true;
};

struct Question {
    QString text;
    QString agreeLabel;
};

} // namespace tictactoe
