#include "app/sound/synthesis.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

namespace tictactoe {
namespace {

// Something struck: partials that die away, the high ones first.
struct Timbre {
    struct Partial {
        double ratio;
        double level;
    };
    std::array<Partial, 3> partials;
    double attackSeconds;
};

// X and O differ in timbre, as playing by ear takes the pitch for the row.
constexpr Timbre brightPluck{{{{1, 0.5}, {2, 0.26}, {3, 0.24}}}, 0.002};
constexpr Timbre roundTone{{{{1, 0.96}, {2, 0.04}, {3, 0}}}, 0.007};
constexpr Timbre smallBell{{{{1, 0.7}, {2, 0.18}, {4, 0.12}}}, 0.003};
constexpr Timbre woodBlock{{{{1, 0.62}, {2.3, 0.26}, {3.9, 0.12}}}, 0.002};

struct StruckNote {
    Timbre timbre;
    // In semitones above middle C.
    double pitch;
    // In seconds.
    double start;
    double length;
    double level = 0.5;
    // From 0 on the left to 1 on the right.
    double place = 0.5;
};

void addNote(StereoWave& wave, const StruckNote& note) {
    using std::numbers::pi;
    const auto first = static_cast<std::size_t>(note.start * framesPerSecond);
    const auto frames = static_cast<std::size_t>(note.length * framesPerSecond);
    wave.resize(std::max(wave.size(), 2 * (first + frames)));
    const double hertz = 440 * std::exp2((note.pitch - 9) / 12);
    // Equally loud in every place.
    const double left = note.level * std::cos(note.place * pi / 2);
    const double right = note.level * std::sin(note.place * pi / 2);
    const double attack = note.timbre.attackSeconds * framesPerSecond;
    const auto length = static_cast<double>(frames);
    for (const auto& [ratio, level] : note.timbre.partials) {
        // A point that spirals inwards traces a fading sine, for one multiplication a frame.
        const std::complex<double> turn =
            std::polar(std::exp(-(3.2 + ratio) / length), 2 * pi * hertz * ratio / framesPerSecond);
        std::complex<double> point = level;
        for (std::size_t frame = 0; frame < frames; ++frame) {
            // It starts and ends at nothing, or it would click.
            const auto time = static_cast<double>(frame);
            const double value =
                point.imag() * std::min(std::min(time / attack, 4 - 4 * time / length), 1.0);
            wave[2 * (first + frame)] += static_cast<float>(value * left);
            wave[2 * (first + frame) + 1] += static_cast<float>(value * right);
            point *= turn;
        }
    }
}

StruckNote noteOfMark(Mark mark, double pitch, double place = 0.5) {
    return {mark == Mark::X ? brightPluck : roundTone,
            pitch,
            0,
            0.2,
            mark == Mark::X ? 0.6 : 0.5,
            place};
}

std::vector<StruckNote> tuneOf(Sound sound) {
    switch (sound) {
    case Sound::MarkX:
        return {noteOfMark(Mark::X, 12)};
    case Sound::MarkO:
        return {noteOfMark(Mark::O, 7)};
    case Sound::Refusal:
        return {{brightPluck, -3, 0, 0.1}, {brightPluck, -6, 0.1, 0.14}};
    case Sound::Edge:
        return {{woodBlock, -5, 0, 0.07, 0.55}};
    case Sound::Win:
        return {{smallBell, 12, 0, 0.35, 0.4},
                {smallBell, 16, 0.1, 0.35, 0.4},
                {smallBell, 19, 0.2, 0.35, 0.4},
                {smallBell, 24, 0.32, 0.65, 0.4},
                {roundTone, 12, 0.32, 0.65, 0.25}};
    case Sound::Loss:
        return {{roundTone, 7, 0, 0.3, 0.4},
                {roundTone, 3, 0.17, 0.3, 0.4},
                {roundTone, 0, 0.34, 0.55, 0.45}};
    case Sound::Draw:
        return {{smallBell, 9, 0, 0.3, 0.42}, {smallBell, 9, 0.2, 0.45, 0.42}};
    case Sound::Solved:
        return {{smallBell, 19, 0, 0.2, 0.36},
                {smallBell, 26, 0.07, 0.25, 0.33},
                {smallBell, 31, 0.14, 0.5, 0.3}};
    case Sound::LowClock:
        break;
    }
    return {{woodBlock, 24, 0, 0.07}, {woodBlock, 19, 0.16, 0.07}, {woodBlock, 24, 0.32, 0.07}};
}

} // namespace

StereoWave synthesise(Sound sound) {
    StereoWave wave;
    for (const StruckNote& note : tuneOf(sound)) {
        addNote(wave, note);
    }
    return wave;
}

StereoWave synthesiseByEar(Mark mark, Rules rules, Cell cell) {
    const double last = rules.size() - 1;
    // A fourth for each row of a small board, and a whole tone on 15×15.
    const double range = std::min(5 * last, 28.0);
    const double pitch = 14 + range * (0.5 - std::clamp(cell.row / last, 0.0, 1.0));
    StereoWave wave;
    addNote(wave, noteOfMark(mark, pitch, std::clamp(cell.column / last, 0.0, 1.0)));
    return wave;
}

} // namespace tictactoe
