#include "app/library/importer.h"
#include "app/library/stored_record.h"
#include "app/library/study_bytes.h"
#include "core/formats/markup.h"
#include "core/study/set_up.h"
#include "support/libraries.h"
#include "support/samples.h"
#include "support/trees.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;

struct LargeStudies : KeptGames {
    LargeStudies() {
        Random random(1);
        GameTree tree(rulesOf(15, 5));
        growRandomly(tree, 12'000, random);
        study = commented(MatchRecord::opened("large", tree), "first");
        keep(study);
    }

    void keep(const Match& match) {
        window.library.keep(match);
        window.store.drain();
    }
    [[nodiscard]] std::pair<int, int> pieces() const {
        const Sql::Row row =
            Sql(database).rows("SELECT sum(NOT is_edit), sum(is_edit) FROM pieces").at(0);
        return {row[0].toInt(), row[1].toInt()};
    }
    static std::string textOf(const Match& match) { return writeSgf(MatchRecord::gameOf(match)); }

    StorageWindow window = open();
    Match study;
};

TEST_F(LargeStudies, EachKindOfEditIsSavedByItselfAndIsThereAfterARestart) {
    Study& edited = study.play.study();
    edited.goTo(5000);
    const std::vector<std::function<void()>> edits = {
        [&] { edited.setComment(edited.current(), "Žába"); },
        [&] { edited.promote(); },
        [&] { edited.play(study.board().freeCells().front()); },
        [&] {
            edited.mark([&](GameTree& tree) {
                setMarkup(tree, edited.current(), {.signs = {{{0, 0}, Sign::Cross}}});
            });
        },
        [&] {
            edited.setUp(
                withSetUp(study.board(), {{study.board().moves().front(), std::nullopt}}, Mark::O));
        },
        [&] { edited.remove(); },
        [&] { edited.undoEdit(); },
        [&] {
            study.setDetails({.names = {"Ann", ""}, .rule = Rule::Exact});
        }};
    for (const auto& edit : edits) {
        edit();
        keep(study);
    }
    keep(study);
    EXPECT_EQ(pieces(), std::pair(1, 8));
    EXPECT_LT(Sql(database).value("SELECT max(length(bytes)) FROM pieces WHERE is_edit").toInt(),
              10'000);
    EXPECT_THAT(window.find({.words = "zaba ann first"}).ids, ElementsAre(1));

    StorageWindow later = open();
    Match again = reopened(later.load(1));
    EXPECT_EQ(textOf(again), textOf(study));
    again.play.study().goTo(again.tree().endOfLine());
    later.library.leave(commented(again, "later"));
    EXPECT_THAT(later.games(), ElementsAre("large/later"));
    EXPECT_EQ(pieces(), std::pair(1, 9));
}

TEST_F(LargeStudies, TwoWindowsBothKeepTheirEditsAndAFailedSaveLosesNone) {
    StorageWindow second = open();
    const Match theirs = reopened(second.load(1));
    disk.fill();
    keep(commented(study, "unsaved"));
    disk.mend();
    keep(commented(study, "mine"));
    second.library.keep(commented(theirs, "theirs"));
    EXPECT_THAT(second.games(), UnorderedElementsAre("large/mine", "large/theirs"));
}

TEST_F(LargeStudies, TheExportHasTheEditsAndIsKnownAgain) {
    keep(commented(study, "second"));
    put(pathOf("out.sgf"), window.await<QByteArray>([&](auto done) {
        window.library.collect({1}, &window.store, done);
    }));
    EXPECT_TRUE(bytesOf(pathOf("out.sgf")).contains("C[second]"));
    EXPECT_EQ(importFiles(*window.store.database(), {{pathOf("out.sgf")}}).known, 1);
}

TEST(StudyBytes, GiveTheSameTreeAndOfDamagedOnesOnlyLegalMoves) {
    const GameTree tree =
        readSgf(sampleBytes("library-v2.sgf").insert(2, "AB[oo]PB[Ann]RE[W+T]C[First]"))
            .games.at(0);
    const std::string whole = bytesOf(tree);
    EXPECT_TRUE(studyIn(whole).isWhole() && studyIn(whole).games.at(0) == tree);
    EXPECT_FALSE(studyIn(whole.substr(0, whole.size() - 2)).isWhole());
    Random random(1);
    for (int round = 0; round < 1000; ++round) {
        std::string bytes = whole;
        bytes[bytes.size() - 1 -
              random.below(random.pick(std::array{30, static_cast<int>(bytes.size())}))] =
            static_cast<char>(random.next());
        for (const GameTree& read : studyIn(bytes).games) {
            const Game end = read.mainGame();
            EXPECT_EQ(end.board().moveCount() - end.setUpCount(), read[read.endOfLine()].number);
        }
    }
}

TEST_F(LargeStudies, ADamagedEditCostsOnlyItselfAndThoseAfterIt) {
    keep(commented(study, "second"));
    keep(commented(study, "third"));
    const QByteArray last =
        Sql(database).value("SELECT bytes FROM pieces ORDER BY id DESC").toByteArray();
    Sql(database).script(
        "UPDATE pieces SET bytes = substr(bytes, 1, 60) WHERE id = (SELECT max(id) FROM pieces)");
    const RecordReading reading = window.load(1).reading;
    EXPECT_EQ(gistOf(reading.games.at(0)), "large/second");
    EXPECT_FALSE(reading.isWhole());

    Random random(1);
    int applied = 0;
    for (int round = 0; round < 300; ++round) {
        QByteArray bytes = last;
        bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(20));
        GameTree tree = reading.games.at(0);
        if (const std::optional<TreeChanges> changes = treeChangesIn(bytes)) {
            applied += static_cast<int>(applyChanges(tree, *changes));
            EXPECT_EQ(tree.mainGame().board().moveCount(), tree[tree.endOfLine()].number);
        }
    }
    EXPECT_THAT(applied, AllOf(Gt(0), Lt(300)));
}

} // namespace
} // namespace tictactoe
