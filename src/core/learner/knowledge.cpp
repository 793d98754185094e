#include "core/learner/knowledge.h"

#include "core/learner/shape_gallery.h"

namespace tictactoe {
namespace {

// What is known of the position after each move but the last.
std::vector<Experience> experienceAlong(const LearnerMemory& memory, const Board& board) {
    std::vector<Experience> known;
    PositionKey key(board.rules());
    for (int move = 0; move + 1 < board.moveCount(); ++move) {
        key = key.toggled(board.moves()[move], ownerOf(board, board.moves()[move]));
        known.push_back(memory.recall(key));
    }
    return known;
}

void noteChangedShapes(Takeaway& takeaway, const ShapeMemory& before, const ShapeMemory& after) {
    constexpr float clearChange = 0.5F;
    float mostRisen = clearChange;
    float mostFallen = -clearChange;
    for (std::size_t index = 0; index < namedShapes.size(); ++index) {
        if (after.timesMet()[index] == before.timesMet()[index]) {
            continue;
        }
        const NamedShape shape = namedShapes[index];
        const float change = valueOf(after, shape) - valueOf(before, shape);
        if (change > mostRisen) {
            mostRisen = change;
            takeaway.rose = shape;
        } else if (change < mostFallen) {
            mostFallen = change;
            takeaway.fell = shape;
        }
    }
}

} // namespace

std::optional<Takeaway> Knowledge::learn(const Game& game) {
    const std::vector<Experience> before = experienceAlong(positions, game.board());
    if (!positions.learn(game)) {
        return std::nullopt;
    }
    Takeaway takeaway;
    const std::vector<Experience> after = experienceAlong(positions, game.board());
    for (int move = game.setUpCount(); move < std::ssize(after); ++move) {
        if (after[move].isProved() && !before[move].isProved()) {
            ++takeaway.positionsProved;
            if (!takeaway.losingMove && after[move].atMost == Experience::loss) {
                takeaway.losingMove = move + 1 - game.setUpCount();
            }
        }
    }
    const ShapeMemory shapesBefore = shapes;
    shapes.learn(game);
    noteChangedShapes(takeaway, shapesBefore, shapes);
    return takeaway;
}

} // namespace tictactoe
