#pragma once

#include "core/players/learner/knowledge.h"
#include "tictactoe/player.h"

#include <map>
#include <optional>

namespace tictactoe {

// The Learner for a caller that only ever asks for moves, as a protocol manager does. It keeps
// the positions of the latest board and all shapes, and works out for itself when a game has ended.
class SelfTaughtLearner final : public Player {
public:
    // It trains for so many games before its first move with each line length and rule.
    explicit SelfTaughtLearner(int trainingGames = 0) : trainingGames_(trainingGames) {}

    [[nodiscard]] Cell choose(const Board& board, Random& random, const Budget& budget) override;

    [[nodiscard]] const Knowledge& knowledge() const { return knowledge_; }

private:
    void changeBoard(Rules rules);
    void learnFromAbandoned(Board board);

    int trainingGames_;
    Knowledge knowledge_;
    // Of the other line lengths and rules, by ShapeMemory::rules.
    std::map<Rules, ShapeMemory> shelved_;
    // Just after its latest move.
    std::optional<Board> latest_;
};

} // namespace tictactoe
