#pragma once

#include "core/engine/search/solver.h"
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
struct Setup;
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
    // A node is one trial move of the first thread. A million take roughly a second.
    std::uint64_t nodes = 1'000'000;
    // A move may be chosen over one that scores up to this much more, which varies the play.
    int noise = 0;
    // In plies, before extensions and reductions.
    int depth = 60;
    // For bestMoves: spends what effort is left on finding faster wins than those first proved.
    bool shortenWins = false;
    // For bestMoves: makes up the count with moves that miss a win, or lose at once.
    bool fillRows = false;
    // For bestMoves: the legal cells to choose from, where the engine is not to pick them itself.
    std::vector<Cell> among = {};
    // For bestMoves: cells that it must not choose, unless no other is legal.
    std::vector<Cell> leftOut = {};
    // For bestMoves: a win that was proved elsewhere, which it may only shorten.
    std::optional<RatedMove> provedWin = {};
};

// The chance, from 0 to 1, that the side with this score wins; a draw counts as half.
[[nodiscard]] double winChance(int score);

// Searches any board. It takes no memory until it is first used, and then remembers what it found
// for as long as the rules stay the same. Unless the budget has a time or more threads, or is
// stopped, the same calls on a new engine give the same answers everywhere.
class Engine {
public:
    static constexpr int mostThreads = 64;

    // Without the network it is weaker, and sooner ready.
    enum class Judge : std::uint8_t { Network, Patterns };

    explicit Engine(Judge judge = Judge::Network);
    // For trying out other numbers than the built-in ones. They must outlive the engine.
    explicit Engine(const search::Setup& setup);
    Engine(Engine&& other) noexcept;
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    void setProgress(ProgressListener listener) { listener_ = std::move(listener); }

    // Needs a free cell, and rules that are no variant. It answers at once when there is only one
    // sensible move.
    [[nodiscard]] SearchReport search(const Board& board, Random& random, const Budget& budget,
                                      const SearchLimits& limits = {});

    // Up to `count` moves, best first. Moves that ignore a four or an open three are left out,
    // unless the limits ask for them. Needs a free cell and a positive count.
    [[nodiscard]] std::vector<RatedMove>
    bestMoves(const Board& board, int count, const Budget& budget, const SearchLimits& limits = {});

    // The size of the hash table, which is nearly all the memory that the engine takes.
    [[nodiscard]] std::size_t tableBytes() const;

private:
    struct Workspace;

    void prepare(const Board& board, const Budget& budget, std::uint64_t nodes);

    Judge judge_ = Judge::Network;
    const search::Setup* setup_ = nullptr;
    ProgressListener listener_;
    std::unique_ptr<Workspace> workspace_;
};

} // namespace tictactoe
