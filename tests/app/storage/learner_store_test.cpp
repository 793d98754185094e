#include "app/library/learner_store.h"

#include "core/players/learner/learner.h"
#include "core/players/learner/training.h"
#include "support/libraries.h"

namespace tictactoe {
namespace {

using testing::ElementsAre;

struct StoredLearner : KeptGames {
    QByteArray sample = bytesOf(SAMPLES "/learner-v1.bin");

    static Game wonGame(Rules rules = {}) {
        Game game(rules);
        for (int move = 0; !game.outcome(); ++move) {
            game.play({move % 2, move / 2});
        }
        return game;
    }
    [[nodiscard]] std::uint32_t learnedGames() const {
        Store store(folder.path());
        const std::uint32_t games = LearnerStore(store).knowledge(Rules()).positions.gameCount();
        store.drain();
        EXPECT_THAT(store.troubles(), testing::IsEmpty());
        return games;
    }
    [[nodiscard]] std::uint32_t storedShapes() const {
        Store store(folder.path());
        return LearnerStore(store).knowledge(Rules()).shapes.gameCount();
    }
};

TEST_F(StoredLearner, EachBoardAndRuleHasAMemoryThatWindowsShare) {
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
    EXPECT_EQ(learnedGames(), 2U);
    EXPECT_EQ(second.knowledge(rulesOf(4, 3)).positions.gameCount(), 0U);
    EXPECT_EQ(second.knowledge(rulesOf(4, 3, Rule::Exact)).positions.gameCount(), 2U);
    EXPECT_EQ(second.knowledge(Rules()).shapes.gameCount(), 0U);
    EXPECT_EQ(second.knowledge(rulesOf(9, 3, Rule::Exact)).shapes.gameCount(), 2U);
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
        Sql other(database);
        other.script(locked ? "BEGIN IMMEDIATE" : "");
        Store store(folder.path(), disk);
        store.database()->setPatience({});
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
    EXPECT_EQ(learnedGames(), 3U);
    EXPECT_EQ(second.knowledge(Rules()).shapes.gameCount(), 3U);
    EXPECT_EQ(second.knowledge(Rules()).positions.curve().back().gamesLearned, 3U);
}

TEST_F(StoredLearner, AReaderSeesEachGameOnceWhileTheWriterRuns) {
    Store store(folder.path(), disk);
    LearnerStore learner(store);
    for (std::uint32_t games = 1; games <= 60; ++games) {
        learner.learn(wonGame());
        ASSERT_EQ(learner.knowledge(Rules()).positions.gameCount(), games);
    }
    std::uint32_t loaded = 0;
    learner.load(Rules(), &store, [&](const auto& known) {
        loaded = known->positions.gameCount() + known->shapes.gameCount();
    });
    store.drain();
    EXPECT_EQ(loaded, 2 * 60U);
}

TEST_F(StoredLearner, APlayerReadsItsMemoryOnlyWhenItMovesAndMayOutliveTheStore) {
    std::unique_ptr<Player> player;
    {
        Store store(folder.path());
        player = LearnerStore(store).player(Rules());
    }
    put(pathOf("learner-3-3.bin"), sample);
    Store(folder.path()).update(addDraw);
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
        EXPECT_EQ(learnedGames(), saved ? 2U : 1U);
        EXPECT_EQ(storedShapes(), saved ? 2U : 1U);
        EXPECT_EQ(store.troubles().empty(), saved);
        EXPECT_EQ(learner.knowledge(Rules()).positions.gameCount(), 2U);
        disk.mend();
        EXPECT_TRUE(store.drain());
        EXPECT_EQ(learnedGames(), 2U);
        EXPECT_EQ(storedShapes(), 2U);
    });
}

TEST_F(StoredLearner, WhatWaitsStaysBounded) {
    Store store(folder.path(), disk);
    LearnerStore learner(store);
    disk.fill();
    auto before = std::make_shared<const Knowledge>();
    std::vector<std::weak_ptr<const Knowledge>> steps;
    for (int count = 0; count < 100; ++count) {
        const auto after = std::make_shared<Knowledge>(*before);
        after->learn(wonGame());
        learner.addTraining(std::exchange(before, after), after);
        steps.push_back(before);
    }
    ASSERT_FALSE(store.drain());
    EXPECT_EQ(std::ranges::count(steps, false, [](const auto& step) { return step.expired(); }), 1);

    // Another window can save.
    {
        Store other(folder.path());
        LearnerStore(other).learn(wonGame());
    }
    disk.mend();
    EXPECT_TRUE(store.drain());
    EXPECT_EQ(learnedGames(), 101U);
    EXPECT_EQ(storedShapes(), 101U);
}

TEST_F(StoredLearner, DamagedShapesAreCopiedAsideAndThePositionsKept) {
    // Sound, but of another line length.
    const QByteArray foreign = bytesOf(SAMPLES "/shapes-v1.bin");
    put(pathOf("shapes-3.bin"), foreign);
    put(pathOf("learner-3-3.bin"), sample);
    Store store(folder.path(), disk);
    LearnerStore(store).learn(wonGame());
    EXPECT_TRUE(store.drain());
    EXPECT_EQ(bytesOf(pathOf("shapes-3.bin.damaged-1")), foreign);
    EXPECT_THAT(kindsOf(store), ElementsAre(Kind::Damaged));
    EXPECT_EQ(learnedGames(), 3U);
    EXPECT_EQ(storedShapes(), 1U);
}

TEST_F(StoredLearner, ANewerMemoryIsNamedAndLeftAlone) {
    QByteArray newer = sample.chopped(8);
    newer[newer.indexOf('\x01')] = 99;
    newer = QByteArray::fromStdString(withChecksum(newer.toStdString()));
    put(pathOf("learner-3-3.bin"), newer);
    Store store(folder.path(), disk);
    LearnerStore(store).learn(wonGame());
    store.drain();
    EXPECT_EQ(bytesOf(pathOf("learner-3-3.bin")), newer);
    EXPECT_EQ(Sql(database)
                  .value("SELECT bytes FROM memories WHERE name = 'learner-3-3.bin'")
                  .toByteArray(),
              newer);
    EXPECT_THAT(kindsOf(store), ElementsAre(Kind::NewerVersion));
}

TEST_F(StoredLearner, WhatWasForgottenComesBackAndJoinsWhatWasLearnedSince) {
    StorageWindow window = open();
    LearnerStore learner(window.store);
    learner.learn(wonGame());
    learner.learn(wonGame());
    const LearnerMemory before = learner.knowledge(Rules()).positions;
    learner.forget(Rules());
    EXPECT_EQ(learner.knowledge(Rules()).positions.gameCount(), 0U);
    EXPECT_FALSE(window.restoreLatest());
    EXPECT_TRUE(learner.knowledge(Rules()).positions == before);

    learner.forget(Rules());
    learner.learn(wonGame());
    EXPECT_FALSE(window.restoreLatest());
    EXPECT_EQ(learnedGames(), 3U);
    EXPECT_EQ(storedShapes(), 3U);
    EXPECT_THAT(window.trash(), testing::IsEmpty());
}

} // namespace
} // namespace tictactoe
