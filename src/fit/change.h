#pragma once

#include "core/engine/network/network.h"
#include "fit/self_play.h"

#include <map>
#include <memory>
#include <optional>
#include <string>

namespace tictactoe::fit {

// Throws if it is none.
[[nodiscard]] int wholeNumber(const std::string& text);

// How one side differs from the built-in engine.
class Change {
public:
    // Throws on an unknown name or a bad value.
    void set(const std::string& name, const std::string& value);
    // The change must outlive the result.
    [[nodiscard]] Contestant contestant(Rules rules, int usualNodes);

    std::optional<int> nodes;
    // Empty unless a file was named.
    [[nodiscard]] std::vector<std::uint16_t> networkToTrain() const;

private:
    std::string weightsFile_;
    std::string networkFile_;
    std::unique_ptr<search::Network> network_;
    std::map<std::string, int> numbers_;
};

} // namespace tictactoe::fit
