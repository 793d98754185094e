#pragma once

#include "app/sound/synthesis.h"

#include <atomic>
#include <mutex>
#include <span>

namespace tictactoe {

// Sums the sounds that are yet to be heard. Any thread may call it.
class Mixer {
public:
    void setGain(float gain) { gain_ = gain; }

    // Waves follow one another by a short beat, so that an instant reply does not mask the move.
    // The wait is bounded: in a flood they overlap instead.
    void add(const StereoWave& wave);
    // Hands over the next samples, and silence after the last.
    void take(std::span<float> samples);
    void clear();

private:
    std::atomic<float> gain_ = 1;
    std::mutex mutex_;
    StereoWave pending_;
    // Both count samples from the start of `pending_`.
    std::size_t taken_ = 0;
    std::size_t nextStart_ = 0;
};

} // namespace tictactoe
