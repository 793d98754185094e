#pragma once

#include <QAction>

#include <cstdint>
#include <map>
#include <vector>

class QMenu;
class QMenuBar;

namespace tictactoe {

// Commands that choose one of several things are in the order of those things.
// clang-format off
enum class Command : std::uint8_t {
    NewGame, Undo, Redo, Open, Save, Copy, Paste, Statistics, ResetScore, Quit,
    Classic, FourByFour, SixBySix, Fifteen, Twenty, CustomBoard, ZoomIn, ZoomOut, ZoomToFit,
    GoTo, LastMove, NextX, PreviousX, NextO, PreviousO, GoBack,
    ReadBoard, ReadRow, ReadColumn, ReadDiagonal, ReadAntiDiagonal, ReadScore, Repeat,
    Hint, Analysis, ShowThreats, ReadThreats, Review, MoveList, MoveNumbers, Train, Forget,
    SystemLanguage, English, Czech, Russian, SystemTheme, LightTheme, DarkTheme, ContrastTheme,
    Animations, NumpadShape, Help, About, AboutQt,
};
// clang-format on

// The command `steps` after the first of a group.
[[nodiscard]] constexpr Command operator+(Command first, int steps) {
    return static_cast<Command>(static_cast<int>(first) + steps);
}

// A window's menus, with an action, a name and keys for each command.
class Commands : public QObject {
    Q_OBJECT

public:
    explicit Commands(QMenuBar& bar);

    [[nodiscard]] QAction& operator[](Command command) const { return *actions_.at(command); }
    // Null when the keys do nothing.
    [[nodiscard]] QAction* actionFor(QKeyCombination keys) const;
    // "N: New game", and so on.
    [[nodiscard]] QStringList keyList() const;

    template <typename Handler> void on(Command command, Handler handler) {
        connect(&(*this)[command], &QAction::triggered, this, std::move(handler));
    }

    void retranslate();

private:
    std::map<Command, QAction*> actions_;
    std::vector<QMenu*> menus_;
};

} // namespace tictactoe
