#include "core/learner/learner.h"
#include "fuzz/targets/targets.h"

#include <algorithm>

namespace tictactoe::fuzz {
namespace {

bool loadPlayAndSave(std::string_view bytes) {
    auto loaded = LearnerMemory::fromBytes(bytes);
    LearnerMemory* memory = std::get_if<LearnerMemory>(&loaded);
    if (memory == nullptr) {
        return false;
    }
    // A whole game on a large board would take all of the fuzzer's time.
    constexpr int longestGame = 30;
    Random random(bytes.size());
    Game game(memory->rules());
    while (!game.outcome() && game.board().moveCount() < longestGame) {
        require(!game.play(chooseFromMemory(*memory, game.board(), random)), "its moves are legal");
    }
    memory->learn(game);
    require(LearnerMemory::fromBytes(memory->toBytes()) == loaded, "a memory reads back the same");
    return true;
}

} // namespace

bool memoryTarget(std::string_view bytes) {
    // With the checksum put right, changed bytes get past it to the rest of the parser.
    const std::string body(bytes.substr(0, std::max<std::size_t>(bytes.size(), 8) - 8));
    return loadPlayAndSave(bytes) || loadPlayAndSave(LearnerMemory::sealed(body));
}

} // namespace tictactoe::fuzz
