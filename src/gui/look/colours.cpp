#include "gui/look/colours.h"

#include "app/speech/stones.h"

#include <algorithm>
#include <cmath>

namespace tictactoe {
namespace {

double luminance(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

double contrast(const QColor& first, const QColor& second) {
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto channel = [&](int start, int end) { return qRound(start + (end - start) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

BoardColours::BoardColours(const QPalette& palette, bool forStones)
    : cell(palette.color(QPalette::Active, QPalette::Base)), plate(cell),
      ink(palette.color(QPalette::Active, QPalette::Text)) {
    // A high-contrast palette has one paper for everything, and stronger lines.
    const bool stark = cell == palette.color(QPalette::Active, QPalette::Window);
    const bool isDarkTheme = luminance(cell) < luminance(ink);
    const bool isWood = forStones && !stark;
    const bool dark = isDarkTheme && !isWood;
    isWood ? takeWood(isDarkTheme) : tintPaper(dark, stark);

    const auto papers = backgrounds();
    const auto legible = [&](QRgb onLight, QRgb onDark) {
        QColor colour(dark ? onDark : onLight);
        for (int step = 0; step < 30; ++step) {
            if (std::ranges::all_of(papers, [&](const QColor& paper) {
                    return contrast(colour, paper) >= legibleContrast;
                })) {
                return colour;
            }
            // Towards the ink, a colour on wood would turn brown.
            colour = isWood ? colour.darker(105) : mix(colour, ink, 0.06);
        }
        return ink;
    };
    x = legible(0x1d5fd1, 0x7db7ff);
    o = legible(0xbe3a00, 0xffa266);
    good = legible(0x11703a, 0x6fdc96);
    bad = legible(0xb3203b, 0xff9aa8);
    caution = legible(0x8f5f00, 0xffd24d);
    quiet = legible(0x5b6270, 0xb9bfcc);

    const auto fade = [&](QColor colour) {
        while (contrast(mix(colour, cell, 0.08), cell) >= (stark ? legibleContrast : 3)) {
            colour = mix(colour, cell, 0.08);
        }
        return colour;
    };
    fadedX = fade(x);
    fadedO = fade(o);
}

void BoardColours::tintPaper(bool dark, bool stark) {
    hovered = mix(cell, ink, 0.07);
    lit = mix(cell, QColor(0xffc800), dark ? 0.22 : 0.36);
    won = mix(cell, QColor(0x22c063), 0.2);
    lost = mix(cell, QColor(0xe0405c), dark ? 0.22 : 0.14);
    behindX = mix(cell, QColor(0x3d8bff), dark ? 0.2 : 0.13);
    behindO = mix(cell, QColor(0xff7a2e), dark ? 0.18 : 0.14);
    grid = mix(cell, ink, stark ? 0.7 : 0.22);
}

// In a dark window it is dimmer, but black stones must still stand out.
void BoardColours::takeWood(bool isDim) {
    cell = QColor(isDim ? 0xcda668 : 0xe6bd7a);
    plate = QColor(0xfcf3df);
    ink = QColor(0x17130d);
    hovered = behindX = behindO = mix(cell, plate, 0.4);
    lit = QColor(0xffee8c);
    won = QColor(0xc9efd2);
    lost = QColor(0xfbd5d9);
    grid = QColor(0x5c421d);
}

QColor BoardColours::ofText(Mark mark) const {
    return !showsStones() ? of(mark) : mark == Mark::X ? ink : quiet;
}

QColor BoardColours::behindText(Mark mark) const {
    return showsStones() ? hovered : behind(mark);
}

} // namespace tictactoe
