#pragma once

#include "app/events/event.h"
#include "app/library/store.h"
#include "app/sound/sounds.h"

namespace tictactoe {

// Gives what happens its sound.
class Soundtrack : public QObject {
    Q_OBJECT

public:
    explicit Soundtrack(const Store& store);

    // Nothing sounds, and nothing is loaded, until the window is on the screen.
    void switchOn();
    void play(Sound sound) { sounds_.play(sound); }
    void play(const Event& event, Rules rules);

private:
    void applyVolume();

    const Store& store_;
    Sounds sounds_;
    bool on_ = false;
};

} // namespace tictactoe
