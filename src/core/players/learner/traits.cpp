#include "core/players/learner/traits.h"

#include <cmath>

namespace tictactoe {
namespace {

// The ways to pick four kinds, in any order.
constexpr int kindFourCount = 330;
constexpr int neighbourLevels = 4;

// Where each family of traits begins. Most come twice: for the mover, and for the other side.
constexpr int gradeTraits = 0;
constexpr int bestTwoTraits = gradeTraits + 2 * LineSight::gradeCount;
constexpr int allFourTraits = bestTwoTraits + 2 * kindPairCount;
constexpr int bothSidesTraits = allFourTraits + 2 * kindFourCount;
constexpr int crossingTraits = bothSidesTraits + kindPairCount;
constexpr int rivalCrossingTraits = crossingTraits + 2 * kindPairCount;
constexpr int neighbourTraits = rivalCrossingTraits + 2 * kindPairCount;
static_assert(Traits::count == neighbourTraits + neighbourLevels * neighbourLevels);

// The same for the sorts in a survey.
constexpr int completedSort = 0;
constexpr int goesOnSort = 1;
constexpr int twoFivesSorts = 2;
constexpr int fourAndMoreSorts = twoFivesSorts + 2;
constexpr int kindSorts = fourAndMoreSorts + 2;
constexpr int anyOfKindSorts = kindSorts + 2 * lineKindCount;
constexpr int contestedSorts = anyOfKindSorts + 2 * lineKindCount;
constexpr int pairSorts = contestedSorts + 4 * 4;
constexpr int playedSorts = pairSorts + 2 * kindPairCount;
static_assert(Amount::sortCount == playedSorts + 2 * kindPairCount);

// The first cell of a sort matters more than the tenth. `scale` keeps plentiful sorts from
// drowning out rare ones.
void addAmount(Survey& survey, int sort, int cells, float scale) {
    static const auto logarithms = [] {
        std::array<float, 256> table = {};
        for (std::size_t count = 0; count < table.size(); ++count) {
            table[count] = std::log2(static_cast<float>(count + 1));
        }
        return table;
    }();
    if (cells > 0) {
        survey.push_back({sort, scale * logarithms[std::min(cells, 255)]});
    }
}

void addSide(Survey& survey, const std::array<std::int16_t, kindPairCount>& cells, int view) {
    constexpr int openTwo = static_cast<int>(LineKind::OpenTwo);
    constexpr int four = static_cast<int>(LineKind::Four);
    std::array<int, lineKindCount> lines = {};
    std::array<int, lineKindCount> asBest = {};
    for (int first = 1; first < lineKindCount; ++first) {
        for (int second = 0; second <= first; ++second) {
            const int pair = first * lineKindCount + second;
            lines[first] += cells[pair];
            lines[second] += cells[pair];
            asBest[first] += cells[pair];
            if (first >= openTwo && second > 0) {
                const bool plentiful = first < four && second <= openTwo;
                addAmount(survey, pairSorts + view * kindPairCount + pair, cells[pair],
                          plentiful ? 0.3F : 0.7F);
            }
        }
    }
    for (int kind = 1; kind < lineKindCount; ++kind) {
        addAmount(survey, kindSorts + view * lineKindCount + kind, lines[kind],
                  kind < four ? 0.4F : 0.6F);
        addAmount(survey, anyOfKindSorts + view * lineKindCount + kind,
                  static_cast<int>(kind >= four && asBest[kind] > 0), 1.5F);
    }
    addAmount(survey, twoFivesSorts + view, static_cast<int>(asBest.back() > 1), 1.5F);
    const int fourAndMore = cells[pairOfKinds(LineKind::Four, LineKind::OpenThree)] +
                            cells[pairOfKinds(LineKind::Four, LineKind::Four)];
    addAmount(survey, fourAndMoreSorts + view, std::min(fourAndMore, 1), 1);
}

} // namespace

Traits Traits::of(const ShapeBoard& board, Cell cell) {
    const ShapeBoard::Spot& spot = board.spot(cell);
    const auto own = static_cast<std::size_t>(board.board().toMove());
    Traits traits;
    traits.addLines(spot, own);
    for (std::size_t direction = 0; direction < allDirections.size(); ++direction) {
        for (std::size_t view = 0; view < 2; ++view) {
            if (spot.sights[own ^ view][direction].kind >= LineKind::OpenTwo) {
                traits.addCrossings(board, cell, direction, view);
            }
        }
    }
    const auto level = [&](std::size_t side) {
        return std::min<int>(spot.neighbours[side], neighbourLevels - 1);
    };
    traits.add(neighbourTraits + level(own) * neighbourLevels + level(1 - own));
    return traits;
}

Traits Traits::of(const CellSight& own, const CellSight& others) {
    ShapeBoard::Spot spot{.sights = {own, others}};
    spot.sumUp(0);
    spot.sumUp(1);
    Traits traits;
    traits.addLines(spot, 0);
    return traits;
}

std::optional<LineKind> Traits::kindOf(int trait) {
    return trait < bestTwoTraits
               ? std::optional(LineSight::kindOfGrade(trait % LineSight::gradeCount))
               : std::nullopt;
}

void Traits::addLines(const ShapeBoard::Spot& spot, std::size_t own) {
    for (const int view : {0, 1}) {
        const std::size_t side = view == 0 ? own : 1 - own;
        // Empty lines are left out, or it would learn to overlook whatever is near an edge.
        for (const LineSight line : spot.sights[side]) {
            add(gradeTraits + view * LineSight::gradeCount + line.grade,
                line.kind != LineKind::Nothing);
        }
        add(bestTwoTraits + view * kindPairCount + spot.bestTwo[side]);
        add(allFourTraits + view * kindFourCount + spot.allFour[side]);
    }
    add(bothSidesTraits + firstOfEach(spot.bestTwo[own], spot.bestTwo[1 - own]));
}

// The lines, of either side, that cross one of the cell's lines in its other free cells.
void Traits::addCrossings(const ShapeBoard& board, Cell cell, std::size_t direction,
                          std::size_t view) {
    const std::size_t side = static_cast<std::size_t>(board.board().toMove()) ^ view;
    const LineSight line = board.spot(cell).sights[side][direction];
    const int family =
        static_cast<int>(view) * kindPairCount + pairOfKinds(line.kind, LineKind::Nothing);
    for (int steps = -line.back; steps <= line.forth; ++steps) {
        const auto& across = board.spot(cell, direction, steps).across;
        const int same = static_cast<int>(across[side][direction]);
        add(crossingTraits + family + same, same * steps != 0);
        if (line.kind > LineKind::Three) {
            const int rival = static_cast<int>(across[1 - side][direction]);
            add(rivalCrossingTraits + family + rival, rival * steps != 0);
        }
    }
}

Survey surveyWith(const ShapeBoard& board, Cell cell) {
    const auto own = static_cast<std::size_t>(board.board().toMove());
    const auto& played = board.spot(cell).bestTwo;
    if (played[own] >= pairOfKinds(LineKind::Five, LineKind::Nothing)) {
        return {{completedSort, 1}};
    }
    Survey survey;
    survey.reserve(64);
    survey.push_back({goesOnSort, 1});
    survey.push_back({playedSorts + played[own], 0.5F});
    survey.push_back({playedSorts + kindPairCount + played[1 - own], 0.5F});

    const ShapeBoard::Census census = board.censusWith(cell);
    addSide(survey, census[own], 0);
    addSide(survey, census[1 - own], 1);
    int sort = contestedSorts;
    for (int mine = static_cast<int>(LineKind::OpenThree); mine < lineKindCount; ++mine) {
        for (int theirs = static_cast<int>(LineKind::OpenThree); theirs < lineKindCount; ++theirs) {
            const int pair =
                own == 0 ? mine * lineKindCount + theirs : theirs * lineKindCount + mine;
            addAmount(survey, sort++, census[2][pair], 0.5F);
        }
    }
    return survey;
}

} // namespace tictactoe
