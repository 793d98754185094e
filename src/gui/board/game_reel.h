#pragma once

#include "tictactoe/game.h"

#include <QTimer>
#include <QWidget>

#include <deque>

class QCheckBox;
class QLabel;

namespace tictactoe {

class BoardView;

// Replays games move by move, at a pace that the eye can follow. Of games that come faster than
// that, it keeps the latest few.
class GameReel : public QWidget {
    Q_OBJECT

public:
    explicit GameReel(QWidget* parent = nullptr);

    // Drops all games, and shows an empty board.
    void reset(Rules rules);
    void add(const Game& game, int number);

    // Shows the next move, as its timer does.
    void advance();

private:
    struct Entry {
        Game game;
        int number = 0;
    };

    void pace();

    BoardView* board_;
    QLabel* caption_;
    QCheckBox* playing_;
    QTimer timer_;
    // The first is being shown.
    std::deque<Entry> games_;
    // Goes on counting during the pause after its last move.
    int movesShown_ = 0;
};

} // namespace tictactoe
