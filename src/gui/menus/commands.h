#pragma once

#include <QAction>

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

class QMenu;
class QMenuBar;

namespace tictactoe {

// Commands that choose one of several things are in the order of those things.
// clang-format off
enum class Command : std::uint8_t {
    NewGame, Undo, Redo, Pause, Resign, OfferDraw, Open, GamesInFile, Encoding, Save, Copy,
    Paste, CopyPicture, SavePicture, History, Trash, Series, Statistics, ResetScore, Quit,
    Classic, FourByFour, SixBySix, Fifteen, Twenty, CustomBoard,
    Freestyle, Exact, Renju, Caro, NoClock, FastClock, MiddleClock, SlowClock, CustomClock,
    Swap2, TakeX, TakeO, PlaceTwo,
    ZoomIn, ZoomOut, ZoomToFit, WholeBoard, FullScreen,
    TypeMove, GoTo, LastMove, NextX, PreviousX, NextO, PreviousO, GoBack,
    ReadBoard, ReadRow, ReadColumn, ReadDiagonal, ReadAntiDiagonal, ReadAround, ReadLastMove,
    ReadScore, ReadClocks, Repeat,
    MoveList, MoveNumbers, FirstPosition, PreviousPosition, NextPosition, LastPosition,
    PreviousVariation, NextVariation, Comment, Promote, RemoveVariation,
    PlayOn, ComputerMove, BackToGame, SetUp, ClearSetUp, FinishSetUp,
    Hint, Analysis, ReadAnalysis, ShowThreats, ReadThreats, Review, Retry, NextMistake,
    PreviousMistake, Lessons, Puzzles, DailyPuzzle, OwnMistakes, Train, Forget,
    SystemLanguage, English, Czech, Russian, SystemTheme, LightTheme, DarkTheme, ContrastTheme,
    Sound, Louder, Quieter, PitchByEar,
    Animations, NumpadShape, RowsAndColumns, BriefSpeech, ThreatWarnings,
    EveryCore, Pondering, AddEngine, RemoveEngine,
    Help, About, AboutQt,
};
// clang-format on

// The command `steps` after the first of a group.
[[nodiscard]] constexpr Command operator+(Command first, int steps) {
    return static_cast<Command>(static_cast<int>(first) + steps);
}

// Where the menus are shown. KDE and Unity can take them into the desktop's panel.
enum class MenuHome : std::uint8_t { Window, Panel, Mac };

[[nodiscard]] MenuHome homeOf(const QMenuBar& bar);

// A window's menus, with an action, a name and keys for each command.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands(QMenuBar& bar, MenuHome home);

    [[nodiscard]] QAction& operator[](Command command) const { return *actions_.at(command); }
    // As a click on its menu entry, if that is enabled.
    void invoke(Command command);
    // Empty when the keys do nothing.
    [[nodiscard]] std::optional<Command> commandFor(QKeyCombination keys) const;
    // The menu that Alt and this key open, whichever alphabet its title and the key are in.
    [[nodiscard]] QMenu* menuFor(Qt::Key latinKey) const;
    // The menu entry's text, without its key.
    [[nodiscard]] static QString nameOf(Command command);
    // "Animations: on."
    [[nodiscard]] QString stateOf(Command command) const;
    // The key for the menus, and then "N: New game" and so on.
    [[nodiscard]] QStringList keyList() const;

    template <typename Handler> void on(Command command, Handler handler) {
        connect(&(*this)[command], &QAction::triggered, this, std::move(handler));
    }

    // Puts a menu that mirrors a box of the window into the Game menu, after those before it.
    void addChoiceMenu(QMenu& menu) const;
    void retranslate();

signals:
    // A key or a button has asked for a command that is disabled.
    void invokedInVain(tictactoe::Command command);
    // Orca says "checked" of a switch that is on, and nothing of one that is off.
    void stateTold(const QString& words);

private:
    MenuHome home_;
    std::map<Command, QAction*> actions_;
    std::vector<QMenu*> menus_;
};

} // namespace tictactoe
