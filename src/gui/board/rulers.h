#pragma once

#include "gui/board/grid.h"

#include <QFont>
#include <QMargins>
#include <QString>

#include <optional>
#include <vector>

class QPainter;
class QPalette;

namespace tictactoe {

struct RulerLabel {
    QRectF slot;
    QString text;
    bool isCursor = false;
};

// The names of a board's rows and columns, beside its cells. Letters stand below, as in books.
class Rulers {
public:
    Rulers(Rules rules, const QFont& font);

    // The room that they need around the cells.
    [[nodiscard]] QMargins margins() const;
    // For the cells shown in `area`. Where all would not fit, they are thinned out.
    [[nodiscard]] std::vector<RulerLabel> labels(const Grid& grid, const QRect& area,
                                                 std::optional<Cell> cursor) const;
    void paint(QPainter& painter, const QPalette& palette, const Grid& grid, const QRect& area,
               std::optional<Cell> cursor) const;

private:
    [[nodiscard]] QFont fontFor(const Grid& grid) const;
    [[nodiscard]] std::vector<RulerLabel> labelsAlong(Qt::Orientation orientation, const Grid& grid,
                                                      const QRectF& strip, int cursor) const;

    Rules rules_;
    QFont font_;
};

} // namespace tictactoe
