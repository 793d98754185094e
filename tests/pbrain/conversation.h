#pragma once

#include "pbrain/protocol.h"

#include <atomic>
#include <chrono>
#include <sstream>
#include <string>
#include <vector>

namespace tictactoe::pbrain {

inline std::vector<std::string> linesOf(const std::string& output) {
    std::vector<std::string> lines;
    std::istringstream stream(output);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

class FakeTime {
public:
    Protocol::Moment pass(std::chrono::microseconds time) {
        return Protocol::Moment(std::chrono::microseconds(microseconds_ += time.count()));
    }
    [[nodiscard]] std::chrono::microseconds passed() const {
        return std::chrono::microseconds(microseconds_);
    }

private:
    std::atomic<std::int64_t> microseconds_ = 0;
};

// The manager's end of a protocol that lives on between requests.
class Conversation {
public:
    explicit Conversation(const Options& options) : protocol_(options, out_) {}
    explicit Conversation(
        std::unique_ptr<Player> player, Protocol::Clock clock = [] { return Protocol::Moment(); })
        : protocol_(std::move(player), 1, out_, std::move(clock)) {}

    std::vector<std::string> send(const std::string& input) {
        std::istringstream in(input);
        out_.str("");
        protocol_.serve(in);
        return linesOf(out_.str());
    }

private:
    std::ostringstream out_;
    Protocol protocol_;
};

} // namespace tictactoe::pbrain
