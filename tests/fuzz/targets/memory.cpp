#include "core/players/learner/learner.h"
#include "fuzz/targets/targets.h"

#include <algorithm>

namespace tictactoe::fuzz {
namespace {

Knowledge knowledgeWith(const LearnerMemory& positions) {
    return {positions, ShapeMemory(positions.rules())};
}

Knowledge knowledgeWith(const ShapeMemory& shapes) {
    return {LearnerMemory(shapes.rules()), shapes};
}

template <typename Memory> bool loadPlayAndSave(std::string_view bytes) {
    auto loaded = Memory::fromBytes(bytes);
    Memory* memory = std::get_if<Memory>(&loaded);
    if (memory == nullptr) {
        return false;
    }
    // A whole game on a large board would take all of the fuzzer's time.
    constexpr int longestGame = 30;
    Random random(bytes.size());
    Game game(memory->rules());
    Learner learner(std::make_shared<const Knowledge>(knowledgeWith(*memory)));
    while (!game.outcome() && game.board().moveCount() < longestGame) {
        require(!game.play(learner.choose(game.board(), random, {})), "its moves are legal");
    }
    memory->learn(game);
    require(Memory::fromBytes(memory->toBytes()) == loaded, "a memory reads back the same");
    return true;
}

} // namespace

bool memoryTarget(std::string_view bytes) {
    // With the checksum put right, changed bytes get past it to the rest of the parser.
    const std::string body(bytes.substr(0, std::max<std::size_t>(bytes.size(), 8) - 8));
    const std::string resealed = withChecksum(body);
    return loadPlayAndSave<LearnerMemory>(bytes) || loadPlayAndSave<LearnerMemory>(resealed) ||
           loadPlayAndSave<ShapeMemory>(resealed);
}

} // namespace tictactoe::fuzz
