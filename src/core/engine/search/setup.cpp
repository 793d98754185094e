#include "core/engine/search/setup.h"

#include "core/engine/network/network.h"

namespace tictactoe::search {

Setup setupFor(Rules rules, bool wantsNetwork) {
    return {.weights = weightsFor(rules.lineLength()),
            .network = wantsNetwork ? networkFor(rules) : nullptr};
}

} // namespace tictactoe::search
