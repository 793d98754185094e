#pragma once

#include <QPointer>
#include <QWidget>

class QPushButton;

namespace tictactoe {

class LargeBoard;

// A map of the whole board to steer the view by, and the zoom's buttons. It shows only for a board
// that does not fit, and stays while such a board is zoomed out, as the way back in.
class Overview : public QWidget {
    Q_OBJECT

public:
    Overview(LargeBoard& board, QWidget* parent);

protected:
    void changeEvent(QEvent* event) override;

private:
    class Map;

    void followBoard();
    void dress();

    QPointer<LargeBoard> board_;
    QWidget* map_;
    QPushButton* zoomIn_;
    QPushButton* zoomOut_;
    QPushButton* whole_;
    bool following_ = false;
};

} // namespace tictactoe
