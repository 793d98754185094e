#pragma once

#include "app/speech/annotations.h"
#include "gui/look/colours.h"

#include <QPainter>

namespace tictactoe {

// Draws what the coach says about a cell, inside that cell. Nothing is told by colour alone.
void paintNote(QPainter& painter, const QRectF& cell, const CellNote& note,
               const BoardColours& colours);

} // namespace tictactoe
