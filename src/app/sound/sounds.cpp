#include "app/sound/sounds.h"

#include "app/sound/mixer.h"
#include "app/sound/speaker.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <functional>
#include <optional>
#include <system_error>

namespace tictactoe {

struct Sounds::Worker {
    using Clock = std::chrono::steady_clock;
    struct Request {
        std::function<StereoWave()> synthesis;
        Clock::time_point time;
    };

    void post(std::function<StereoWave()> synthesis) {
        const std::lock_guard lock(mutex);
        if (requests.size() == 8) {
            requests.pop_front();
        }
        requests.push_back({std::move(synthesis), Clock::now()});
        changed.notify_all();
    }

    // Empty when it is time to let the device go, or to end.
    std::optional<Request> next(bool holdsDevice) {
        std::unique_lock lock(mutex);
        const auto isWanted = [this] { return ending || !requests.empty(); };
        if (holdsDevice) {
            changed.wait_for(lock, options.linger, isWanted);
        } else {
            changed.wait(lock, isWanted);
        }
        if (ending || requests.empty()) {
            return std::nullopt;
        }
        Request request = std::move(requests.front());
        requests.pop_front();
        return request;
    }

    void run() {
        Speaker speaker(options.library);
        while (!ending) {
            if (const std::optional<Request> request = next(speaker.isOpen()); !request) {
                speaker.close();
                mixer.clear();
            } else if (speaker.open(mixer) && Clock::now() - request->time < options.patience) {
                mixer.add(request->synthesis());
            }
        }
        speaker.close();
        const std::lock_guard lock(mutex);
        ended = true;
        changed.notify_all();
    }

    // False if a sound server that hangs holds the thread.
    bool end() {
        std::unique_lock lock(mutex);
        ending = true;
        changed.notify_all();
        return changed.wait_for(lock, options.patience, [this] { return ended; });
    }

    SoundOptions options;
    Mixer mixer;
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Request> requests;
    std::atomic<bool> ending = false;
    bool ended = false;
};

Sounds::Sounds(SoundOptions options) : worker_(std::make_shared<Worker>()) {
    worker_->options = std::move(options);
}

Sounds::~Sounds() {
    if (thread_.joinable() && worker_->end()) {
        thread_.join();
    } else if (thread_.joinable()) {
        thread_.detach();
    }
}

void Sounds::setVolume(int percent) {
    volume_ = std::clamp(percent, 0, 100);
    // Squared, so that equal steps sound about equal.
    worker_->mixer.setGain(static_cast<float>(volume_ * volume_) / 10'000);
    if (warm_) {
        start();
    }
}

void Sounds::warmUp() {
    warm_ = true;
    start();
}

void Sounds::play(Sound sound) {
    if (start()) {
        worker_->post([sound] { return synthesise(sound); });
    }
}

void Sounds::playMark(Mark mark, Rules rules, Cell cell, bool byEar) {
    if (!byEar) {
        play(mark == Mark::X ? Sound::MarkX : Sound::MarkO);
    } else if (start()) {
        worker_->post([=] { return synthesiseByEar(mark, rules, cell); });
    }
}

bool Sounds::start() {
    if (volume_ > 0 && !thread_.joinable()) {
        try {
            thread_ = std::thread([worker = worker_] { worker->run(); });
        } catch (const std::system_error&) {
            return false;
        }
    }
    return volume_ > 0;
}

} // namespace tictactoe
