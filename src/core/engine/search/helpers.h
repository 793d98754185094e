#pragma once

#include "core/engine/search/deepening.h"

#include <atomic>
#include <memory>
#include <span>
#include <thread>
#include <vector>

namespace tictactoe::search {

// More threads for one search. Each runs the same deepening, and they share only the hash table.
class Helpers {
public:
    // One thread for each state, which it makes if that is null. All must outlive the helpers.
    struct Task {
        const Board& board;
        const RootMoves& moves;
        const Setup& setup;
        HashTable& table;
        int lineCount = 1;
        int depthLimit = 0;
    };

    Helpers(std::span<std::unique_ptr<SearchState>> states, const Task& task);
    Helpers(const Helpers&) = delete;
    Helpers& operator=(const Helpers&) = delete;
    ~Helpers() { stop(); }

    // So far.
    [[nodiscard]] std::uint64_t nodes() const;
    // Waits for them, and offers their best moves to the main search.
    void finish(Deepening& deepening);

private:
    // Each has a cache line to itself, as its thread keeps writing the count.
    struct alignas(64) Finding {
        Deepening::Move best;
        int depth = 0;
        std::atomic<std::uint64_t> nodes = 0;
    };

    void work(std::unique_ptr<SearchState>& state, Finding& finding);
    void stop();

    Task task_;
    std::atomic<bool> isOver_ = false;
    std::vector<Finding> findings_;
    std::vector<std::thread> threads_;
};

} // namespace tictactoe::search
