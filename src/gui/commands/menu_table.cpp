#include "gui/commands/menu_table.h"

#include <array>

namespace tictactoe {
namespace {

constexpr MenuItem afterSeparator(MenuItem item) {
    item.startsGroup = true;
    return item;
}

constexpr std::array gamePage = {
    MenuItem{Command::NewGame, QT_TRANSLATE_NOOP("Menus", "New game"), ItemKind::Plain, Qt::Key_N,
             QKeySequence::New},
    MenuItem{Command::Undo, QT_TRANSLATE_NOOP("Menus", "Undo"), ItemKind::Plain, Qt::Key_U,
             QKeySequence::Undo},
    MenuItem{Command::Redo, QT_TRANSLATE_NOOP("Menus", "Redo"), ItemKind::Plain, Qt::Key_Y,
             QKeySequence::Redo},
    afterSeparator(MenuItem{Command::Open, QT_TRANSLATE_NOOP("Menus", "Open…"), ItemKind::Plain,
                            Qt::CTRL | Qt::Key_O, QKeySequence::Open}),
    MenuItem{Command::Save, QT_TRANSLATE_NOOP("Menus", "Save as…"), ItemKind::Plain,
             Qt::CTRL | Qt::Key_S, QKeySequence::Save},
    MenuItem{Command::Copy, QT_TRANSLATE_NOOP("Menus", "Copy game"), ItemKind::Plain,
             Qt::CTRL | Qt::Key_C, QKeySequence::Copy},
    MenuItem{Command::Paste, QT_TRANSLATE_NOOP("Menus", "Paste game"), ItemKind::Plain,
             Qt::CTRL | Qt::Key_V, QKeySequence::Paste},
    afterSeparator(MenuItem{Command::Statistics, QT_TRANSLATE_NOOP("Menus", "Statistics…")}),
    MenuItem{Command::ResetScore, QT_TRANSLATE_NOOP("Menus", "Reset score…")},
    afterSeparator(MenuItem{Command::Quit, QT_TRANSLATE_NOOP("Menus", "Quit"), ItemKind::Plain,
                            Qt::CTRL | Qt::Key_Q, QKeySequence::Quit}),
};

constexpr std::array boardPage = {
    MenuItem{Command::Classic, QT_TRANSLATE_NOOP("Menus", "Classic 3×3"), ItemKind::OneOf},
    MenuItem{Command::FourByFour, QT_TRANSLATE_NOOP("Menus", "4×4"), ItemKind::OneOf},
    MenuItem{Command::SixBySix, QT_TRANSLATE_NOOP("Menus", "6×6, four in a row"), ItemKind::OneOf},
    MenuItem{Command::Fifteen, QT_TRANSLATE_NOOP("Menus", "Five in a row on 15×15"),
             ItemKind::OneOf},
    MenuItem{Command::Twenty, QT_TRANSLATE_NOOP("Menus", "Five in a row on 20×20"),
             ItemKind::OneOf},
    MenuItem{Command::CustomBoard, QT_TRANSLATE_NOOP("Menus", "Custom…"), ItemKind::OneOf},
    afterSeparator(MenuItem{Command::ZoomIn, QT_TRANSLATE_NOOP("Menus", "Zoom in"), ItemKind::Plain,
                            Qt::CTRL | Qt::Key_Plus, QKeySequence::ZoomIn}),
    MenuItem{Command::ZoomOut, QT_TRANSLATE_NOOP("Menus", "Zoom out"), ItemKind::Plain,
             Qt::CTRL | Qt::Key_Minus, QKeySequence::ZoomOut},
    MenuItem{Command::ZoomToFit, QT_TRANSLATE_NOOP("Menus", "Normal size"), ItemKind::Plain,
             Qt::CTRL | Qt::Key_0},
};

constexpr std::array goPage = {
    MenuItem{Command::GoTo, QT_TRANSLATE_NOOP("Menus", "Go to a cell…"), ItemKind::Plain,
             Qt::Key_G},
    MenuItem{Command::LastMove, QT_TRANSLATE_NOOP("Menus", "Go to the last move"), ItemKind::Plain,
             Qt::Key_L},
    MenuItem{Command::NextX, QT_TRANSLATE_NOOP("Menus", "Go to the next X"), ItemKind::Plain,
             Qt::Key_X},
    MenuItem{Command::PreviousX, QT_TRANSLATE_NOOP("Menus", "Go to the previous X"),
             ItemKind::Plain, Qt::SHIFT | Qt::Key_X},
    MenuItem{Command::NextO, QT_TRANSLATE_NOOP("Menus", "Go to the next O"), ItemKind::Plain,
             Qt::Key_O},
    MenuItem{Command::PreviousO, QT_TRANSLATE_NOOP("Menus", "Go to the previous O"),
             ItemKind::Plain, Qt::SHIFT | Qt::Key_O},
    MenuItem{Command::GoBack, QT_TRANSLATE_NOOP("Menus", "Go back"), ItemKind::Plain,
             Qt::Key_Backspace},
};

constexpr std::array readPage = {
    MenuItem{Command::ReadBoard, QT_TRANSLATE_NOOP("Menus", "Read the whole board"),
             ItemKind::Plain, Qt::Key_B},
    MenuItem{Command::ReadRow, QT_TRANSLATE_NOOP("Menus", "Read the row"), ItemKind::Plain,
             Qt::Key_R},
    MenuItem{Command::ReadColumn, QT_TRANSLATE_NOOP("Menus", "Read the column"), ItemKind::Plain,
             Qt::Key_C},
    MenuItem{Command::ReadDiagonal,
             QT_TRANSLATE_NOOP("Menus", "Read the diagonal down to the right"), ItemKind::Plain,
             Qt::Key_D},
    MenuItem{Command::ReadAntiDiagonal,
             QT_TRANSLATE_NOOP("Menus", "Read the diagonal down to the left"), ItemKind::Plain,
             Qt::Key_A},
    MenuItem{Command::ReadScore, QT_TRANSLATE_NOOP("Menus", "Read the score"), ItemKind::Plain,
             Qt::Key_S},
    MenuItem{Command::Repeat, QT_TRANSLATE_NOOP("Menus", "Repeat the last message"),
             ItemKind::Plain, Qt::Key_M},
};

constexpr std::array coachPage = {
    MenuItem{Command::Hint, QT_TRANSLATE_NOOP("Menus", "Hint"), ItemKind::Plain, Qt::Key_H},
    MenuItem{Command::Analysis, QT_TRANSLATE_NOOP("Menus", "Show analysis"), ItemKind::Switch,
             Qt::Key_V},
    MenuItem{Command::ShowThreats, QT_TRANSLATE_NOOP("Menus", "Show threats"), ItemKind::Switch,
             Qt::SHIFT | Qt::Key_T},
    MenuItem{Command::ReadThreats, QT_TRANSLATE_NOOP("Menus", "Read the threats"), ItemKind::Plain,
             Qt::Key_T},
    MenuItem{Command::Review, QT_TRANSLATE_NOOP("Menus", "Review the game…"), ItemKind::Plain,
             Qt::Key_E},
    afterSeparator(MenuItem{Command::MoveList, QT_TRANSLATE_NOOP("Menus", "Show the move list"),
                            ItemKind::Switch}),
    MenuItem{Command::MoveNumbers, QT_TRANSLATE_NOOP("Menus", "Show move numbers"),
             ItemKind::Switch},
    afterSeparator(MenuItem{Command::Train, QT_TRANSLATE_NOOP("Menus", "Train the Learner…")}),
    MenuItem{Command::Forget, QT_TRANSLATE_NOOP("Menus", "Forget what the Learner knows…")},
};

constexpr std::array settingsPage = {
    MenuItem{Command::Animations, QT_TRANSLATE_NOOP("Menus", "Animations"), ItemKind::Switch},
    MenuItem{Command::NumpadShape,
             QT_TRANSLATE_NOOP("Menus", "Numpad in its own shape (7 is top left)"),
             ItemKind::Switch},
};

// Each language has its own name, so that anyone can find the way back to it.
constexpr std::array languagePage = {
    MenuItem{Command::SystemLanguage, QT_TRANSLATE_NOOP("Menus", "Same as the system"),
             ItemKind::OneOf},
    MenuItem{Command::English, "English", ItemKind::OneOf},
    MenuItem{Command::Czech, "Čeština", ItemKind::OneOf},
    MenuItem{Command::Russian, "Русский", ItemKind::OneOf},
};

constexpr std::array themePage = {
    MenuItem{Command::SystemTheme, QT_TRANSLATE_NOOP("Menus", "Same as the system"),
             ItemKind::OneOf},
    MenuItem{Command::LightTheme, QT_TRANSLATE_NOOP("Menus", "Light"), ItemKind::OneOf},
    MenuItem{Command::DarkTheme, QT_TRANSLATE_NOOP("Menus", "Dark"), ItemKind::OneOf},
    MenuItem{Command::ContrastTheme, QT_TRANSLATE_NOOP("Menus", "High contrast"), ItemKind::OneOf},
};

constexpr std::array helpPage = {
    MenuItem{Command::Help, QT_TRANSLATE_NOOP("Menus", "How to play"), ItemKind::Plain, Qt::Key_F1,
             QKeySequence::HelpContents},
    afterSeparator(MenuItem{Command::About, QT_TRANSLATE_NOOP("Menus", "About Tic-Tac-Toe")}),
    MenuItem{Command::AboutQt, QT_TRANSLATE_NOOP("Menus", "About Qt")},
};

constexpr std::array allPages = {
    MenuPage{QT_TRANSLATE_NOOP("Menus", "&Game"), gamePage},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "&Board"), boardPage},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "Go to"), goPage, true},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "Read"), readPage, true},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "&Coach"), coachPage},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "&Settings"), settingsPage},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "Language"), languagePage, true},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "Colours"), themePage, true},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "&Help"), helpPage},
};

} // namespace

std::span<const MenuPage> menuPages() {
    return allPages;
}

} // namespace tictactoe
