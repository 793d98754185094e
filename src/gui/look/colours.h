#pragma once

#include "tictactoe/rules.h"

#include <QColor>
#include <QPalette>

#include <array>

namespace tictactoe {

// WCAG's least contrast for text, which we hold marks and lines to as well.
inline constexpr double legibleContrast = 4.5;

// WCAG's ratio, from 1 to 21.
[[nodiscard]] double contrast(const QColor& first, const QColor& second);
// `share` is how much of `to` the mix holds.
[[nodiscard]] QColor mix(const QColor& from, const QColor& to, double share);

// The board's colours, derived from a palette so that they are legible on any palette.
struct BoardColours {
    // A board for stones is of wood, except in high contrast.
    explicit BoardColours(const QPalette& palette, bool forStones = false);

    [[nodiscard]] QColor of(Mark mark) const { return mark == Mark::X ? x : o; }
    // The background of that side's last move.
    [[nodiscard]] QColor behind(Mark mark) const { return mark == Mark::X ? behindX : behindO; }
    // For a side's move in a list. Beside stones it is strong for Black and quiet for White.
    [[nodiscard]] QColor ofText(Mark mark) const;
    [[nodiscard]] QColor behindText(Mark mark) const;
    // A mark that had no part in the result. It keeps WCAG's contrast for shapes, 3 to 1.
    [[nodiscard]] QColor faded(Mark mark) const { return mark == Mark::X ? fadedX : fadedO; }
    [[nodiscard]] std::array<QColor, 8> backgrounds() const {
        return {cell, plate, hovered, lit, won, lost, behindX, behindO};
    }

    // Backgrounds.
    QColor cell;
    // Under letters and signs, where lines would cross them.
    QColor plate;
    QColor hovered;
    QColor lit;
    QColor won;
    QColor lost;
    QColor behindX;
    QColor behindO;
    // What is drawn on them.
    QColor ink;
    QColor x;
    QColor o;
    QColor good;
    QColor bad;
    QColor caution;
    QColor quiet;
    QColor fadedX;
    QColor fadedO;
    QColor grid;

private:
    // Either gives the backgrounds and the grid their colours.
    void tintPaper(bool dark, bool stark);
    void takeWood(bool isDim);
};

} // namespace tictactoe
