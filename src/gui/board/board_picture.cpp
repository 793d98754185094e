#include "gui/board/board_picture.h"

#include "gui/board/grid_painting.h"
#include "gui/board/rulers.h"
#include "gui/look/theme.h"

#include <QPainter>

#include <algorithm>

namespace tictactoe {

QImage boardPicture(const Game& game) {
    const int size = game.rules().size();
    // The smallest cell still holds a number of five digits.
    const int pitch = std::clamp(840 / size, 34, 160);
    QFont font;
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setPixelSize(std::clamp(pitch / 3, 15, 22));
    const Rulers rulers(game.rules(), font);
    const QMargins around = rulers.margins() + 14;
    const QRect area(around.left(), around.top(), size * pitch + 1, size * pitch + 1);
    const Grid grid{area.topLeft(), pitch};
    const QPalette palette = paletteFor(Theme::Light, {});

    QImage picture(area.marginsAdded(around).size(), QImage::Format_RGB32);
    picture.fill(palette.window().color());
    QPainter painter(&picture);
    painter.setFont(font);
    rulers.paint(painter, palette, grid, area, std::nullopt);
    paintGrid(painter,
              {.board = game.board(),
               .winningLines = game.winningLines(),
               .moveNumbers = true,
               .setUpCount = game.setUpCount()},
              palette, {grid, area}, area);
    painter.end();
    return picture;
}

} // namespace tictactoe
