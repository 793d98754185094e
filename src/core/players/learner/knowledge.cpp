#include "core/players/learner/knowledge.h"

#include "core/players/learner/shape_gallery.h"
#include "core/rules/positions.h"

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
    takeaway.rose = takeaway.fell = std::nullopt;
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

bool learnPositions(LearnerMemory& positions, const Game& game, Takeaway& takeaway) {
    const std::vector<Experience> before = experienceAlong(positions, game.board());
    if (!positions.learn(game)) {
        return false;
    }
    takeaway.positionsProved = 0;
    takeaway.losingMove.reset();
    const std::vector<Experience> after = experienceAlong(positions, game.board());
    for (int move = game.setUpCount(); move < std::ssize(after); ++move) {
        if (after[move].isProved() && !before[move].isProved()) {
            ++takeaway.positionsProved;
            if (!takeaway.losingMove && after[move].atMost == Experience::loss) {
                takeaway.losingMove = move + 1 - game.setUpCount();
            }
        }
    }
    return true;
}

void learnShapes(ShapeMemory& shapes, const Game& game, Takeaway& takeaway) {
    const ShapeMemory before = shapes;
    shapes.learn(game);
    noteChangedShapes(takeaway, before, shapes);
}

std::optional<Takeaway> Knowledge::learn(const Game& game) {
    Takeaway takeaway;
    if (!learnPositions(positions, game, takeaway)) {
        return std::nullopt;
    }
    learnShapes(shapes, game, takeaway);
    return takeaway;
}

} // namespace tictactoe
