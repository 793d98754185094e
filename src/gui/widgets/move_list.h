#pragma once

#include "tictactoe/board.h"

#include <QListWidget>

namespace tictactoe {

// The moves of the game so far, one a line.
class MoveList : public QListWidget {
    Q_OBJECT

public:
    explicit MoveList(QWidget* parent = nullptr);

    void setBoard(const Board& board);

    QSize sizeHint() const override;

signals:
    void moveChosen(tictactoe::Cell cell);

private:
    std::vector<Cell> moves_;
    QString language_;
};

} // namespace tictactoe
