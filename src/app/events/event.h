#pragma once

#include "app/sound/synthesis.h"

#include <QString>

#include <optional>

namespace tictactoe {

// How a match came to be shown.
enum class Start : std::uint8_t {
    New,
    Resumed,
    BroughtBack,
    Opened,
    PlayedOn,
    SettingUp,
    SetUpCancelled,
    SetUp,
    Watched,
    Task,
    Browsing,
    // An empty board, for the explorer.
    Explored,
};

// The four parts of the program, of which the window shows one.
enum class Place : std::uint8_t { Play, Lessons, Puzzles, Library };

// Something that has happened, with all that the window, the speech and the sound need to tell it.
struct Event {
    enum class Kind : std::uint8_t {
        // There is nothing to do but to say its words.
        Told,
        Started,
        Moved,
        Stepped,
        // Only the clocks have changed.
        Ticked,
        // The coach points at a cell.
        Suggested,
        // The same, but the cursor stays where it is.
        Pointed,
        // The person at the screen has won a game, or solved an exercise.
        Triumphed,
        // The player wants to play on, and must say against whom.
        SeatsWanted,
        // The watcher wants the games to start from the openings in a file, and must say which.
        OpeningsWanted,
    };
    enum class Voice : std::uint8_t {
        // Shown and spoken. Those of one action make one message.
        Message,
        // Spoken, and added to the message on show.
        Addition,
        // Only spoken.
        Aside,
    };

    Kind kind = Kind::Told;
    QString words = {};
    Voice voice = Voice::Message;
    // What the ear gets instead.
    std::optional<QString> spokenWords = {};
    std::optional<Sound> sound = {};
    // Of a move or a suggestion.
    Cell cell = {};
    Start start = Start::New;
};

} // namespace tictactoe
