#pragma once

#include "app/sound/synthesis.h"

#include <QString>

#include <chrono>
#include <memory>
#include <thread>

namespace tictactoe {

struct SoundOptions {
    // From the start of the last sound until the device is let go. No sound lasts a second.
    std::chrono::milliseconds linger{2500};
    // A sound that could not begin in this time would only confuse, and is dropped.
    std::chrono::milliseconds patience{500};
    // Empty for the system's SDL 2.
    QString library = {};
};

// Plays the game's sounds from a thread of its own, so no call waits for the device. Without a
// library or a device it is silent. It costs nothing until it is first used with some volume.
class Sounds {
public:
    explicit Sounds(SoundOptions options = {});
    ~Sounds();
    Sounds(const Sounds&) = delete;
    Sounds& operator=(const Sounds&) = delete;

    // From 0, which is silent, to 100, which it starts with.
    void setVolume(int percent);
    // Loads the library, now or once there is some volume, so that the first sound is not late.
    void warmUp();

    void play(Sound sound);
    // By ear, the pitch gives the row and the stereo place the column.
    void playMark(Mark mark, Rules rules, Cell cell, bool byEar);

private:
    struct Worker;

    // Starts the thread if need be. False when nothing can be heard.
    bool start();

    std::shared_ptr<Worker> worker_;
    std::thread thread_;
    int volume_ = 100;
    bool warm_ = false;
};

} // namespace tictactoe
