// Seeded random actions against the real window. TICTACTOE_ACTIONS asks for a longer run.

#include "app/languages.h"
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

    // Keeps its own books from what the controller reports, to compare with the store's.
    void watchResults() {
        GameController& controller = sitting->controller;
        QObject::connect(&controller, &GameController::started, [this](Start how) {
            stillCounts_ = how == Start::New || (how == Start::Retried && stillCounts_);
        });
        QObject::connect(&controller, &GameController::finished, [this, &controller] {
            if (std::exchange(stillCounts_, false)) {
                Tally& tally = expected_[controller.choices().rules];
                const Outcome outcome = controller.outcome().value();
                ++(outcome == Outcome::Draw
                       ? tally.draws
                       : (outcome == Outcome::XWins ? tally.xWins : tally.oWins));
                ++gamesCounted;
            }
        });
    }

    void act() {
        const int dice = random_.below(100);
        if (QDialog* shown = openDialog()) {
            actIn(*shown);
        } else if (dice < 45) {
            clickBoard();
        } else if (dice < 60) {
            press(static_cast<Qt::Key>(
                random_.pick(std::string_view("123456789123456789UYHVTBRCDASMLXO"))));
        } else if (dice < 72) {
            press(random_.pick(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                          Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp,
                                          Qt::Key_PageDown, Qt::Key_Backspace}));
        } else if (dice < 76) {
            triggerAnyCommand();
        } else if (dice < 78) {
            auto& box = find<QComboBox>(random_.pick(std::array{"mode", "difficulty", "side"}));
            QTest::keyClick(&box, random_.below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else if (dice < 79) {
            window->resize(400 + random_.below(600), 400 + random_.below(600));
        } else if (dice < 90 && sitting->controller.outcome()) {
            press(Qt::Key_N);
        } else {
            sitting->awaitReply();
        }
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void expectLegalBoard() const {
        Game replay(board().rules());
        for (const Cell move : board().moves()) {
            ASSERT_EQ(replay.play(move), std::nullopt);
        }
        ASSERT_EQ(replay.board(), board());
        ASSERT_EQ(find<BoardView>("board").scene().board, board());
        ASSERT_EQ(sitting->controller.outcome() == Outcome::XWins, naiveHasLine(board(), Mark::X));
        ASSERT_EQ(sitting->controller.outcome() == Outcome::OWins, naiveHasLine(board(), Mark::O));
    }

    void expectScoresToAddUp() {
        const Scoreboard& scores = sitting->store.data().scores;
        const Tally shown = expected_[board().rules()];
        for (const auto& [rules, tally] : expected_) {
            ASSERT_EQ(scores.total(rules), tally);
        }
        for (const Standing& row : scores.standings()) {
            ASSERT_LE(row.streak.current, row.streak.longest);
            ASSERT_LE(row.streak.longest, row.wins + row.draws);
        }
        ASSERT_TRUE(label("xWins").endsWith(": " + QString::number(shown.xWins)));
        ASSERT_TRUE(label("draws").endsWith(": " + QString::number(shown.draws)));
    }

    int gamesCounted = 0;

private:
    void clickBoard() {
        if (board().rules().isClassic()) {
            QTest::mouseClick(&cell(1 + random_.below(9)), Qt::LeftButton);
        } else {
            const QSize size = large().viewport()->size();
            QTest::mouseClick(large().viewport(), Qt::LeftButton, {},
                              {random_.below(size.width()), random_.below(size.height())});
        }
    }

    void triggerAnyCommand() {
        // Of the rest, About Qt waits for an answer, and the file dialogs would leave our folder.
        const Command command =
            Command::NewGame + random_.below(static_cast<int>(Command::AboutQt));
        if (command != Command::Quit && command != Command::Open && command != Command::Save) {
            resetting_ = command == Command::ResetScore;
            trigger(command);
        }
    }

    void actIn(QDialog& shown) {
        const bool agree = random_.below(2) == 0;
        if (auto* box = qobject_cast<QMessageBox*>(&shown)) {
            if (std::exchange(resetting_, false) && agree) {
                expected_.clear();
            }
            answer(agree || box->buttons().size() == 1);
        } else {
            press(random_.pick(std::array{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Up,
                                          Qt::Key_Down, Qt::Key_4, Qt::Key_9}));
        }
    }

    Random random_{1};
    std::map<Rules, Tally> expected_;
    bool stillCounts_ = true;
    bool resetting_ = false;
};

TEST_F(Monkey, NeverMakesAnIllegalBoardOrAWrongScore) {
    open({.strength = 1}, atOnce, {});
    watchResults();
    const int actions = std::max(qEnvironmentVariableIntValue("TICTACTOE_ACTIONS"), 1500);
    for (int action = 0; action < actions; ++action) {
        SCOPED_TRACE(action);
        ASSERT_NO_FATAL_FAILURE(act());
        ASSERT_NO_FATAL_FAILURE(expectLegalBoard());
        ASSERT_NO_FATAL_FAILURE(expectScoresToAddUp());
    }
    EXPECT_GT(gamesCounted, 0);
    sitting->store.drain();
    EXPECT_EQ(Store(folder.path()).data().scores, sitting->store.data().scores);
    std::cout << actions << " actions, " << gamesCounted << " games counted\n";
}

} // namespace
} // namespace tictactoe
