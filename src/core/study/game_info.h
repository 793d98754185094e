#pragma once

#include "core/rules/ending.h"

#include <array>
#include <map>
#include <optional>
#include <string>

namespace tictactoe {

// All text is UTF-8, and empty where it is not known.
struct GameInfo {
    // Indexed by Mark.
    std::array<std::string, 2> names = {};
    // "2026-12-25", or whatever a file said.
    std::string date = {};
    std::string title = {};
    // Of the main line.
    std::optional<Ending> result = {};
    // Further SGF properties of the first node, by their capital-letter names.
    std::map<std::string, std::string> extras = {};
    // The file named a result that its own board contradicts. Its words are saved all the same.
    bool misstatesResult = false;
    // A line may go on after a five or a foul, so the moves fit every rule.
    bool playsPastEnd = false;

    [[nodiscard]] std::string extra(const std::string& name) const {
        const auto found = extras.find(name);
        return found == extras.end() ? "" : found->second;
    }
    // Empty text removes it.
    void setExtra(const std::string& name, const std::string& text) {
        text.empty() ? void(extras.erase(name)) : void(extras[name] = text);
    }

    [[nodiscard]] std::string event() const { return extra("EV"); }
    void setEvent(const std::string& name) { setExtra("EV", name); }

    friend bool operator==(const GameInfo&, const GameInfo&) = default;
};

} // namespace tictactoe
