#pragma once

#include "tictactoe/rules.h"

#include <QStringList>

#include <array>
#include <map>

namespace tictactoe {

// What the coach has to say about one free cell.
struct CellNote {
    enum class Value : std::uint8_t { None, Win, Draw, Loss, Estimate };

    Value value = Value::None;
    // Short enough to draw in the cell.
    QString label = {};
    bool isHint = false;
    // Who would win or fork here, indexed by Mark.
    std::array<bool, 2> threatOf = {};
    // All of it in words, to follow the cell's name.
    QStringList spoken = {};

    friend bool operator==(const CellNote&, const CellNote&) = default;
};

using Annotations = std::map<Cell, CellNote>;

} // namespace tictactoe
