#pragma once

#include "core/players/learner/shape_gallery.h"

#include <QStringList>

class QPainter;
class QPalette;
class QRectF;

namespace tictactoe {

// A small picture of a board, in the middle of the area. Each row has X, O or a dot for each cell,
// a star for a move, or # for a forbidden cell. A small letter is a faint mark. The rules may
// divide it.
void paintMiniBoard(QPainter& painter, const QRectF& area, const QStringList& rows,
                    const QPalette& palette, Rules rules = {}, bool hasStones = false);
// One of the Learner's shapes, for the side that it plays.
[[nodiscard]] QStringList rowsOf(const ShapePicture& picture, Mark own, Rules rules);

} // namespace tictactoe
