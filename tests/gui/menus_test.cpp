#include "app/speech/languages.h"
#include "gui/look/colours.h"
#include "gui/look/theme.h"

#include "gui/window_fixture.h"

#include <QMenuBar>
#include <QStyleHints>
#include <QToolButton>

namespace tictactoe {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

QStringList entriesOf(const QMenu& menu) {
    QStringList entries;
    for (const QAction* action : menu.actions()) {
        if (action->isVisible()) {
            entries << (action->isChecked() ? "*" : "") + action->text();
        }
    }
    return entries;
}

class Menus : public WindowFixture {
protected:
    void TearDown() override { installLanguage(Language::English); }

    [[nodiscard]] QStringList choiceMenus() const {
        QStringList titles;
        for (const QAction* action : window->menuBar()->actions().first()->menu()->actions()) {
            if (action->menu() != nullptr && action->isVisible()) {
                titles << (action->isEnabled() ? "" : "-") + action->text();
            }
        }
        return titles;
    }
    void pick(const char* menu, int index) const {
        find<QMenu>(menu).actions().at(index)->trigger();
    }
};

TEST_F(Menus, ModeDifficultyAndSideCanBeChosenThere) {
    open();
    EXPECT_THAT(choiceMenus(), ElementsAre("Mode", "Difficulty", "Play as"));
    pick("difficultyMenu", 3);
    EXPECT_EQ(sitting->match().play.seat(Mark::O).opponent, Opponent::Hard);
    EXPECT_EQ(find<QComboBox>("difficulty").currentText(), "Hard (unbeatable)");
    pick("sideMenu", 1);
    EXPECT_EQ(sitting->match().play.seat(Mark::X).opponent, Opponent::Hard);

    trigger(Command::Fifteen);
    EXPECT_THAT(choiceMenus(), ElementsAre("Mode", "Difficulty", "Strength", "Play as"));
    pick("modeMenu", 1);
    EXPECT_TRUE(sitting->session.choices().twoPlayers);
    EXPECT_THAT(choiceMenus(), ElementsAre("Mode", "-Difficulty", "-Play as"));
}

TEST_F(Menus, TheyShowWhatTheBoxesShow) {
    open();
    find<QComboBox>("side").setCurrentIndex(1);
    EXPECT_THAT(entriesOf(find<QMenu>("sideMenu")), ElementsAre("X (first)", "*O (second)"));
    sitting->store.update([](StoredData& data) { data.engines["R&D"] = "engine"; });
    settle();
    EXPECT_THAT(entriesOf(find<QMenu>("difficultyMenu")), Contains("R&&D"));
    sitting->store.update([](StoredData& data) { data.engines.clear(); });
    settle();
    EXPECT_EQ(entriesOf(find<QMenu>("difficultyMenu")).size(), 5);
}

TEST_F(Menus, OnAMacNoPlainKeyBecomesAShortcut) {
    QMenuBar bar;
    const Commands commands(bar, MenuHome::Mac);
    for (const QAction* action : bar.findChildren<QAction*>()) {
        EXPECT_FALSE(action->text().contains('\t')) << action->text().toStdString();
    }
    EXPECT_EQ(commands[Command::Hint].text(), "Hint (H)");
    EXPECT_EQ(commands.stateOf(Command::Sound), "Sound: off.");
}

TEST_F(Menus, OnAMacCopyAndPasteHaveTheNamesThatQtGivesTheirRolesTo) {
    for (const Language language : {Language::English, Language::Czech, Language::Russian}) {
        installLanguage(language);
        QMenuBar bar;
        const Commands commands(bar, MenuHome::Mac);
        for (const auto& [command, name] :
             {std::pair(Command::Copy, "Copy"), {Command::Paste, "Paste"}}) {
            EXPECT_EQ(commands[command].menuRole(), QAction::TextHeuristicRole);
            EXPECT_EQ(commands[command].text(), QApplication::translate("QCocoaMenuItem", name));
            EXPECT_EQ(commands[command].text() == name, language == Language::English);
        }
    }
}

TEST_F(Menus, TheHelpNamesTheKeyThatOpensThemWhereTheyAre) {
    const auto keysAt = [](MenuHome home) {
        QMenuBar bar;
        return Commands(bar, home).keyList();
    };
    EXPECT_THAT(keysAt(MenuHome::Window), Contains("F10: open the menus."));
    EXPECT_THAT(keysAt(MenuHome::Mac), Contains("Control+F2: open the menus."));
    EXPECT_THAT(keysAt(MenuHome::Mac), Not(Contains(Says("F10"))));
    EXPECT_THAT(keysAt(MenuHome::Panel), Not(Contains(Says("open the menus"))));
}

TEST_F(Menus, ThoseThatDoNotFitHaveAButtonThatShowsInEachTheme) {
    QMenuBar bar;
    const Commands commands(bar, MenuHome::Window);
    bar.setFixedWidth(bar.fontMetrics().height() * 10);
    bar.show();
    auto* button = bar.findChild<QToolButton*>();
    ASSERT_TRUE(button != nullptr && button->isVisible());
    EXPECT_GT(button->width(), bar.fontMetrics().height());
    for (const Theme theme : {Theme::HighContrast, Theme::Dark, Theme::Light}) {
        applyTheme(theme);
        QApplication::sendPostedEvents();
        const QImage picture = button->grab().toImage();
        double clearest = 0;
        for (int y = picture.height() / 4; y < picture.height() * 3 / 4; ++y) {
            clearest = std::max(clearest, contrast(picture.pixelColor(picture.width() / 2, y),
                                                   QApplication::palette().button().color()));
        }
        EXPECT_GT(clearest, 3);
    }
}

TEST_F(Menus, TabReachesButtonsAndBoxesUnderTheUsualSettingOfAMac) {
    QApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusTextControls);
    open();
    QStringList reached;
    for (int step = 0; step < 16; ++step) {
        press(Qt::Key_Tab);
        reached << QApplication::focusWidget()->objectName();
    }
    EXPECT_THAT(reached, testing::IsSupersetOf({"xWins", "mode", "difficulty", "side", "newGame"}));
}

} // namespace
} // namespace tictactoe
