#include "app/storage/learner_store.h"

#include "core/learner/learner.h"
#include "support/stores.h"

namespace tictactoe {
namespace {

using testing::ElementsAre;

struct StoredLearner : DataFolder {
    QByteArray sample = bytesOf(SAMPLES "/learner-v1.bin");

    static Game wonGame(Rules rules = {}) {
        Game game(rules);
        for (int move = 0; !game.outcome(); ++move) {
            game.play({move % 2, move / 2});
        }
        return game;
    }
    [[nodiscard]] std::uint32_t storedGames() const {
        Store store(folder.path());
        const std::uint32_t games = LearnerStore(store).memory(Rules()).gameCount();
        store.drain();
        EXPECT_THAT(store.troubles(), testing::IsEmpty());
        return games;
    }
};

TEST_F(StoredLearner, EachBoardAndRuleHasAFileThatWindowsShare) {
    Store store(folder.path(), disk);
    LearnerStore first(store);
    LearnerStore second(store);
    for (const Rules rules : {Rules(), rulesOf(4, 3), rulesOf(4, 3, Rule::Exact)}) {
        first.learn(wonGame(rules));
        second.learn(wonGame(rules));
    }
    store.drain();
    first.forget(rulesOf(4, 3));
    EXPECT_TRUE(store.drain());
    EXPECT_EQ(storedGames(), 2U);
    EXPECT_EQ(second.memory(rulesOf(4, 3)).gameCount(), 0U);
    EXPECT_EQ(second.memory(rulesOf(4, 3, Rule::Exact)).gameCount(), 2U);
    EXPECT_THAT(files(),
                ElementsAre("learner-3-3.bin", "learner-4-3-exact.bin", "learner-4-3.bin"));
}

TEST_F(StoredLearner, AReaderSeesEachGameOnceWhileTheWriterRuns) {
    Store store(folder.path(), disk);
    LearnerStore learner(store);
    for (std::uint32_t games = 1; games <= 200; ++games) {
        learner.learn(wonGame());
        ASSERT_EQ(learner.memory(Rules()).gameCount(), games);
    }
    std::uint32_t loaded = 0;
    learner.load(Rules(), &store, [&](const auto& memory) { loaded = memory->gameCount(); });
    store.drain();
    EXPECT_EQ(loaded, 200U);
}

TEST_F(StoredLearner, APlayerReadsItsMemoryOnlyWhenItMovesAndMayOutliveTheStore) {
    std::unique_ptr<Player> player;
    {
        Store store(folder.path());
        player = LearnerStore(store).player(Rules());
    }
    put(layout.pathOf("learner-3-3.bin"), sample);
    Learner known(std::make_shared<const LearnerMemory>(
        std::get<LearnerMemory>(LearnerMemory::fromBytes(sample.toStdString()))));
    Random one(1);
    Random two(1);
    for (const Cell cell : Board().freeCells()) {
        Game game;
        game.play(cell);
        EXPECT_EQ(player->choose(game.board(), one, {}), known.choose(game.board(), two, {}));
    }
}

TEST_F(StoredLearner, AFaultAtAnyStepKeepsTheOldMemoryAndTheTraining) {
    forEachStep(Fault::FromThenOn, [&](const auto& arm) {
        Store store(folder.path(), disk);
        LearnerStore learner(store);
        learner.learn(wonGame());
        store.drain();
        arm();
        learner.learn(wonGame());
        const bool saved = store.drain();
        EXPECT_EQ(storedGames(), saved ? 2U : 1U);
        EXPECT_EQ(store.troubles().size(), saved ? 0U : 1U);
        EXPECT_EQ(learner.memory(Rules()).gameCount(), 2U);
        disk.mend();
        EXPECT_TRUE(store.drain());
        EXPECT_EQ(storedGames(), 2U);
    });
}

TEST_F(StoredLearner, WhatWaitsStaysBounded) {
    Store store(folder.path(), disk);
    LearnerStore learner(store);
    disk.fill();
    const auto game = std::make_shared<const Game>(wonGame());
    for (int count = 0; count < 100; ++count) {
        learner.update(Rules(), [game](LearnerMemory& memory) { memory.learn(*game); });
    }
    ASSERT_FALSE(store.drain());
    EXPECT_LE(game.use_count(), 1 + std::int64_t{LearnerStore::mostWaiting});
    disk.mend();
    EXPECT_TRUE(store.drain());
    EXPECT_EQ(storedGames(), 100U);
}

TEST_F(StoredLearner, EveryDamagedMemoryIsNamedAndANewerOneLeftAlone) {
    Store store(folder.path(), disk);
    LearnerStore learner(store);
    std::vector<StorageTrouble> expected;
    for (const Rules rules : {Rules(), rulesOf(4, 3)}) {
        const QString path = learner.pathOf(rules);
        put(path, sample.chopped(9));
        EXPECT_EQ(learner.memory(rules).gameCount(), 0U);
        store.drain();
        EXPECT_EQ(bytesOf(path + ".damaged-1"), sample.chopped(9));
        expected.push_back({Kind::Damaged, path, path + ".damaged-1"});
    }

    QByteArray newer = sample.chopped(8);
    newer[newer.indexOf('\x01')] = 99;
    newer = QByteArray::fromStdString(LearnerMemory::sealed(newer.toStdString()));
    put(learner.pathOf(Rules()), newer);
    learner.forget(Rules());
    EXPECT_FALSE(store.drain());
    EXPECT_EQ(bytesOf(learner.pathOf(Rules())), newer);
    expected.push_back({Kind::NewerVersion, learner.pathOf(Rules())});
    EXPECT_EQ(store.troubles(), expected);
}

} // namespace
} // namespace tictactoe
