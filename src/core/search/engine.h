#pragma once

#include "core/search/solver.h"
#include "tictactoe/board.h"
#include "tictactoe/player.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace tictactoe {

namespace search {
struct Tuning;
struct Weights;
struct SearchState;
} // namespace search

// A move as the search sees it, for the side that plays it.
struct RatedMove {
    Cell cell;
    // An estimate: 0 is level, and more is better.
    int score = 0;
    // Set only when proved. A proved win may not be the fastest.
    std::optional<Verdict> proof = {};
    // The play that is expected, starting with `cell`. It may stop short of a proved result.
    std::vector<Cell> line = {};
};

struct SearchReport {
    RatedMove best;
    int depth = 0;
    std::uint64_t nodes = 0;
};

// How a search stands.
struct SearchProgress {
    int depth = 0;
    std::uint64_t nodes = 0;
    // Best first, and never empty.
    std::vector<RatedMove> lines = {};
};

// Is called on the searching thread after each depth, when a win gets shorter, and last with the
// result. It must not use the engine.
using ProgressListener = std::function<void(const SearchProgress&)>;

struct SearchLimits {
    // A node is one trial move. A search takes roughly a second for every million.
    std::uint64_t nodes = 1'000'000;
    // A move may be chosen over one that scores up to this much more, which varies the play.
    int noise = 0;
    // In plies, before extensions and reductions.
    int depth = 60;
    // For bestMoves: spends what effort is left on finding faster wins than those first proved.
    bool shortenWins = false;
    // For bestMoves: makes up the count with moves that miss a win, or lose at once.
    bool fillRows = false;
};

// The chance, from 0 to 1, that the side with this score wins; a draw counts as half.
[[nodiscard]] double winChance(int score);

// Searches any board. It takes no memory until it is first used, and then remembers what it found
// for as long as the rules stay the same. Unless the budget has a time or is stopped, the same
// calls on a new engine give the same answers everywhere.
class Engine {
public:
    Engine();
    // For trying out other numbers than the built-in ones. Both must outlive the engine.
    Engine(const search::Weights& weights, const search::Tuning& tuning);
    Engine(Engine&& other) noexcept;
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    void setProgress(ProgressListener listener) { listener_ = std::move(listener); }

    // Needs a free cell. It answers at once when there is only one sensible move.
    [[nodiscard]] SearchReport search(const Board& board, Random& random, const Budget& budget,
                                      SearchLimits limits = {});

    // Up to `count` moves, best first. Moves that ignore a four or an open three are left out,
    // unless the limits ask for them. Needs a free cell and a positive count.
    [[nodiscard]] std::vector<RatedMove> bestMoves(const Board& board, int count,
                                                   const Budget& budget, SearchLimits limits = {});

    // The size of the hash table, which is nearly all the memory that the engine takes.
    [[nodiscard]] std::size_t tableBytes() const;

private:
    void prepare(const Board& board, const Budget& budget, std::uint64_t nodes);

    const search::Weights* weights_ = nullptr;
    const search::Tuning* tuning_ = nullptr;
    ProgressListener listener_;
    std::unique_ptr<search::SearchState> state_;
};

} // namespace tictactoe
