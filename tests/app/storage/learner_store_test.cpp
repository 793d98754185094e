#include "app/storage/learner_store.h"

#include "app/storage/learner_file.h"
#include "core/players/learner/learner.h"
#include "core/players/learner/training.h"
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
    [[nodiscard]] std::uint32_t storedShapes() const {
        return std::get<ShapeMemory>(
                   ShapeMemory::fromBytes(bytesOf(layout.pathOf("shapes-3.bin")).toStdString()))
            .gameCount();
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
    EXPECT_THAT(files(), ElementsAre("learner-3-3.bin", "learner-4-3-exact.bin", "learner-4-3.bin",
                                     "shapes-3-exact.bin", "shapes-3.bin"));
    EXPECT_EQ(second.shapes(Rules()).gameCount(), 0U);
    EXPECT_EQ(second.shapes(rulesOf(9, 3, Rule::Exact)).gameCount(), 2U);
}

TEST_F(StoredLearner, ShapesFromOneBoardServeOnAnotherInTheNextRun) {
    {
        Store store(folder.path(), disk);
        LearnerStore(store).learn(wonGame(rulesOf(15, 5)));
    }
    Store store(folder.path(), disk);
    Board board(rulesOf(40, 5));
    for (const Cell cell : {Cell{20, 9}, {19, 9}, {21, 9}, {2, 2}, {22, 9}, {30, 30}, {23, 9}}) {
        board.play(cell);
    }
    Random random(1);
    EXPECT_EQ(LearnerStore(store).player(board.rules())->choose(board, random, {}), (Cell{24, 9}));
}

TEST_F(StoredLearner, SaysWhatAGameTaughtWhetherOrNotItCanBeSaved) {
    for (const bool locked : {false, true}) {
        empty();
        const FileLock lock = locked ? takeLock(layout.learnerLock()) : FileLock();
        Store store(folder.path(), disk);
        store.queue().setPatience({});
        LearnerStore learner(store);
        Takeaway takeaway;
        learner.learn(wonGame(), &store, [&](const Takeaway& taught) { takeaway = taught; });
        EXPECT_EQ(store.drain(), !locked);
        EXPECT_EQ(takeaway.losingMove, 4);
        EXPECT_TRUE(takeaway.rose);
    }
}

TEST_F(StoredLearner, TrainingKeepsWhatAnotherWindowLearnedMeanwhile) {
    Store store(folder.path(), disk);
    LearnerStore first(store);
    LearnerStore second(store);
    const auto before = std::make_shared<const Knowledge>();
    Random random(1);
    second.learn(wonGame());
    store.drain();
    first.addTraining(before, std::make_shared<const Knowledge>(train(*before, 2, random)));
    EXPECT_TRUE(store.drain());
    EXPECT_EQ(storedGames(), 3U);
    EXPECT_EQ(second.shapes(Rules()).gameCount(), 3U);
    EXPECT_EQ(second.memory(Rules()).curve().back().gamesLearned, 3U);
}

TEST_F(StoredLearner, AReaderSeesEachGameOnceWhileTheWriterRuns) {
    Store store(folder.path(), disk);
    LearnerStore learner(store);
    for (std::uint32_t games = 1; games <= 200; ++games) {
        learner.learn(wonGame());
        ASSERT_EQ(learner.memory(Rules()).gameCount(), games);
    }
    std::uint32_t loaded = 0;
    learner.load(Rules(), &store, [&](const auto& known) {
        loaded = known->positions.gameCount() + known->shapes.gameCount();
    });
    store.drain();
    EXPECT_EQ(loaded, 2 * 200U);
}

TEST_F(StoredLearner, APlayerReadsItsMemoryOnlyWhenItMovesAndMayOutliveTheStore) {
    std::unique_ptr<Player> player;
    {
        Store store(folder.path());
        player = LearnerStore(store).player(Rules());
    }
    put(layout.pathOf("learner-3-3.bin"), sample);
    Learner known(std::make_shared<const Knowledge>(
        std::get<LearnerMemory>(LearnerMemory::fromBytes(sample.toStdString())), ShapeMemory()));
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
        // The positions are written first, and then the shapes.
        const std::uint32_t positions = storedGames();
        EXPECT_THAT(positions, testing::AnyOf(2U, saved ? 2U : 1U));
        EXPECT_EQ(storedShapes(), saved ? 2U : 1U);
        EXPECT_EQ(store.troubles().size(), saved ? 0U : 3 - positions);
        EXPECT_EQ(learner.memory(Rules()).gameCount(), 2U);
        disk.mend();
        EXPECT_TRUE(store.drain());
        EXPECT_EQ(storedGames(), 2U);
        EXPECT_EQ(storedShapes(), 2U);
    });
}

TEST_F(StoredLearner, WhatWaitsStaysBounded) {
    Store store(folder.path(), disk);
    LearnerStore learner(store);
    disk.fill();
    // Each change that waits holds on to the training that it stands for.
    const auto before = std::make_shared<const Knowledge>();
    const auto after = std::make_shared<Knowledge>();
    after->learn(wonGame());
    for (int count = 0; count < 100; ++count) {
        learner.addTraining(before, after);
    }
    ASSERT_FALSE(store.drain());
    EXPECT_LE(after.use_count(), 1 + 2 * std::int64_t{LearnerFile<ShapeMemory>::mostWaiting});

    // Another window can save.
    {
        Store other(folder.path());
        LearnerStore(other).learn(wonGame());
    }
    disk.mend();
    EXPECT_TRUE(store.drain());
    EXPECT_EQ(storedGames(), 101U);
    EXPECT_EQ(storedShapes(), 101U);
}

TEST_F(StoredLearner, DamagedShapesAreCopiedAsideAndThePositionsKept) {
    Store store(folder.path(), disk);
    LearnerStore learner(store);
    const QString path = learner.pathOfShapes(Rules());
    // Sound, but of another line length.
    const QByteArray foreign = bytesOf(SAMPLES "/shapes-v1.bin");
    put(path, foreign);
    put(learner.pathOf(Rules()), sample);
    learner.learn(wonGame());
    EXPECT_TRUE(store.drain());
    EXPECT_EQ(bytesOf(path + ".damaged-1"), foreign);
    EXPECT_THAT(kindsOf(store), ElementsAre(Kind::Damaged));
    EXPECT_EQ(storedGames(), 3U);
    EXPECT_EQ(storedShapes(), 1U);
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
