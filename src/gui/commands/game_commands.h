#pragma once

#include "gui/commands/workspace.h"

namespace tictactoe {

// Starting, leaving and counting games.
class GameCommands : public QObject {
    Q_OBJECT

public:
    explicit GameCommands(const Workspace& workspace);

    // `fromBox` is set for a choice made in a combo box, to the words that come before the new
    // game's, if any.
    void requestNewGame(const Choices& choices, const std::optional<QString>& fromBox = {});
    // Runs `leave` at once, or once the player has agreed to give up a long game.
    void askBeforeLeaving(const std::function<void()>& leave);

signals:
    // The player kept the game, so the controls must show its choices again.
    void kept();

private:
    void connectBoards();
    void chooseBoard(Rules rules);
    void checkCurrentBoard() const;
    void startSeries(const Series& series);
    void resetScore();

    Workspace app_;
};

} // namespace tictactoe
