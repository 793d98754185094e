#include "core/formats/markup.h"
#include "core/match/match_record.h"
#include "support/boards.h"
#include "support/sessions.h"
#include "support/trees.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;

struct StudyBoard : Test {
    StudyBoard() { session.begin(twoPlayers); }

    void openNodes(const std::string& nodes) {
        session.send(action::Open{MatchRecord::opened("study", sgfTree(nodes))});
        session.send(Verb::ToStart);
    }
    void playCells(const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            session.send(action::ChooseCell{pos(name)});
        }
    }
    [[nodiscard]] CellNote noteOn(const std::string& name) const {
        return session.activity().overlay().notes[pos(name)];
    }
    [[nodiscard]] std::string nodes() const {
        return sgfNodesIn(MatchRecord::gameOf(session.match()));
    }
    void awaitIdle() const {
        waitUntil([&] { return !session.isBusy(); });
    }

    QTemporaryDir folder;
    Sitting sitting{folder.path()};
    Session& session = sitting.session;
};

TEST_F(StudyBoard, ContinuationsLabelsAndSignsAreShownAndRead) {
    openNodes(";B[hh]LB[hg:A][aa:far]TR[hh]AR[hh:hf](;W[hg]HO[1])(;W[ig])");
    session.send(Verb::StepForward);
    EXPECT_THAT(sitting.message(),
                Says("Continuations: h9, label A; i9. On the board: a15, label far; h8, triangle; "
                     "h8, start of an arrow to h10."));
    EXPECT_TRUE(noteOn("h9").isHighlighted && noteOn("h9").letters == "A" &&
                noteOn("i9").isContinuation && !noteOn("g9").isContinuation);
    EXPECT_EQ(noteOn("h10").spoken, QStringList{"tip of an arrow from h8"});
}

TEST_F(StudyBoard, AMirrorImageOrAnotherOrderLeadsToTheSameAnalysisAndBack) {
    const std::string stored = ";B[hh];W[hg];B[jf]LB[ig:a]C[Known];W[ig]";
    openNodes(stored);
    playCells({"h8", "g8", "f10"});
    EXPECT_THAT(sitting.message(), Says("Comment: Known. Continuations: g9, label a."));
    EXPECT_THAT(session.match().board().moves(), ElementsAre(pos("h8"), pos("g8"), pos("f10")));
    EXPECT_FALSE(session.match().study().isEdited());
    EXPECT_EQ(nodes(), stored);

    openNodes(stored);
    session.send(Verb::ToStart);
    playCells({"j10", "h9"});
    EXPECT_TRUE(noteOn("h8").isContinuation);
    playCells({"h8"});
    EXPECT_THAT(sitting.message(), Says("Comment: Known."));
    EXPECT_EQ(noteOn("i9").letters, "a");
    session.send(Verb::StepBack);
    EXPECT_THAT(session.match().board().moves(), ElementsAre(pos("j10"), pos("h9")));
}

TEST_F(StudyBoard, LettersSignsAndArrowsArePutOnAndUndone) {
    using What = action::MarkCell::What;
    openNodes(";B[hh]");
    session.send(Verb::StepForward);
    session.send(action::MarkCell{pos("a15")});
    session.send(action::MarkCell{pos("b15")});
    EXPECT_THAT(sitting.message(), Says("b15: label B."));
    session.send(action::MarkCell{pos("h8"), What::Square});
    session.send(action::MarkCell{pos("h8"), What::ArrowStart});
    playCells({"c15"});
    const std::string marked = ";B[hh]AR[hh:ca]LB[aa:A][ba:B]SQ[hh]";
    EXPECT_EQ(nodes(), marked);
    session.send(action::ClearCell{pos("h8")});
    EXPECT_EQ(nodes(), ";B[hh]LB[aa:A][ba:B]");
    session.send(Verb::Undo);
    session.send(action::MarkCell{pos("h8"), What::ArrowStart});
    session.send(Verb::Back);
    EXPECT_EQ(nodes(), marked);
    EXPECT_EQ(session.activity().place(), Place::Library);
}

TEST_F(StudyBoard, ASetUpBecomesAVariationAndALineIsAddedWhole) {
    openNodes(";B[hh];W[ig]");
    session.send(Verb::StepForward);
    session.send(action::AddLine{{pos("a1"), pos("a2"), pos("a3")}});
    session.send(Verb::SetUp);
    playCells({"h8", "b15"});
    session.send(Verb::FinishSetUp);
    playCells({"c15"});
    EXPECT_EQ(nodes(), ";B[hh](;W[ig])(;W[ao];B[an];W[am])(;AB[ba]AW[hh]PL[W];W[ca])");
    session.send(Verb::StepBack);
    EXPECT_THAT(sitting.message(), Says("Set-up: h8 O; b15 X."));
}

TEST_F(StudyBoard, CommentsAreSearchedRoundTheTree) {
    openNodes(";B[hh]C[Černý](;W[ig])(;W[hg]C[the CERNY line])");
    session.send(action::FindComment{"cerny"});
    EXPECT_EQ(session.match().study().current(), 1);
    session.send(Verb::FindNext);
    EXPECT_EQ(session.match().study().current(), 3);
    session.send(Verb::FindNext);
    session.send(action::FindComment{"white"});
    EXPECT_EQ(session.match().study().current(), 1);
    EXPECT_THAT(sitting.message(), Says("No comment holds"));
}

TEST_F(StudyBoard, ASavedGameHoldsTheNameTheClockTheOpeningAndTheReviewsMarks) {
    sitting.store.update([](StoredData& data) { data.preferences.name = "Ann"; });
    session.send(
        action::StartGame{{.clock = {std::chrono::seconds(300), std::chrono::seconds(2)}}});
    sitting.play("689");
    ASSERT_EQ(sitting.outcome(), Outcome::OWins);
    session.send(Verb::Review);
    awaitIdle();
    EXPECT_THAT(writeSgf(MatchRecord::gameOf(session.match())),
                AllOf(HasSubstr("PB[Ann]"), HasSubstr("OT[2 fischer]TM[300]"), HasSubstr("BM[2]")));

    session.send(
        action::StartGame{{.rules = rulesOf(15, 5), .twoPlayers = true, .opening = swap2()}});
    playCells({"h8", "i9", "a1"});
    session.send(OpeningChoice::TakeX);
    const Match opened = MatchRecord::opened(
        "again", readSgf(writeSgf(MatchRecord::gameOf(session.match()))).games.at(0));
    EXPECT_EQ(opened.play.opening().rule, swap2());
    EXPECT_THAT(opened.play.opening().choices, ElementsAre(OpeningChoice::TakeX));
}

TEST_F(StudyBoard, TheExplorerIsHelpInAGameAndAShortWalkIsNotKept) {
    session.send(action::StartGame{{.rules = rulesOf(15, 5)}});
    session.send(Verb::SwitchExplorer);
    EXPECT_TRUE(session.match().ledger.assisted);
    session.send(Verb::ShowLibrary);
    session.send(Verb::SwitchExplorer);
    playCells({"h8", "i9"});
    EXPECT_EQ(session.tab(), Tab::Explorer);
    EXPECT_FALSE(session.match().belongsInHistory());
    session.send(action::Comment{1, "Keep this"});
    EXPECT_TRUE(session.match().belongsInHistory());
}

} // namespace
} // namespace tictactoe
