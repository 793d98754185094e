#include "app/speech/coach_text.h"
#include "app/speech/ending_text.h"
#include "app/speech/languages.h"
#include "app/speech/learn_text.h"
#include "app/speech/names.h"
#include "app/speech/readout.h"
#include "app/speech/reason_text.h"
#include "app/speech/review_text.h"
#include "app/speech/sentences.h"
#include "app/speech/stones.h"
#include "support/boards.h"
#include "support/sessions.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

class StonesText : public testing::Test {
protected:
    ~StonesText() override { installLanguage(Language::English); }

    [[nodiscard]] Hint hintBy(Mark mover, Reason reason) const {
        Hint hint;
        hint.mover = mover;
        hint.reason = reason;
        hint.lines = {{{7, 3}, Direction::Row, 5}, {{3, 7}, Direction::Column, 5}};
        hint.sequel = {{7, 7}};
        return hint;
    }

    [[nodiscard]] QStringList sentencesAbout(Mark mark) const {
        const Board board = centredPosition("f8a1g8a2h9a3h10a4", renju);
        QStringList all = {Readout::board(board),
                           Readout::board(Board(renju)),
                           CoachText::threats(board),
                           Sentences::move(renju, {7, 7}, mark),
                           Sentences::move(rulesOf(9, 5), {7, 7}, mark),
                           Names::outcome(winFor(mark)),
                           Names::numberedMove(renju, 1, mark, std::nullopt),
                           ReviewText::summary({}, mark)};
        for (const EndReason reason :
             {EndReason::Time, EndReason::Resignation, EndReason::Forfeit}) {
            all << EndingText::reason(Game(renju), {winFor(mark), reason});
        }
        for (const Reason reason :
             {Reason::Wins, Reason::Blocks, Reason::MakesFork, Reason::Traps, Reason::FourAndThree,
              Reason::Chain, Reason::TwoThrees, Reason::ForcedWin, Reason::StopsFork,
              Reason::StopsChain, Reason::Forces, Reason::Builds, Reason::Hinders}) {
            ReviewedMove move;
            move.mover = other(mark);
            move.punishment = hintBy(mark, reason);
            all << ReasonText::reply(renju, hintBy(mark, reason)) << ReviewText::cause(renju, move);
        }
        for (const Topic topic :
             {Topic::Four, Topic::DoubleThreats, Topic::Defending, Topic::Renju}) {
            all << LearnText::tasks(topic);
        }
        return all;
    }

    const Rules renju = rulesOf(15, 5, Rule::Renju);
    const ScopedStones look{true};
};

TEST_F(StonesText, OnlyRenjuStartsWithStonesAndSmallGamesNeverHaveThem) {
    EXPECT_TRUE(wantsStones({}, renju));
    EXPECT_FALSE(wantsStones({}, rulesOf(15, 5)));
    const Preferences switched{.stonesInRenju = false, .stonesElsewhere = true};
    EXPECT_FALSE(wantsStones(switched, renju));
    EXPECT_TRUE(wantsStones(switched, rulesOf(15, 5, Rule::Exact)));
    EXPECT_FALSE(wantsStones(switched, Rules()));
    EXPECT_FALSE(wantsStones(switched, Rules::ofVariant(Rule::Ultimate).value_or(renju)));
}

TEST_F(StonesText, AgreesWithTheSidesInEachLanguage) {
    const auto wordsIn = [&](Language language) {
        installLanguage(language);
        return paragraph({Sentences::move(renju, {7, 7}, Mark::X),
                          EndingText::reason(Game(renju), {Outcome::OWins, EndReason::Resignation}),
                          Names::cell(centredPosition("h8", renju), {7, 7})});
    };
    EXPECT_EQ(wordsIn(Language::Czech),
              "Černý hraje na h8. Bílý vyhrává: černý se vzdává. h8, černý");
    EXPECT_EQ(wordsIn(Language::Russian),
              "Чёрные ходят на h8. Победили белые: чёрные сдались. h8, чёрный");
    EXPECT_EQ(wordsIn(Language::English),
              "Black plays h8. White wins: Black has resigned. h8, black");
    const ScopedStones marks(false);
    EXPECT_EQ(wordsIn(Language::English), "X plays h8. O wins: X has resigned. h8, X");
}

TEST_F(StonesText, HasNoXOrOAndBeginsEachSentenceWithACapital) {
    const QRegularExpression wrong(R"(\b[XO]\b|(^|[.!?] )\p{Ll}|[^.] (Čern|Bíl|Чёрн|Бел))",
                                   QRegularExpression::UseUnicodePropertiesOption);
    for (const Language language : {Language::Czech, Language::Russian, Language::English}) {
        installLanguage(language);
        for (const QString& text : sentencesAbout(Mark::X) + sentencesAbout(Mark::O)) {
            EXPECT_FALSE(text.contains(wrong)) << text.toStdString();
        }
    }
}

} // namespace
} // namespace tictactoe
