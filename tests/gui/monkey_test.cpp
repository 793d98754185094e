// Seeded random actions against the real window. TICTACTOE_ACTIONS asks for a longer run.

#include "app/speech/languages.h"
#include "gui/board/board_view.h"
#include "gui/look/theme.h"
#include "support/naive.h"

#include "gui/window_fixture.h"

namespace tictactoe {
namespace {

class Monkey : public WindowFixture {
protected:
    void TearDown() override {
        installLanguage(Language::English);
        applyTheme(Theme::Light);
    }

    // Keeps its own books from what the session reports, to compare with the store's.
    void watchResults() {
        QObject::connect(&sitting->session, &Session::happened, [this](const Event& event) {
            if (event.kind == Event::Kind::Started && event.start == Start::New) {
                uncounted_.insert(sitting->match().id);
            }
            if (event.words == "The scores and streaks are back.") {
                expected_ = beforeReset_;
            }
            if (sitting->match().play.result() && uncounted_.erase(sitting->match().id) == 1) {
                Tally& tally = expected_[board().rules()];
                const Outcome outcome = sitting->outcome().value();
                ++(outcome == Outcome::Draw
                       ? tally.draws
                       : (outcome == Outcome::XWins ? tally.xWins : tally.oWins));
                ++gamesCounted;
            }
        });
    }

    // Returns every position that was shown, in order.
    std::string run(int actions, std::optional<Rule> rule = {}) {
        // Nothing goes by the real time, and all work is done before the next action.
        open({.strength = 1, .rule = rule}, onFakeTime, {});
        watchResults();
        uncounted_ = {sitting->match().id};
        std::string trace;
        for (int action = 0; action < actions && !HasFailure(); ++action) {
            SCOPED_TRACE(action);
            act();
            if (!hardIsExact(board().rules()) && sitting->session.coach.showsAnalysis()) {
                trigger(Command::Analysis);
            }
            settle();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            expectLegalBoard();
            expectScoresToAddUp();
            trace += drawing(board());
        }
        return trace;
    }

    void startAfresh() {
        window.reset();
        sitting.reset();
        folder = QTemporaryDir();
        QApplication::clipboard()->clear();
        TearDown();
        random_ = Random(1);
        expected_.clear();
    }

    void act() {
        const int dice = random_.below(100);
        if (QDialog* shown = openDialog()) {
            actIn(*shown);
        } else if (dice < 45) {
            clickBoard();
        } else if (dice < 60) {
            press(static_cast<Qt::Key>(
                random_.pick(std::string_view("123456789123456789UYTBRCDASMLXOWQP"))));
        } else if (dice < 65) {
            trigger(Command::FirstPosition + random_.below(6));
        } else if (dice < 66) {
            trigger(Command::ChooseGame);
        } else if (dice < 72) {
            press(random_.pick(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                          Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp,
                                          Qt::Key_PageDown, Qt::Key_Backspace}));
        } else if (dice < 76) {
            triggerAnyCommand();
        } else if (dice < 78) {
            // The third mode would play on by itself.
            const QString name = random_.pick(std::array{"mode", "difficulty", "side"});
            auto& box = find<QComboBox>(name);
            if (isAway()) {
                return;
            }
            const bool up = random_.below(2) == 0 || (name == "mode" && box.currentIndex() == 1);
            QTest::keyClick(&box, up ? Qt::Key_Up : Qt::Key_Down);
        } else if (dice < 79) {
            window->resize(400 + random_.below(600), 400 + random_.below(600));
        } else if (dice < 90 &&
                   (sitting->outcome() || isAway() || sitting->match().play.isStudying())) {
            click(isAway() ? "play" : "newGame");
        } else {
            fakeTime += std::chrono::seconds(random_.below(60));
        }
    }

    [[nodiscard]] bool isAway() const { return sitting->session.activity().place() != Place::Play; }

    void expectLegalBoard() const {
        const Match& match = sitting->match();
        ASSERT_EQ(match.tree().gameAt(match.study().current()), match.study().game());
        ASSERT_EQ(match.study().game().setUpCount() + match.tree()[match.study().current()].number,
                  board().moveCount());
        ASSERT_EQ(find<BoardView>("board").scene().board.moveCount(),
                  board().moveCount() + find<BoardView>("board").scene().previewCount);
        if (board().rules().rule() == Rule::Freestyle && sitting->session.activity().parts().tabs) {
            ASSERT_EQ(match.study().game().outcome() == Outcome::XWins,
                      naiveHasLine(board(), Mark::X));
            ASSERT_EQ(match.study().game().outcome() == Outcome::OWins,
                      naiveHasLine(board(), Mark::O));
        }
    }

    void expectScoresToAddUp() {
        const Scoreboard& scores = sitting->store.data().scores;
        const Tally shown = expected_[sitting->session.choices().rules];
        for (const auto& [rules, tally] : expected_) {
            ASSERT_EQ(scores.total(rules), tally);
        }
        for (const Standing& row : scores.standings()) {
            ASSERT_LE(row.streak.current, row.streak.longest);
            ASSERT_LE(row.streak.longest, row.wins + row.draws);
        }
        if (isAway()) {
            return;
        }
        ASSERT_TRUE(label("xWins").endsWith(": " + QString::number(shown.xWins)));
        ASSERT_TRUE(label("draws").endsWith(": " + QString::number(shown.draws)));
    }

    int gamesCounted = 0;
    // The file dialogs would leave our folder. The others go by the date, take seconds, show other
    // scores, lead to any command, or wait for an answer.
    std::set<Command> leftOut = {Command::Quit,    Command::Open,        Command::Save,
                                 Command::Handout, Command::DailyPuzzle, Command::Series,
                                 Command::Keys,    Command::AboutQt};

private:
    void clickBoard() {
        if (find<BoardView>("board").scene().board.rules().isClassic()) {
            QTest::mouseClick(&cell(1 + random_.below(9)), Qt::LeftButton);
        } else {
            const QSize size = large().viewport()->size();
            QTest::mouseClick(large().viewport(), Qt::LeftButton, {},
                              {random_.below(size.width()), random_.below(size.height())});
        }
    }

    void triggerAnyCommand() {

        const Command command =
            Command::NewGame + random_.below(static_cast<int>(Command::Quieter) + 1);
        // On a large board the engine's best takes seconds, and goes by the clock.
        const std::set<Command> slow = {
            Command::Analysis,        Command::ReadAnalysis, Command::Review,
            Command::Retry,           Command::NextMistake,  Command::Hint,
            Command::PreviousMistake, Command::ComputerMove, Command::SeeWhy};
        if (!leftOut.contains(command) &&
            (hardIsExact(board().rules()) || !slow.contains(command))) {
            resetting_ = command == Command::ResetScore;
            trigger(command);
        }
    }

    void actIn(QDialog& shown) {
        const bool agree = random_.below(2) == 0;
        if (auto* box = qobject_cast<QMessageBox*>(&shown)) {
            if (std::exchange(resetting_, false) && agree) {
                beforeReset_ = std::exchange(expected_, {});
            }
            answer(agree || box->buttons().size() == 1);
        } else {
            press(random_.pick(std::array{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Up,
                                          Qt::Key_Down, Qt::Key_4, Qt::Key_9}));
        }
    }

    Random random_{1};
    std::map<Rules, Tally> expected_;
    std::map<Rules, Tally> beforeReset_;
    std::set<std::string> uncounted_;
    bool resetting_ = false;
};

TEST_F(Monkey, NeverMakesAnIllegalBoardOrAWrongScore) {
    const int actions = std::max(qEnvironmentVariableIntValue("TICTACTOE_ACTIONS"), 1500);
    run(actions);
    EXPECT_GT(gamesCounted, 0);
    sitting->store.drain();
    EXPECT_EQ(Store(folder.path()).data().scores, sitting->store.data().scores);
    std::cout << actions << " actions, " << gamesCounted << " games counted\n";
}

TEST_F(Monkey, NorInAVariant) {
    leftOut.insert(Command::ChooseGame);
    for (const Rule rule : variantRules) {
        startAfresh();
        run(std::max(qEnvironmentVariableIntValue("TICTACTOE_ACTIONS"), 300), rule);
    }
    EXPECT_GT(gamesCounted, 0);
}

TEST_F(Monkey, DoesTheSameAgainFromTheSameSeed) {
    // Training goes on in real time while its dialog takes the next actions.
    leftOut.insert(Command::Train);
    const std::string first = run(300);
    startAfresh();
    EXPECT_EQ(run(300), first);
}

} // namespace
} // namespace tictactoe
