#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <variant>
#include <vector>

namespace tictactoe {

class Journal;
struct Knowledge;
struct Progress;
struct StoredData;

template <typename Value> using ChangeOf = std::function<void(Value&)>;

// One change to what is stored. Its functions run again and on other threads.
struct Step {
    // Makes the change in the database. Without it, `show` is made to the settings file.
    ChangeOf<Journal> write;
    // Makes the change to what was read, for as long as it is not written.
    std::variant<ChangeOf<StoredData>, ChangeOf<Progress>, ChangeOf<Knowledge>> show = {};
    // It takes the place of the step that waits under the same key, if it has one.
    std::string key = {};

    template <typename Value> void showIn(Value& value) const {
        if (const auto* change = std::get_if<ChangeOf<Value>>(&show); change && *change) {
            (*change)(value);
        }
    }
};

// The steps that are not written yet, in order. For any thread.
class Backlog {
public:
    using Steps = std::vector<std::shared_ptr<const Step>>;

    // All at once, so that no transaction has only some of them.
    void add(std::vector<Step> steps) {
        const std::lock_guard lock(mutex_);
        for (Step& step : steps) {
            const auto earlier = std::ranges::find_if(steps_, [&](const auto& waiting) {
                return !step.key.empty() && waiting->key == step.key;
            });
            (earlier == steps_.end() ? steps_.emplace_back() : *earlier) =
                std::make_shared<const Step>(std::move(step));
        }
    }
    void remove(Steps written) {
        std::ranges::sort(written);
        const std::lock_guard lock(mutex_);
        std::erase_if(steps_,
                      [&](const auto& step) { return std::ranges::binary_search(written, step); });
    }
    [[nodiscard]] Steps steps() const {
        const std::lock_guard lock(mutex_);
        return steps_;
    }
    template <typename Value> void showIn(Value& value) const {
        for (const auto& step : steps()) {
            step->showIn(value);
        }
    }

private:
    mutable std::mutex mutex_;
    Steps steps_;
};

} // namespace tictactoe
