#pragma once

#include "core/engine/network/network_weights.h"
#include "core/engine/search/prior.h"
#include "fit/self_play.h"

#include <map>
#include <memory>
#include <vector>

namespace tictactoe::fit {

// A position to learn from. Its inputs would fill the memory, so they are worked out when needed.
struct NetworkSample {
    const RecordedGame* game = nullptr;
    // For the side to move.
    float winChance = 0;
    std::uint16_t moveCount = 0;
    bool teachesValue = false;
    bool teachesMove = false;
};

// A position as the network takes it. A cell is its index in the board with a border of one.
struct NetworkInputs {
    // The rows of embeddings: lines, patterns of the viewer and of the other side, then marks.
    static constexpr int firstPatternRow = 2 * search::linePatternCount;
    static constexpr int firstMarkRow = firstPatternRow + 2 * search::Pattern::count;
    static constexpr int emptyRow = firstMarkRow + 2;
    static constexpr int rowCount = emptyRow + 1;

    struct Site {
        int cell = 0;
        // The rows to add up in the mover's view, then in the other side's.
        std::array<std::array<std::uint16_t, 6>, 2> rows = {};
    };
    struct Move {
        int cell = 0;
        // The logit that the network adds to.
        float prior = 0;
    };

    int stride = 0;
    int head = 0;
    std::vector<Site> sites;
    // The one that the search chose comes first.
    std::vector<Move> moves;
};

// Replays games of five in a row on boards of one size.
class NetworkSampler {
public:
    explicit NetworkSampler(int size) : size_(size) {}

    // The game must outlive the samples. Throws unless it is one of five in a row.
    void addSamples(const RecordedGame& game, std::vector<NetworkSample>& samples);
    // It is fastest with a later position of the game that it described last.
    void describe(const NetworkSample& sample, NetworkInputs& inputs);

private:
    struct Replay {
        explicit Replay(Rules rules)
            : position(rules), prior(position, search::weightsFor(rules.lineLength())) {}

        search::Position position;
        search::Prior prior;
        const RecordedGame* game = nullptr;
    };

    [[nodiscard]] Replay& replayTo(const RecordedGame& game, int moveCount);
    [[nodiscard]] NetworkInputs::Site siteOf(const search::Position& position, Cell cell) const;
    [[nodiscard]] int indexOf(Cell cell) const {
        return (cell.row + 1) * (size_ + 2) + cell.column + 1;
    }

    int size_;
    search::LinePatterns lines_;
    std::map<Rule, std::unique_ptr<Replay>> replays_;
    std::vector<search::Spot> spots_;
};

} // namespace tictactoe::fit
