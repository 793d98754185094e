#include "core/formats/markup.h"
#include "core/rules/positions.h"
#include "core/study/set_up.h"
#include "core/study/study.h"
#include "core/study/tree_changes.h"
#include "support/boards.h"
#include "support/trees.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace tictactoe {
namespace {

using namespace testing;

TEST(Turning, ComposesAndComesBack) {
    const Cell cell{1, 3};
    for (const Symmetry first : allSymmetries) {
        EXPECT_EQ(first.then(first.inverse()), Symmetry());
        for (const Symmetry second : allSymmetries) {
            EXPECT_EQ(first.then(second).imageOf(cell, 9),
                      second.imageOf(first.imageOf(cell, 9), 9));
        }
    }
    EXPECT_EQ(quarterTurnClockwise.imageOf(pos("h9"), 15), pos("i8"));
}

TEST(Turning, ShowsEverythingTurnedAndStoresNothingSo) {
    const std::string nodes = ";B[hg]TR[ha]AR[hg:hf]LB[hf:a](;W[hf])(;AE[hg]AW[hb]PL[B])";
    Study study(sgfTree("AB[hd]" + nodes));
    study.goTo(1);
    study.turn(quarterTurnClockwise);
    EXPECT_THAT(study.game().board().moves(), ElementsAre(pos("l8"), pos("i8")));
    EXPECT_EQ(
        markupAt(study.tree(), 1),
        (Markup{{{pos("j8"), "a"}}, {{pos("o8"), Sign::Triangle}}, {{pos("i8"), pos("j8")}}}));
    EXPECT_THAT(study.tree().gameAt(3).board().moves(), ElementsAre(pos("l8"), pos("n8")));
    EXPECT_FALSE(study.isEdited());
    EXPECT_EQ(sgfNodesIn(study.record()), nodes);

    study.play(pos("k8"));
    study.mark([&](GameTree& tree) {
        setMarkup(tree, study.current(), {.signs = {{pos("m8"), Sign::Circle}}});
    });
    EXPECT_THAT(sgfNodesIn(study.record()), EndsWith("(;W[he]CR[hc])"));
}

TEST(LaterSetUps, ChangeTheBoardAndCountTheMovesAnew) {
    const GameTree tree = sgfTree(";B[hh];W[ig](;B[aa])(;AE[ig]AW[hh]AB[ff];W[ki];B[ig])");
    const Game game = tree.gameAt(tree.idLimit() - 1);
    EXPECT_THAT(game.board().moves(), ElementsAre(pos("h8"), pos("f10"), pos("k7"), pos("i9")));
    EXPECT_TRUE(game.board().holds(pos("h8"), Mark::O) && game.board().holds(pos("i9"), Mark::X));
    EXPECT_EQ(game.setUpCount(), 2);
    EXPECT_EQ(tree[tree.idLimit() - 1].number, 2);
    EXPECT_EQ(sgfTree(";B[hh];AB[aa:ea]").mainGame().outcome(), Outcome::XWins);
}

TEST(LaterSetUps, AreWrittenSoThatTheyReadBack) {
    for (const Mark toMove : {Mark::X, Mark::O}) {
        Study study(sgfTree(""));
        const Board position = withSetUp(study.game().board(), {{pos("a1"), Mark::O}}, toMove);
        study.setUp(position);
        study.goTo(GameTree::root);
        study.setUp(position);
        const GameTree read = readSgf(writeSgf(study.record())).games.at(0);
        EXPECT_EQ(read.idLimit(), 2);
        EXPECT_TRUE(read[1].isSetUp && haveSameMarks(read.mainGame().board(), position));
    }
}

TEST(StudyMarkup, IsReplacedWholeAndUndoneWithoutTheComment) {
    Study study(sgfTree(";B[hh]BL[5]LB[ig:a][aa:b]SQ[bb:bc];W[ig]"));
    study.goTo(1);
    const Markup before = markupAt(study.tree(), 1);
    EXPECT_THAT(before.signs, SizeIs(2));
    study.mark([](GameTree& tree) { setMarkup(tree, 1, {.labels = {{pos("i9"), "x]"}}}); });
    study.setComment(1, "Mine");
    EXPECT_EQ(sgfNodesIn(study.record()), ";B[hh]BL[5]LB[ig:x\\]]C[Mine];W[ig]");
    study.undoEdit();
    EXPECT_EQ(markupAt(study.tree(), 1), before);
    EXPECT_EQ(study.tree()[1].comment, "Mine");
}

TEST(StudyMarkup, IsUndoneWithoutAResultThatWasCorrectedSince) {
    Study study(sgfTree("RE[B+];B[hh]"));
    study.mark([](GameTree& tree) { setMarkup(tree, 0, {.labels = {{pos("a1"), "A"}}}); });
    study.setResult({{Outcome::OWins}, 1});
    study.undoEdit();
    EXPECT_EQ(study.record().info.result, Ending{Outcome::OWins});
}

TEST(StudyRule, ChangesWithoutLosingAMoveOrTheWinner) {
    Study study(
        sgfTree(";B[hh];W[ao];B[ih];W[an];B[gg];W[am];B[gf];W[oo];B[gh];W[bb];B[jh];W[cc];B[kh]"));
    study.setRules(rulesOf(15, 5, Rule::Renju));
    const GameTree read = readSgf(writeSgf(study.record())).games.at(0);
    EXPECT_EQ(read.rules().rule(), Rule::Renju);
    EXPECT_EQ(read.gameAt(9).foul(), Foul::DoubleThree);
    EXPECT_EQ(read.lastPlayed(read.endOfLine()), 9);
    EXPECT_EQ(read.mainGame().board().moveCount(), 13);
    EXPECT_EQ(read.info.result.value().outcome, Outcome::XWins);
}

// On a corner of 4×4, so that lines meet often.
GameTree crowdedTree(Random& random) {
    GameTree tree(rulesOf(4, 4));
    for (int line = 0; line < 60; ++line) {
        NodeId node = GameTree::root;
        for (int ply = random.below(5); ply >= 0; --ply) {
            node = tree.add(node, random.pick(tree.gameAt(node).board().freeCells()));
        }
    }
    return tree;
}

bool standsInTree(const GameTree& tree, const Board& position) {
    return std::ranges::any_of(tree.inOrder(), [&](NodeId id) {
        return tree[id].number == position.moveCount() &&
               std::ranges::any_of(allSymmetries, [&](Symmetry turn) {
                   return haveSameMarks(imageOf(tree.gameAt(id).board(), turn), position);
               });
    });
}

TEST(Transpositions, AreFoundJustWhereLookingAtEveryNodeFindsThem) {
    Random random(1);
    GameTree tree = crowdedTree(random);
    tree.turn(leftToRight);
    int foreign = 0;
    for (int round = 0; round < 30; ++round) {
        const NodeId node = random.below(tree.idLimit());
        const Board board = tree.gameAt(node).board();
        const auto shows = [&](const Twin& twin, Cell cell) {
            return haveSameMarks(imageOf(tree.gameAt(twin.node).board(), twin.turn),
                                 boardAfter(board, cell));
        };
        bool isAnyKnown = false;
        for (const Cell cell : board.freeCells()) {
            const std::optional<Twin> twin = findPosition(tree, boardAfter(board, cell));
            ASSERT_EQ(twin.has_value(), standsInTree(tree, boardAfter(board, cell)));
            EXPECT_TRUE(!twin || shows(*twin, cell));
            isAnyKnown = isAnyKnown || twin;
        }
        const std::vector<Continuation> next = continuationsOf(tree, node, board);
        EXPECT_EQ(next.empty(), !isAnyKnown);
        for (const auto& [cell, result] : next) {
            EXPECT_TRUE(shows(result, cell));
            foreign += static_cast<int>(tree[result.node].parent != node);
        }
    }
    EXPECT_GT(foreign, 10);
}

void editRandomly(Study& study, Random& random) {
    const std::vector<NodeId> nodes = study.tree().inOrder();
    study.goTo(random.pick(nodes));
    const Cell cell = random.pick(study.game().board().freeCells());
    const int kind = random.below(8);
    if (kind == 0 && study.current() != GameTree::root) {
        study.remove();
    } else if (kind == 1 && study.canUndoEdit()) {
        study.undoEdit();
    } else if (kind == 2) {
        study.promote();
    } else if (kind == 3) {
        study.setComment(study.current(), std::to_string(random.below(3)));
    } else if (kind == 4) {
        study.setUp(withSetUp(study.game().board(), {{cell, Mark::O}}, Mark::X));
    } else if (kind == 5) {
        const NodeId child = study.tree().firstChild(study.current());
        const Cell labelled = study.tree()[child].move.value_or(cell);
        study.mark([&](GameTree& tree) {
            setMarkup(tree, study.current(), {.labels = {{labelled, "a"}}});
        });
    } else if (!study.game().outcome()) {
        study.play(cell);
    }
}

TEST(TreeChanges, MakeTheSameTreeOfACopyWithOtherIdsAndLeaveOlderCopiesAlone) {
    Random random(2);
    GameTree first(rulesOf(15, 5));
    growRandomly(first, 300, random);
    const std::string firstText = writeSgf(first);
    GameTree stored = readSgf(firstText).games.at(0);
    Study study(first);
    for (int round = 0; round < 150; ++round) {
        const GameTree before = study.record();
        for (int edits = random.below(3); edits >= 0; --edits) {
            editRandomly(study, random);
        }
        ASSERT_TRUE(applyChanges(stored, changesBetween(before, study.record(), 1000).value()));
        ASSERT_EQ(writeSgf(stored), writeSgf(study.record())) << round;
    }
    EXPECT_EQ(writeSgf(first), firstText);
    EXPECT_FALSE(changesBetween(study.record(), first, 1000));
}

TEST(TreeChanges, HoldOnlyTheWayToAnEdit) {
    Random random(4);
    GameTree before(rulesOf(15, 5));
    growRandomly(before, 20'000, random);
    GameTree after = before;
    after.setComment(12'345, "Here");
    EXPECT_THAT(changesBetween(before, after, 1000).value().nodes,
                SizeIs(after.pathTo(12'345).size() + 1));
    EXPECT_FALSE(changesBetween(before, after, 1));
}

} // namespace
} // namespace tictactoe
