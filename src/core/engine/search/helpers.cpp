#include "core/engine/search/helpers.h"

#include <limits>
#include <new>
#include <system_error>

namespace tictactoe::search {

Helpers::Helpers(std::span<std::unique_ptr<SearchState>> states, const Task& task)
    : task_(task), findings_(states.size()) {
    threads_.reserve(states.size());
    try {
        for (std::size_t index = 0; index < states.size(); ++index) {
            threads_.emplace_back([this, states, index] { work(states[index], findings_[index]); });
        }
    } catch (const std::system_error&) {
        // The search goes on with the threads that the system gave.
    }
}

void Helpers::work(std::unique_ptr<SearchState>& state, Finding& finding) {
    try {
        if (!state) {
            state = std::make_unique<SearchState>(task_.board.rules(), task_.setup, task_.table);
        }
        state->load(task_.board);
        Effort effort({.stop = &isOver_}, std::numeric_limits<std::uint64_t>::max());
        effort.publishTo(finding.nodes);
        Random unused(0);
        Deepening deepening(*state, effort, task_.moves, unused, 0);
        deepening.run(task_.lineCount, task_.depthLimit);
        finding.best = deepening.moves().front();
        finding.depth = deepening.depth();
    } catch (const std::bad_alloc&) {
        state.reset();
    }
}

void Helpers::stop() {
    isOver_ = true;
    for (std::thread& thread : threads_) {
        thread.join();
    }
    threads_.clear();
}

std::uint64_t Helpers::nodes() const {
    std::uint64_t sum = 0;
    for (const Finding& finding : findings_) {
        sum += finding.nodes.load(std::memory_order_relaxed);
    }
    return sum;
}

void Helpers::finish(Deepening& deepening) {
    stop();
    for (const Finding& finding : findings_) {
        if (task_.lineCount == 1) {
            deepening.consider(finding.best, finding.depth);
        }
    }
}

} // namespace tictactoe::search
