#pragma once

#include "core/formats/markup.h"
#include "tictactoe/board.h"

#include <QStringList>

#include <array>
#include <map>
#include <optional>

namespace tictactoe {

// How a game ended for the person at the screen. Between two people it is won.
enum class Mood : std::uint8_t { Playing, Won, Lost, Drawn };

// What the coach or a study has to say about one cell.
struct CellNote {
    enum class Value : std::uint8_t { None, Win, Draw, Loss, Estimate };

    Value value = Value::None;
    // A proved value's moves to the end.
    int number = 0;
    // An estimate's chance of winning for the side to move.
    int percent = 50;
    // An exact value in words, for a cell that has the room.
    QString label = {};
    bool isHint = false;
    // Whose move the hint is, where that is not the side to move.
    std::optional<Mark> hintFor = {};
    // It has the hint's background alone.
    bool isLit = false;
    // Renju forbids it to the side to move.
    bool isForbidden = false;
    // On a mark: "?" or "??".
    QString badge = {};
    // Who would win or fork here, indexed by Mark.
    std::array<bool, 2> threatOf = {};
    // What the study's author or the explorer has put there, on a mark or on a free cell.
    QString letters = {};
    std::optional<Sign> sign = {};
    // The study has the position that this move leads to.
    bool isContinuation = false;
    // The author has marked that move as important.
    bool isHighlighted = false;
    // All of it in words, to follow the cell's name.
    QStringList spoken = {};

    friend bool operator==(const CellNote&, const CellNote&) = default;
};

using Annotations = std::map<Cell, CellNote>;

// A line that the coach speaks of, drawn in the colour of the side whose marks stand on it.
struct Trace {
    Line line;
    Mark mark = Mark::X;
    friend bool operator==(const Trace&, const Trace&) = default;
};

} // namespace tictactoe
