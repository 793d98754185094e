#include "fuzz/targets/targets.h"
#include "support/samples.h"
#include "tictactoe/player.h"

#include <gmock/gmock.h>

namespace tictactoe::fuzz {
namespace {

std::string mutated(std::string bytes, Random& random) {
    const auto anyPlace = [&] { return random.next() % (bytes.size() + 1); };
    for (int edits = 1 + random.below(4); edits > 0; --edits) {
        const std::size_t at = anyPlace();
        const std::size_t from = anyPlace();
        const std::size_t length = 1 + random.below(12);
        switch (random.below(4)) {
        case 0:
            bytes.erase(at, length);
            break;
        case 1:
            bytes.insert(at, bytes.substr(from, length));
            break;
        case 2:
            bytes.replace(at, 1, 1, random.pick(std::string_view("0123456789-, \n;()[]\\")));
            break;
        default:
            bytes.replace(at, 1, 1, static_cast<char>(random.next()));
        }
    }
    return bytes;
}

void expectSurvivesMutations(bool (&target)(std::string_view), const std::string& sample) {
    constexpr int rounds = 3000;
    const std::string original = sampleBytes(sample);
    EXPECT_TRUE(target(original));
    Random random(1);
    int accepted = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::string bytes = mutated(original, random);
        ASSERT_NO_THROW(accepted += static_cast<int>(target(bytes)))
            << testing::PrintToString(bytes);
    }
    // Otherwise the run has not reached past the first check.
    EXPECT_GT(accepted, rounds / 50);
}

TEST(Fuzz, Record) {
    expectSurvivesMutations(recordTarget, "game-v1.psq");
    for (const char* sample :
         {"game-v1.txt", "game-v2.psq", "game-v2.txt", "game-v1.sgf", "game-v2.sgf",
          "properties-v2.sgf", "playok.txt", "renlib.lib", "library-v2.sgf", "club.bdt",
          "club-lines.txt", "club-openings.txt", "yixin.sav", "binary.pos", "labelled.lib"}) {
        expectSurvivesMutations(recordTarget, sample);
    }
}

TEST(Fuzz, Memory) {
    expectSurvivesMutations(memoryTarget, "learner-v1.bin");
    expectSurvivesMutations(memoryTarget, "learner-v2.bin");
}

TEST(Fuzz, Protocol) {
    expectSurvivesMutations(protocolTarget, "conversation.txt");
}

} // namespace
} // namespace tictactoe::fuzz
