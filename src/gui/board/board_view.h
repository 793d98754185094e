#pragma once

#include "gui/board/board_scene.h"

#include <QVariantAnimation>
#include <QWidget>

namespace tictactoe {

class BoardWidget;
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
    void setAnimated(bool animated) { animated_ = animated; }

    [[nodiscard]] Cell currentCell() const;
    void takeFocus();
    // These two remember where the cursor and the view were.
    void jumpTo(Cell cell);
    void reveal(Cell cell);
    // Returns there, and remembers this place in turn. False when there is nowhere to go.
    bool goBack();
    void zoom(int steps);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override;

signals:
    void cellChosen(tictactoe::Cell cell);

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
    ClassicBoard* classic_;
    LargeBoard* large_;
    std::optional<Place> previousPlace_;
    QVariantAnimation animation_;
    bool animated_ = false;
};

} // namespace tictactoe
