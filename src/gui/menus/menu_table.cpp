#include "gui/menus/menu_table.h"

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
    afterSeparator(
        MenuItem{Command::Series, QT_TRANSLATE_NOOP("Menus", "Names and a series for two…")}),
    afterSeparator(MenuItem{Command::Pause, QT_TRANSLATE_NOOP("Menus", "Pause or go on"),
                            ItemKind::Plain, Qt::Key_P}),
    MenuItem{Command::Resign, QT_TRANSLATE_NOOP("Menus", "Resign…")},
    MenuItem{Command::OfferDraw, QT_TRANSLATE_NOOP("Menus", "Offer a draw")},
    afterSeparator(MenuItem{Command::Open, QT_TRANSLATE_NOOP("Menus", "Open…"), ItemKind::Plain,
                            Qt::CTRL | Qt::Key_O, QKeySequence::Open}),
    MenuItem{Command::GamesInFile, QT_TRANSLATE_NOOP("Menus", "Games in the opened file…")},
    MenuItem{Command::Encoding, QT_TRANSLATE_NOOP("Menus", "Encoding of the opened file…")},
    MenuItem{Command::Save, QT_TRANSLATE_NOOP("Menus", "Save as…"), ItemKind::Plain,
             Qt::CTRL | Qt::Key_S, QKeySequence::Save},
    MenuItem{Command::Copy, QT_TRANSLATE_NOOP("Menus", "Copy game"), ItemKind::Plain,
             Qt::CTRL | Qt::Key_C, QKeySequence::Copy},
    MenuItem{Command::Paste, QT_TRANSLATE_NOOP("Menus", "Paste game"), ItemKind::Plain,
             Qt::CTRL | Qt::Key_V, QKeySequence::Paste},
    MenuItem{Command::CopyPicture, QT_TRANSLATE_NOOP("Menus", "Copy the board as a picture")},
    MenuItem{Command::SavePicture, QT_TRANSLATE_NOOP("Menus", "Save the board as a picture…")},
    afterSeparator(MenuItem{Command::History, QT_TRANSLATE_NOOP("Menus", "History"),
                            ItemKind::Plain, Qt::Key_J}),
    MenuItem{Command::Trash, QT_TRANSLATE_NOOP("Menus", "Trash…")},
    MenuItem{Command::Statistics, QT_TRANSLATE_NOOP("Menus", "Statistics…")},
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
    MenuItem{Command::WholeBoard, QT_TRANSLATE_NOOP("Menus", "Show the whole board"),
             ItemKind::Plain, Qt::CTRL | Qt::Key_9},
    MenuItem{Command::FullScreen, QT_TRANSLATE_NOOP("Menus", "Full screen"), ItemKind::Switch,
             Qt::Key_F11},
};

constexpr std::array rulePage = {
    MenuItem{Command::Freestyle,
             QT_TRANSLATE_NOOP("Menus", "Freestyle: the line or a longer one wins"),
             ItemKind::OneOf},
    MenuItem{Command::Exact, QT_TRANSLATE_NOOP("Menus", "Exact: a longer line does not win"),
             ItemKind::OneOf},
    MenuItem{Command::Renju,
             QT_TRANSLATE_NOOP("Menus", "Renju: X may not make two threes, two fours or six"),
             ItemKind::OneOf},
    MenuItem{Command::Caro,
             QT_TRANSLATE_NOOP("Menus", "Caro: exactly five wins, unless blocked at both ends"),
             ItemKind::OneOf},
};

constexpr std::array clockPage = {
    MenuItem{Command::NoClock, QT_TRANSLATE_NOOP("Menus", "No clock"), ItemKind::OneOf},
    MenuItem{Command::FastClock, QT_TRANSLATE_NOOP("Menus", "3 minutes, and 2 seconds a move"),
             ItemKind::OneOf},
    MenuItem{Command::MiddleClock, QT_TRANSLATE_NOOP("Menus", "10 minutes, and 5 seconds a move"),
             ItemKind::OneOf},
    MenuItem{Command::SlowClock, QT_TRANSLATE_NOOP("Menus", "30 minutes, and 30 seconds a move"),
             ItemKind::OneOf},
    MenuItem{Command::CustomClock, QT_TRANSLATE_NOOP("Menus", "Custom…"), ItemKind::OneOf},
};

constexpr std::array swap2Page = {
    MenuItem{Command::Swap2, QT_TRANSLATE_NOOP("Menus", "Start games with Swap2"),
             ItemKind::Switch},
    afterSeparator(
        MenuItem{Command::TakeX, QT_TRANSLATE_NOOP("Menus", "Take X"), ItemKind::Plain, Qt::Key_1}),
    MenuItem{Command::TakeO, QT_TRANSLATE_NOOP("Menus", "Take O"), ItemKind::Plain, Qt::Key_2},
    MenuItem{Command::PlaceTwo, QT_TRANSLATE_NOOP("Menus", "Add two marks"), ItemKind::Plain,
             Qt::Key_3},
};

constexpr std::array goPage = {
    MenuItem{Command::TypeMove, QT_TRANSLATE_NOOP("Menus", "Type a move"), ItemKind::Plain,
             Qt::Key_I},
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
    MenuItem{Command::ReadAround, QT_TRANSLATE_NOOP("Menus", "Read around the cursor"),
             ItemKind::Plain, Qt::Key_W},
    MenuItem{Command::ReadLastMove, QT_TRANSLATE_NOOP("Menus", "Read the last move"),
             ItemKind::Plain, Qt::SHIFT | Qt::Key_L},
    MenuItem{Command::ReadScore, QT_TRANSLATE_NOOP("Menus", "Read the score"), ItemKind::Plain,
             Qt::Key_S},
    MenuItem{Command::ReadClocks, QT_TRANSLATE_NOOP("Menus", "Read the clocks"), ItemKind::Plain,
             Qt::Key_Q},
    MenuItem{Command::Repeat, QT_TRANSLATE_NOOP("Menus", "Repeat the last message"),
             ItemKind::Plain, Qt::Key_M},
};

constexpr std::array studyPage = {
    MenuItem{Command::MoveList, QT_TRANSLATE_NOOP("Menus", "Show the move list"), ItemKind::Switch,
             Qt::SHIFT | Qt::Key_M},
    MenuItem{Command::MoveNumbers, QT_TRANSLATE_NOOP("Menus", "Show move numbers"),
             ItemKind::Switch},
    afterSeparator(MenuItem{Command::FirstPosition, QT_TRANSLATE_NOOP("Menus", "To the start"),
                            ItemKind::Plain, Qt::SHIFT | Qt::Key_Home}),
    MenuItem{Command::PreviousPosition, QT_TRANSLATE_NOOP("Menus", "One move back"),
             ItemKind::Plain, Qt::SHIFT | Qt::Key_Left},
    MenuItem{Command::NextPosition, QT_TRANSLATE_NOOP("Menus", "One move forward"), ItemKind::Plain,
             Qt::SHIFT | Qt::Key_Right},
    MenuItem{Command::LastPosition, QT_TRANSLATE_NOOP("Menus", "To the end"), ItemKind::Plain,
             Qt::SHIFT | Qt::Key_End},
    MenuItem{Command::PreviousVariation, QT_TRANSLATE_NOOP("Menus", "Previous variation"),
             ItemKind::Plain, Qt::SHIFT | Qt::Key_Up},
    MenuItem{Command::NextVariation, QT_TRANSLATE_NOOP("Menus", "Next variation"), ItemKind::Plain,
             Qt::SHIFT | Qt::Key_Down},
    afterSeparator(MenuItem{Command::Comment, QT_TRANSLATE_NOOP("Menus", "Comment on the move"),
                            ItemKind::Plain, Qt::SHIFT | Qt::Key_C}),
    MenuItem{Command::Promote, QT_TRANSLATE_NOOP("Menus", "Make this the main line"),
             ItemKind::Plain, Qt::SHIFT | Qt::Key_P},
    MenuItem{Command::RemoveVariation, QT_TRANSLATE_NOOP("Menus", "Delete from this move on"),
             ItemKind::Plain, Qt::SHIFT | Qt::Key_D},
    afterSeparator(MenuItem{Command::PlayOn, QT_TRANSLATE_NOOP("Menus", "Play on from here…"),
                            ItemKind::Plain, Qt::Key_F}),
    MenuItem{Command::ComputerMove, QT_TRANSLATE_NOOP("Menus", "Have the computer make one move"),
             ItemKind::Plain, Qt::SHIFT | Qt::Key_F},
    MenuItem{Command::BackToGame, QT_TRANSLATE_NOOP("Menus", "Back to the game"), ItemKind::Plain,
             Qt::Key_Escape},
    afterSeparator(MenuItem{Command::SetUp, QT_TRANSLATE_NOOP("Menus", "Set up a position"),
                            ItemKind::Plain, Qt::SHIFT | Qt::Key_S}),
    MenuItem{Command::ClearSetUp, QT_TRANSLATE_NOOP("Menus", "Clear the board")},
    MenuItem{Command::FinishSetUp, QT_TRANSLATE_NOOP("Menus", "Finish setting up"), ItemKind::Plain,
             Qt::SHIFT | Qt::Key_Return},
};

constexpr std::array coachPage = {
    MenuItem{Command::Hint, QT_TRANSLATE_NOOP("Menus", "Hint"), ItemKind::Plain, Qt::Key_H},
    MenuItem{Command::Analysis, QT_TRANSLATE_NOOP("Menus", "Show analysis"), ItemKind::Switch,
             Qt::Key_V},
    MenuItem{Command::ReadAnalysis, QT_TRANSLATE_NOOP("Menus", "Read the analysis"),
             ItemKind::Plain, Qt::SHIFT | Qt::Key_V},
    MenuItem{Command::ShowThreats, QT_TRANSLATE_NOOP("Menus", "Show threats"), ItemKind::Switch,
             Qt::SHIFT | Qt::Key_T},
    MenuItem{Command::ReadThreats, QT_TRANSLATE_NOOP("Menus", "Read the threats"), ItemKind::Plain,
             Qt::Key_T},
    afterSeparator(MenuItem{Command::Review, QT_TRANSLATE_NOOP("Menus", "Review the game"),
                            ItemKind::Plain, Qt::Key_E}),
    MenuItem{Command::Retry, QT_TRANSLATE_NOOP("Menus", "Try the move again"), ItemKind::Plain,
             Qt::SHIFT | Qt::Key_E},
    MenuItem{Command::NextMistake, QT_TRANSLATE_NOOP("Menus", "Next mistake"), ItemKind::Plain,
             Qt::Key_K},
    MenuItem{Command::PreviousMistake, QT_TRANSLATE_NOOP("Menus", "Previous mistake"),
             ItemKind::Plain, Qt::SHIFT | Qt::Key_K},
};

constexpr std::array learnPage = {
    MenuItem{Command::Lessons, QT_TRANSLATE_NOOP("Menus", "Lessons"), ItemKind::Plain,
             Qt::CTRL | Qt::Key_L},
    MenuItem{Command::Puzzles, QT_TRANSLATE_NOOP("Menus", "Puzzles"), ItemKind::Plain,
             Qt::CTRL | Qt::Key_U},
    MenuItem{Command::DailyPuzzle, QT_TRANSLATE_NOOP("Menus", "Puzzle of the day"), ItemKind::Plain,
             Qt::CTRL | Qt::Key_D},
    MenuItem{Command::OwnMistakes, QT_TRANSLATE_NOOP("Menus", "Your own mistakes")},
    afterSeparator(MenuItem{Command::Train, QT_TRANSLATE_NOOP("Menus", "Train the Learner…")}),
    MenuItem{Command::Forget, QT_TRANSLATE_NOOP("Menus", "Forget what the Learner knows…")},
};

constexpr std::array settingsPage = {
    MenuItem{Command::Sound, QT_TRANSLATE_NOOP("Menus", "Sound"), ItemKind::Switch, Qt::Key_Z},
    MenuItem{Command::Louder, QT_TRANSLATE_NOOP("Menus", "Louder"), ItemKind::Plain,
             Qt::SHIFT | Qt::Key_PageUp},
    MenuItem{Command::Quieter, QT_TRANSLATE_NOOP("Menus", "Quieter"), ItemKind::Plain,
             Qt::SHIFT | Qt::Key_PageDown},
    MenuItem{Command::PitchByEar,
             QT_TRANSLATE_NOOP("Menus", "Hear the row as pitch, and the column as left or right"),
             ItemKind::Switch},
    afterSeparator(
        MenuItem{Command::Animations, QT_TRANSLATE_NOOP("Menus", "Animations"), ItemKind::Switch}),
    MenuItem{Command::NumpadShape,
             QT_TRANSLATE_NOOP("Menus", "Numpad in its own shape (7 is top left)"),
             ItemKind::Switch},
    MenuItem{Command::RowsAndColumns,
             QT_TRANSLATE_NOOP("Menus", "Name cells by row and column, not as h8"),
             ItemKind::Switch},
    MenuItem{Command::BriefSpeech, QT_TRANSLATE_NOOP("Menus", "Brief speech"), ItemKind::Switch},
    MenuItem{Command::ThreatWarnings, QT_TRANSLATE_NOOP("Menus", "Warn of threats with each reply"),
             ItemKind::Switch},
    afterSeparator(MenuItem{Command::EveryCore,
                            QT_TRANSLATE_NOOP("Menus", "Champion and analysis use every core"),
                            ItemKind::Switch}),
    MenuItem{Command::Pondering, QT_TRANSLATE_NOOP("Menus", "Champion thinks on my time"),
             ItemKind::Switch},
    MenuItem{Command::AddEngine, QT_TRANSLATE_NOOP("Menus", "Add an engine…")},
    MenuItem{Command::RemoveEngine, QT_TRANSLATE_NOOP("Menus", "Remove an engine…")},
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
    MenuPage{QT_TRANSLATE_NOOP("Menus", "Rule"), rulePage, true},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "Clock"), clockPage, true},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "Swap2"), swap2Page, true},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "Go to"), goPage, true},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "Read"), readPage, true},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "S&tudy"), studyPage},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "&Coach"), coachPage},
    MenuPage{QT_TRANSLATE_NOOP("Menus", "&Learn"), learnPage},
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
