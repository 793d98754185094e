#pragma once

#include "core/engine/search/effort.h"
#include "core/exercises/tactics.h"

#include <cstdint>
#include <vector>

namespace tictactoe::proving {

enum class Answer : std::uint8_t { No, Unknown, Yes };

// Which answer a search is after. It tries every move of the side that would spoil that answer, and
// only likely moves of the other, so Yes and No are always true, whichever the aim.
enum class Aim : std::uint8_t { Prove, Refute };

// Asks whether the attacker completes a line within so many of its own moves.
class BoundedSearch {
public:
    static constexpr int mostMoves = 40;
    // From this breadth on, no move is left out.
    static constexpr int fullBreadth = mostMoves;
    // For proving with the narrowest search of all.
    static constexpr int foursOnly = -1;

    BoundedSearch(Rules rules, const Budget& budget);

    // Either side may be to move. Needs a game that nobody has won.
    void load(const Board& board, Mark attacker);
    [[nodiscard]] Tactics& position() { return position_; }

    // To prove, the breadth is how many moves without a threat the attacker may make. To refute,
    // it says how late the defender may stop making threats, and how many replies it tries.
    [[nodiscard]] Answer run(int moves, Aim aim, int breadth, std::uint64_t nodes);
    [[nodiscard]] bool ranOutOfNodes() const { return isSpent(); }
    [[nodiscard]] bool isOutOfBudget() const { return effort_.isSpent(); }
    [[nodiscard]] std::uint64_t nodes() const { return effort_.nodes(); }
    // What last settled this position for the side to move, or noCell.
    [[nodiscard]] int bestCell() { return entry().cell; }

private:
    // A search that ended with Unknown, and need not be repeated.
    struct Failure {
        std::uint8_t moves = 0;
        std::int8_t breadth = foursOnly - 1;
    };
    // It keeps all 64 bits of the hash, since proofs rest on it.
    struct Entry {
        std::uint64_t hash = 0;
        std::int16_t cell = noCell;
        std::uint8_t winsWithin = mostMoves + 1;
        std::uint8_t failsWithin = 0;
        std::array<Failure, 2> failures = {};
    };
    // One ply's lists, kept so that a node allocates nothing.
    struct Frame {
        std::vector<Four> ownFours;
        std::vector<Four> rivalFours;
        std::vector<int> moves;
        bool facesFork = false;
        // The cell that last settled a position at this ply.
        int killer = noCell;
    };

    [[nodiscard]] bool isSpent() const { return nodes() >= nodeLimit_ || effort_.isSpent(); }
    [[nodiscard]] bool isAttacking() const { return position_.toMove() == attacker_; }
    [[nodiscard]] Answer moverWins() const { return isAttacking() ? Answer::Yes : Answer::No; }
    [[nodiscard]] Answer moverFails() const { return isAttacking() ? Answer::No : Answer::Yes; }
    [[nodiscard]] Frame& frame() { return frames_[ply_]; }
    [[nodiscard]] Entry& entry();

    Answer search(int moves, int breadth);
    Answer after(int cell, int moves, int breadth);
    std::optional<Answer> settleByFives(int moves, int breadth);
    std::optional<Answer> settleByForks(int moves);
    std::optional<Answer> recall(int moves, int breadth);
    void remember(int moves, int breadth, Answer answer);

    Answer attack(int moves, int breadth);
    Answer defend(int moves, int breadth);
    Answer tryEveryMove(int moves, int breadth);
    Answer tryListed(int moves, int breadth, bool listIsComplete);
    void listFours();
    void putKillerFirst();
    int winByFours(int mostFours);
    bool defenderThreatensFours();

    Tactics position_;
    search::Effort effort_;
    std::uint64_t nodeLimit_ = 0;
    Mark attacker_ = Mark::X;
    Aim aim_ = Aim::Prove;
    int ply_ = 0;
    std::vector<Frame> frames_;
    std::vector<Entry> table_;
};

} // namespace tictactoe::proving
