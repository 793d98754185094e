#pragma once

#include "core/engine/search/alpha_beta.h"
#include "core/engine/search/root_moves.h"

#include <functional>
#include <utility>
#include <vector>

namespace tictactoe::search {

// Searches the root's moves ever deeper, until the effort is spent or the result is proved.
class Deepening {
public:
    struct Move {
        Spot spot = noSpot;
        int prior = 0;
        // Points added when moves are compared, but not to the score.
        int liking = 0;
        // A proved score here is always true.
        int score = 0;
    };

    // Each move's liking is drawn from 0 to `noise`.
    Deepening(SearchState& state, Effort& effort, const RootMoves& moves, Random& random,
              int noise);

    // Gives the best few moves scores of their own, and puts them first.
    void run(int lineCount, int depthLimit);

    // The same in one go, but it looks for faster wins for as long as the effort lasts.
    void runToFastestWins(int lineCount, int depthLimit);

    // Takes over another search's best move, if that went deeper or proved a win.
    void consider(Move best, int depth);

    // How unsettled the choice is: 0 once the best move and its score have stood for a while, and
    // 100 more for a change of mind at the latest depth.
    [[nodiscard]] int doubt() const;

    // Is called after each depth, and when a win gets shorter.
    void setListener(std::function<void()> listener) { listener_ = std::move(listener); }

    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    // The last depth that was finished, in plies.
    [[nodiscard]] int depth() const { return depth_; }

private:
    void deepen(int lines, int depthLimit, bool untilWon);
    void searchLine(int line, int depth);
    int searchFrom(int line, int alpha, int beta, int depth);
    [[nodiscard]] int searchMove(const Node& node, Move& move, bool leads);
    void adoptKnownWin();
    void shortenWin();
    void shortenWins(int lines, int depthLimit);
    void sortLines(int lines);
    void tellListener() const;
    void putLossesLast();

    AlphaBeta tree_;
    const Position& position_;
    const HashTable& table_;
    Effort& effort_;
    std::vector<Move> moves_;
    std::function<void()> listener_;
    int bestPrior_ = 0;
    int depth_ = 0;
    int unrest_ = 0;
    // The best scores of the last depths, the latest counting most.
    int settledScore_ = 0;
};

} // namespace tictactoe::search
