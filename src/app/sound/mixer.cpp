#include "app/sound/mixer.h"

#include <algorithm>

namespace tictactoe {
namespace {

// 100 ms, for both channels.
constexpr std::size_t samplesInABeat = std::size_t{2} * framesPerSecond / 10;

} // namespace

void Mixer::add(const StereoWave& wave) {
    const std::lock_guard lock(mutex_);
    const std::size_t start =
        std::min(nextStart_ - std::min(nextStart_, taken_), 2 * samplesInABeat);
    pending_.erase(pending_.begin(), pending_.begin() + static_cast<std::ptrdiff_t>(taken_));
    taken_ = 0;
    nextStart_ = start + std::min(samplesInABeat, wave.size());
    pending_.resize(std::max(pending_.size(), start + wave.size()));
    for (std::size_t index = 0; index < wave.size(); ++index) {
        pending_[start + index] += wave[index];
    }
}

void Mixer::take(std::span<float> samples) {
    const float gain = gain_;
    const std::lock_guard lock(mutex_);
    for (float& sample : samples) {
        sample = taken_ < pending_.size() ? std::clamp(pending_[taken_++], -1.0F, 1.0F) * gain : 0;
    }
}

void Mixer::clear() {
    const std::lock_guard lock(mutex_);
    pending_ = StereoWave();
    taken_ = 0;
    nextStart_ = 0;
}

} // namespace tictactoe
