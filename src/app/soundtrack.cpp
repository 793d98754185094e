#include "app/soundtrack.h"

namespace tictactoe {

Soundtrack::Soundtrack(const GameController& controller, const Tutor& tutor, const Store& store)
    : controller_(controller), store_(store) {
    applyVolume();
    connect(&store, &Store::changed, this, &Soundtrack::applyVolume);
    connect(&controller, &GameController::moved, this, [this](Cell cell, Mark mark) {
        sounds_.playMark(mark, controller_.match().rules(), cell,
                         store_.data().preferences.pitchByEar);
    });
    connect(&controller, &GameController::finished, this, &Soundtrack::playEnding);
    connect(&controller, &GameController::refused, this, [this] { play(Sound::Refusal); });
    connect(&controller, &GameController::timeRunsLow, this, [this] { play(Sound::LowClock); });
    connect(&tutor, &Tutor::slipped, this, [this] { play(Sound::Refusal); });
    connect(&tutor, &Tutor::solved, this, [this] { play(Sound::Solved); });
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

void Soundtrack::playEnding() {
    const Match& match = controller_.match();
    const std::optional<Ending> ending = match.ending();
    if (!ending || match.origin() == Origin::Puzzle || match.origin() == Origin::Watched) {
        return;
    }
    const std::optional<Mark> yours = match.personsMark();
    const bool lost = yours && ending->outcome != winFor(*yours);
    play(ending->outcome == Outcome::Draw ? Sound::Draw : (lost ? Sound::Loss : Sound::Win));
}

} // namespace tictactoe
