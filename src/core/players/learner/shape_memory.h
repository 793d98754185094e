#pragma once

#include "core/players/learner/finished_game.h"
#include "core/players/learner/stored_bytes.h"
#include "core/players/learner/survey_net.h"

#include <optional>
#include <vector>

namespace tictactoe {

// One of the few shapes that have a name and a picture: what a mark would make, in one line or in
// two at once.
struct NamedShape {
    // Otherwise the other side would make it there, and playing the cell prevents that.
    bool own = true;
    LineKind first = LineKind::Nothing;
    LineKind second = LineKind::Nothing;

    friend bool operator==(NamedShape, NamedShape) = default;
};

inline constexpr auto namedShapes = [] {
    using enum LineKind;
    constexpr std::array<std::array<LineKind, 2>, 9> kinds = {{{Five, Nothing},
                                                               {OpenFour, Nothing},
                                                               {Four, Four},
                                                               {Four, OpenThree},
                                                               {OpenThree, OpenThree},
                                                               {Four, Nothing},
                                                               {OpenThree, Nothing},
                                                               {Three, Nothing},
                                                               {OpenTwo, Nothing}}};
    std::array<NamedShape, 2 * kinds.size()> shapes = {};
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        shapes[index] = {index % 2 == 0, kinds[index / 2][0], kinds[index / 2][1]};
    }
    return shapes;
}();

// A game as the network sees it, to be gone over again.
struct Recollection {
    std::vector<Survey> surveys;
    // For whoever moved last.
    float result = 0;
};

// What games have taught the Learner about shapes. It holds for one line length and rule, on a
// board of any size.
class ShapeMemory {
public:
    // The board's size plays no part.
    explicit ShapeMemory(Rules rules = {});

    // Stands for every board with that line length and rule.
    [[nodiscard]] static Rules smallestBoardLike(Rules rules);

    // Such a smallest board.
    [[nodiscard]] Rules rules() const { return rules_; }
    [[nodiscard]] bool serves(Rules rules) const;
    [[nodiscard]] std::uint32_t gameCount() const { return gameCount_; }
    // How often each of `namedShapes` was played, or was what the loser should have played.
    [[nodiscard]] const auto& timesMet() const { return timesMet_; }

    // How much a cell catches its eye, as the logarithm of odds.
    [[nodiscard]] float likingOf(const Traits& traits) const {
        float liking = 0;
        for (const std::uint16_t trait : traits) {
            liking += likings_[trait];
        }
        return liking;
    }
    [[nodiscard]] const SurveyNet& net() const { return net_; }
    [[nodiscard]] SurveyNet& net() { return net_; }

    // Empty, with nothing changed, for a game that it does not serve, that is not finished, or that
    // a foul or a pass ended.
    std::optional<Recollection> learn(const Game& game);
    // Takes in what `changed` has learned since it was `base`.
    void merge(const ShapeMemory& base, const ShapeMemory& changed);

    [[nodiscard]] std::string toBytes() const;
    // The caller checks that it serves the rules expected.
    [[nodiscard]] static std::variant<ShapeMemory, MemoryError> fromBytes(std::string_view bytes);

    friend bool operator==(const ShapeMemory&, const ShapeMemory&) = default;

private:
    void adjustLikings(const Board& start, std::span<const Cell> moves, bool won);
    void noteShapes(const ShapeBoard& board, Cell cell);

    Rules rules_;
    std::uint32_t gameCount_ = 0;
    std::array<std::uint32_t, namedShapes.size()> timesMet_ = {};
    std::vector<float> likings_;
    // For each liking, its recent squared changes: the more it has moved, the less it moves.
    std::vector<float> unrest_;
    SurveyNet net_;
};

} // namespace tictactoe
