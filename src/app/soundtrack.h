#pragma once

#include "app/learn/tutor.h"
#include "app/library/store.h"
#include "app/sound/sounds.h"

namespace tictactoe {

// Gives what happens its sound.
class Soundtrack : public QObject {
    Q_OBJECT

public:
    Soundtrack(const GameController& controller, const Tutor& tutor, const Store& store);

    // Nothing sounds, and nothing is loaded, until the window is on the screen.
    void switchOn();
    void play(Sound sound) { sounds_.play(sound); }

private:
    void applyVolume();
    void playEnding();

    const GameController& controller_;
    const Store& store_;
    Sounds sounds_;
    bool on_ = false;
};

} // namespace tictactoe
