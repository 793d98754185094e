#include "core/players/learner/shape_gallery.h"

#include <algorithm>
#include <functional>

namespace tictactoe {

int marksInLine(LineKind kind, int lineLength) {
    return lineLength - (lineKindCount - static_cast<int>(kind)) / 2;
}

bool isOpen(LineKind kind) {
    return static_cast<int>(kind) % 2 == 0;
}

ShapePicture pictureOf(NamedShape shape, int lineLength) {
    ShapePicture picture{.rows = 3, .play = {1, 1}};
    // Returns how many cells the line needs, with room at both ends.
    const auto draw = [&](LineKind kind, Direction direction) {
        const int marks = marksInLine(kind, lineLength);
        for (int offset = 1; offset < marks; ++offset) {
            (shape.own ? picture.own : picture.others)
                .push_back(step(picture.play, direction, offset));
        }
        if (!isOpen(kind) && kind != LineKind::Five) {
            (shape.own ? picture.others : picture.own)
                .push_back(step(picture.play, direction, marks));
        }
        return marks + 2;
    };
    picture.columns = draw(shape.first, Direction::Row);
    if (shape.second != LineKind::Nothing) {
        picture.rows = draw(shape.second, Direction::Column);
    }
    return picture;
}

float valueOf(const ShapeMemory& memory, NamedShape shape) {
    const int length = memory.rules().lineLength();
    const auto sightOf = [&](LineKind kind) {
        const int marks = kind == LineKind::Nothing ? 0 : marksInLine(kind, length) - 1;
        return LineSight::of(length, marks, isOpen(kind) ? length - marks : 1);
    };
    const LineSight bare = sightOf(LineKind::Nothing);
    const CellSight nothing = {bare, bare, bare, bare};
    const CellSight lines = {sightOf(shape.first), sightOf(shape.second), bare, bare};
    const Traits traits = shape.own ? Traits::of(lines, nothing) : Traits::of(nothing, lines);
    return 10 * (memory.likingOf(traits) - memory.likingOf(Traits::of(nothing, nothing)));
}

std::vector<ValuedShape> valuedShapes(const ShapeMemory& memory) {
    std::vector<ValuedShape> shapes;
    for (std::size_t index = 0; index < namedShapes.size(); ++index) {
        const NamedShape shape = namedShapes[index];
        const LineKind least = shape.second == LineKind::Nothing ? shape.first : shape.second;
        if (memory.timesMet()[index] > 0 && marksInLine(least, memory.rules().lineLength()) > 1) {
            shapes.push_back({shape, valueOf(memory, shape)});
        }
    }
    std::ranges::stable_sort(shapes, std::greater(), &ValuedShape::value);
    return shapes;
}

} // namespace tictactoe
