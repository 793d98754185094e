#pragma once

#include "app/speech/annotations.h"
#include "gui/board/note_painting.h"
#include "gui/look/colours.h"

#include <QLineF>
#include <QRectF>

class QPainter;

// What a study's author has put on the board, and where the study goes on.
namespace tictactoe {

// The letters, the sign and the dot. The first takes the middle of the cell, unless a number or a
// value stands there. The letters then go above that, and the others below.
void paintMarkup(QPainter& painter, const QRectF& cell, const CellNote& note,
                 const NoteGround& ground, const BoardColours& colours);

// Where such a number or value is drawn: the cell, moved down if its top corners are in use.
[[nodiscard]] QRectF belowCorners(const QRectF& cell, const CellNote& note);

void paintArrow(QPainter& painter, const QLineF& centres, bool hasHead, double cellSide,
                const BoardColours& colours);

} // namespace tictactoe
