#pragma once

#include "gui/board/board_input.h"
#include "gui/board/board_scene.h"

#include <QVariantAnimation>
#include <QWidget>

namespace tictactoe {

class BoardWidget;
class Celebration;
class ClassicBoard;
class LargeBoard;

// Shows a scene on whichever board widget suits it, and animates each new move.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);
    ~BoardView() override;

    [[nodiscard]] const BoardScene& scene() const { return scene_; }
    void setScene(BoardScene scene);
    void setAnimated(bool animated);
    // Cheers the scene that is shown, if animated. Another position cuts it short.
    void celebrate();

    [[nodiscard]] Cell currentCell() const;
    // From a key or a screen reader's action until the next click.
    [[nodiscard]] bool showsCursor() const { return input_.showsCursor(); }
    void takeFocus();

    // Takes the cursor and the view there, and remembers where they were.
    void jumpTo(Cell cell);
    // Returns there, and remembers this place in turn. False when there is nowhere to go.
    bool goBack();
    // Never moves the view: a cell that is out of sight gets an arrow, which does when clicked.
    void reveal(Cell cell);
    // For a newly opened game. It moves the cursor too, but leaves the focus alone.
    void centreOn(Cell cell);
    // Positive steps zoom in; 0 goes back to the usual size.
    void zoom(int steps);
    void showWhole();
    // A map with zoom buttons, for the window to place. It shows and hides itself.
    [[nodiscard]] QWidget* makeOverview(QWidget* parent);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override;

signals:
    void cellChosen(tictactoe::Cell cell);
    // By a right click or Delete.
    void cellCleared(tictactoe::Cell cell);
    // By the wheel, over a board that does not scroll. Positive is forward.
    void stepped(int moves);
    // A cursor key had nowhere to go.
    void edgeReached();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Place {
        Cell cell;
        QPoint scroll;
    };

    [[nodiscard]] BoardWidget& shown() const;
    [[nodiscard]] Place place() const;
    void animateTo(int milliseconds);

    BoardScene scene_;
    BoardInput input_;
    ClassicBoard* classic_ = nullptr;
    LargeBoard* large_ = nullptr;
    Celebration* celebration_ = nullptr;
    std::optional<Place> previousPlace_;
    QVariantAnimation animation_;
    bool animated_ = false;
};

} // namespace tictactoe
