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
        Random unused(0);
        Deepening deepening(*state, effort, task_.moves, unused, 0);
        deepening.run(task_.lineCount, task_.depthLimit);
        finding = {deepening.moves().front(), deepening.depth(), effort.nodes()};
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

void Helpers::finish(Deepening& deepening, Effort& effort) {
    stop();
    for (const Finding& finding : findings_) {
        effort.countNodesOfHelper(finding.nodes);
        if (task_.lineCount == 1) {
            deepening.consider(finding.best, finding.depth);
        }
    }
}

} // namespace tictactoe::search
