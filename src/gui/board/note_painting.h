#pragma once

#include "app/speech/annotations.h"
#include "gui/look/colours.h"

#include <QPainter>

#include <optional>

namespace tictactoe {

// What a note is drawn on.
struct NoteGround {
    std::optional<Mark> held = {};
    Mark toMove = Mark::X;
    bool hasStones = false;
    bool isNumbered = false;
};

// Draws what the coach says about a cell, inside that cell. Nothing is told by colour alone.
void paintNote(QPainter& painter, const QRectF& cell, const CellNote& note,
               const NoteGround& ground, const BoardColours& colours);

} // namespace tictactoe
