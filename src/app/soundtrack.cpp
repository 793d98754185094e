#include "app/soundtrack.h"

namespace tictactoe {

Soundtrack::Soundtrack(const Store& store) : store_(store) {
    applyVolume();
    connect(&store, &Store::changed, this, &Soundtrack::applyVolume);
}

void Soundtrack::switchOn() {
    on_ = true;
    applyVolume();
    sounds_.warmUp();
}

void Soundtrack::applyVolume() {
    const Preferences& preferences = store_.data().preferences;
    sounds_.setVolume(on_ && preferences.sound ? preferences.volume : 0);
}

void Soundtrack::play(const Event& event, Rules rules) {
    if (event.kind == Event::Kind::Moved) {
        sounds_.playMark(event.sound == Sound::MarkX ? Mark::X : Mark::O, rules, event.cell,
                         store_.data().preferences.pitchByEar);
    } else if (event.sound) {
        play(*event.sound);
    }
}

} // namespace tictactoe
