#include "core/engine/position/position.h"

#include "core/rules/windows.h"
#include "core/rules/winning.h"
#include "tictactoe/player.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace tictactoe::search {
namespace {

// It also stands for a five for both sides, which is rare enough to work out each time.
constexpr std::uint8_t unknownShapes = 0xff;
constexpr unsigned shapeCacheBits = 16;
constexpr std::uint64_t hashOfTurn = 0x6a09e667f3bcc908U;

std::uint64_t hashOfMark(Spot spot, Mark mark) {
    return Random(std::uint64_t{spot} << 1U | static_cast<unsigned>(mark)).next();
}

// The neighbours are numbered along the lane, leaving out the cell in the middle.
int distanceOfNeighbour(int number, int reach) {
    return number < reach ? number - reach : number - reach + 1;
}

constexpr std::array<std::uint64_t, threatCount> countsByThreat = [] {
    const auto one = [](CellKind kind) {
        return std::uint64_t{1} << (16 * static_cast<int>(kind));
    };
    std::array<std::uint64_t, threatCount> table = {};
    table[static_cast<int>(Threat::DoubleThree)] = one(CellKind::Fork);
    table[static_cast<int>(Threat::Four)] = one(CellKind::AnyFour);
    table[static_cast<int>(Threat::FourPlus)] = one(CellKind::AnyFour);
    table[static_cast<int>(Threat::FourThree)] = one(CellKind::AnyFour) + one(CellKind::Fork);
    table[static_cast<int>(Threat::DoubleFour)] =
        one(CellKind::AnyFour) + one(CellKind::DoubleFour);
    table[static_cast<int>(Threat::Five)] = one(CellKind::Five);
    return table;
}();

// For each side and threat, one bit for each list that its spot belongs in: X's fours, O's fours,
// and the active spots.
constexpr auto listsByThreat = [] {
    std::array<std::array<unsigned, threatCount>, 2> table = {};
    for (unsigned side = 0; side < 2; ++side) {
        for (int threat = 1; threat < threatCount; ++threat) {
            table[side][threat] = 4U | (threat >= static_cast<int>(Threat::Four) ? 1U << side : 0);
        }
    }
    return table;
}();

unsigned listsFor(Position::Patterns patterns) {
    return listsByThreat[0][static_cast<int>(patterns[0].threat())] |
           listsByThreat[1][static_cast<int>(patterns[1].threat())];
}

} // namespace

Position::Position(Rules rules)
    : rules_(rules), reach_(shapeReach(rules)),
      border_(isTabled() ? std::max(reach_, longestIndexedReach) : longestIndexedReach),
      stride_(rules.size() + border_), steps_{1, stride_, stride_ + 1, stride_ - 1},
      patternTable_(patternsByPackedShapes(false)),
      sites_(static_cast<std::size_t>(stride_ * (rules.size() + 2 * border_) + 2 * border_)) {
    if (canFoul(rules, Mark::X)) {
        offsetOfXPatterns_ = patternTable_.size();
        const std::vector<Pattern> patternsOfX = patternsByPackedShapes(true);
        patternTable_.insert(patternTable_.end(), patternsOfX.begin(), patternsOfX.end());
    }
    for (auto& spots : lists_) {
        spots.resize(rules.cellCount() + 1);
    }
    if (isIndexed()) {
        shapeTable_.assign(std::size_t{1} << (2 * neighbourCount()), unknownShapes);
    } else if (isTabled()) {
        shapeCache_.resize(std::size_t{1} << shapeCacheBits);
    }
    if (isTabled()) {
        for (int direction = 0; direction < directionCount; ++direction) {
            for (int number = 0; number < neighbourCount(); ++number) {
                neighbours_[direction * bitsPerDirection + number] = {
                    steps_[direction] * distanceOfNeighbour(number, reach_),
                    1U << (neighbourCount() - 1 - number)};
            }
        }
    }
    load(Board(rules));
}

// Offers each free spot of a stretch to `visit`, with both sides' shapes in one byte.
template <typename Visit>
void Position::scanLane(int first, int length, int direction, Visit&& visit) {
    std::array<Content, Rules::maxSize> lane = {};
    std::array<std::array<Shape, Rules::maxSize>, 2> shapes = {};
    for (int offset = 0; offset < length; ++offset) {
        lane[offset] = at(first + offset * steps_[direction]);
    }
    for (const Mark mark : {Mark::X, Mark::O}) {
        findShapes(std::span(lane).first(length), rules_, mark,
                   std::span(shapes[sideOf(mark)]).first(length));
    }
    for (int offset = 0; offset < length; ++offset) {
        if (lane[offset] == Content::Free) {
            visit(static_cast<Spot>(first + offset * steps_[direction]),
                  static_cast<unsigned>(shapes[0][offset]) |
                      static_cast<unsigned>(shapes[1][offset]) << 4U);
        }
    }
}

std::uint8_t Position::computeShapes(std::uint32_t neighbours) const {
    std::array<Content, 2 * longestTabledReach + 1> cells = {};
    const auto lane = std::span(cells).first(neighbourCount() + 1);
    lane[reach_] = Content::Free;
    for (int number = 0; number < neighbourCount(); ++number) {
        lane[reach_ + distanceOfNeighbour(number, reach_)] = static_cast<Content>(
            (neighbours >> number & 1U) | (neighbours >> (neighbourCount() + number) & 1U) << 1U);
    }
    unsigned both = 0;
    for (const Mark mark : {Mark::O, Mark::X}) {
        std::array<Shape, cells.size()> shapes = {};
        findShapes(lane, rules_, mark, std::span(shapes).first(lane.size()));
        both = both << 4U | static_cast<unsigned>(shapes[reach_]);
    }
    return static_cast<std::uint8_t>(both);
}

template <bool indexed> inline unsigned Position::tabledShapes(std::uint32_t neighbours) {
    if constexpr (indexed) {
        if (shapeTable_[neighbours] == unknownShapes) [[unlikely]] {
            shapeTable_[neighbours] = computeShapes(neighbours);
        }
        return shapeTable_[neighbours];
    } else {
        CachedShapes& cached = shapeCache_[neighbours * 0x9e3779b1U >> (32 - shapeCacheBits)];
        if (cached.neighbours != neighbours) [[unlikely]] {
            cached = {neighbours, computeShapes(neighbours)};
        }
        return cached.shapes;
    }
}

inline void Position::setShapes(Site& site, int direction, unsigned shapesOfBoth) {
    const int shift = 4 * direction;
    for (int side = 0; side < 2; ++side) {
        site.shapes[side] = static_cast<std::uint16_t>((site.shapes[side] & ~(15U << shift)) |
                                                       (shapesOfBoth >> (4 * side) & 15U) << shift);
    }
}

inline Position::Patterns Position::patternsOf(const Site& site) const {
    return {patternTable_[offsetOfXPatterns_ + site.shapes[0]], patternTable_[site.shapes[1]]};
}

inline void Position::recount(Patterns before, Patterns after, KindCounts& counts) {
    for (int side = 0; side < 2; ++side) {
        counts[side] += countsByThreat[static_cast<int>(after[side].threat())] -
                        countsByThreat[static_cast<int>(before[side].threat())];
    }
}

inline void Position::enlist(Spot spot) {
    Site& site = sites_[spot];
    const unsigned joins = listsFor(site.patterns) & ~site.listed;
    site.listed |= joins;
    for (int which = 0; which <= activeList; ++which) {
        lists_[which][now_.listSizes[which]] = spot;
        now_.listSizes[which] += static_cast<int>(joins >> which & 1U);
    }
}

// Brings a site's patterns, the counts and the lists into line with its shapes.
void Position::review(Spot spot) {
    Site& site = sites_[spot];
    const Patterns patterns = patternsOf(site);
    recount(site.patterns, patterns, now_.counts);
    site.patterns = patterns;
    enlist(spot);
}

void Position::loadLane(const Line& lane) {
    const int direction = static_cast<int>(lane.direction);
    scanLane(spotOf(lane.first), lane.length, direction,
             [&](Spot spot, unsigned shapes) { setShapes(sites_[spot], direction, shapes); });
}

void Position::load(const Board& board) {
    assert(board.rules() == rules_);
    const int moveCount = board.moveCount();
    ply_ = 0;
    spareCounts_ = {};
    loadedFreeCount_ = rules_.cellCount() - moveCount;
    now_ = {.hash = board.toMove() == Mark::X ? 0 : hashOfTurn,
            .lastMove = moveCount > 0 ? spotOf(board.moves()[moveCount - 1]) : noSpot,
            .moveBeforeLast = moveCount > 1 ? spotOf(board.moves()[moveCount - 2]) : noSpot,
            .toMove = board.toMove()};
    for (int row = 0; row < rules_.size(); ++row) {
        std::fill_n(sites_.begin() + spotOf({row, 0}), rules_.size(),
                    Site{.content = Content::Free});
    }
    for (const Cell cell : board.moves()) {
        const Mark mark = board.holds(cell, Mark::X) ? Mark::X : Mark::O;
        sites_[spotOf(cell)].content = contentOf(mark);
        now_.hash ^= hashOfMark(spotOf(cell), mark);
    }
    if (!isTabled()) {
        for (const Line& lane : lanes(rules_)) {
            loadLane(lane);
        }
    }
    for (int spot = 0; spot < spotCount(); ++spot) {
        if (at(spot) == Content::Free) {
            if (isTabled()) {
                loadNeighbours(static_cast<Spot>(spot));
            }
            review(static_cast<Spot>(spot));
        }
    }
}

void Position::unlist(std::span<const Spot> spots) {
    assert(ply_ == 0);
    for (const Spot spot : spots) {
        sites_[spot].listed &= inLineWithSpare;
    }
    for (int which = 0; which <= activeList; ++which) {
        const auto first = lists_[which].begin();
        const auto end = std::remove_if(first, first + now_.listSizes[which], [&](Spot spot) {
            return (sites_[spot].listed >> which & 1U) == 0;
        });
        now_.listSizes[which] = static_cast<int>(end - first);
    }
}

// The proofs that follow hold only with the same marks around the same spares, so those go into
// the hash.
void Position::setAside(std::span<const Spot> spots, Mark owner) {
    unlist(spots);
    spareCounts_[sideOf(owner)] = static_cast<int>(spots.size());
    for (const Spot spare : spots) {
        std::uint64_t surroundings = spare;
        for (const Spot spot : spotsInLineWith(spare)) {
            sites_[spot].listed |= inLineWithSpare;
            surroundings = Random(surroundings).next() + static_cast<unsigned>(at(spot));
        }
        now_.hash ^= surroundings;
    }
}

std::vector<Spot> Position::spotsInLineWith(Spot middle) const {
    std::vector<Spot> spots = {middle};
    for (const int forward : steps_) {
        for (const int step : {-forward, forward}) {
            int spot = middle + step;
            for (int left = rules_.lineLength() - 1; left > 0 && at(spot) != Content::Wall;
                 --left) {
                spots.push_back(static_cast<Spot>(spot));
                spot += step;
            }
        }
    }
    return spots;
}

void Position::loadNeighbours(Spot spot) {
    Site& site = sites_[spot];
    for (int direction = 0; direction < directionCount; ++direction) {
        std::uint32_t bits = 0;
        for (int number = 0; number < neighbourCount(); ++number) {
            const auto content = static_cast<unsigned>(
                at(spot + neighbours_[direction * bitsPerDirection + number].offset));
            bits |= ((content & 1U) | (content >> 1U) << neighbourCount()) << number;
        }
        site.neighbours[direction] = bits;
        setShapes(site, direction,
                  isIndexed() ? tabledShapes<true>(bits) : tabledShapes<false>(bits));
    }
}

bool Position::judgeFoul(Spot spot) const {
    const auto look = [this](Cell cell) { return forX(at(spotOf(cell))); };
    return FoulJudge(look).foulAt(cellOf(spot)).has_value();
}

bool Position::isStuck() const {
    for (int spot = spotOf({0, 0}); spot < spotCount(); ++spot) {
        if (at(spot) == Content::Free && !isForbidden(static_cast<Spot>(spot))) {
            return false;
        }
    }
    return true;
}

bool Position::hasSafeSpots(int wanted) const {
    for (int spot = spotOf({0, 0}); spot < spotCount() && wanted > 0; ++spot) {
        wanted -=
            static_cast<int>(at(spot) == Content::Free && !pattern(spot, Mark::X).isSuspect());
    }
    return wanted == 0;
}

std::uint64_t Position::hashAfter(Spot spot) const {
    return now_.hash ^ hashOfMark(spot, toMove()) ^ hashOfTurn;
}

inline void Position::beginPly() {
    if (ply_ == static_cast<int>(past_.size())) {
        past_.emplace_back();
        const int mostChanges = 1 + directionCount * std::min(neighbourCount(), rules_.size());
        changes_.resize(past_.size() * mostChanges);
    }
    past_[ply_++] = now_;
}

void Position::pass() {
    beginPly();
    now_.hash ^= hashOfTurn;
    now_.toMove = waiting();
}

void Position::play(Spot spot) {
    assert(at(spot) == Content::Free);
    beginPly();
    Site& site = sites_[spot];
    changes_[now_.changeCount++] = {site, {}, spot};
    site.content = contentOf(toMove());
    recount(site.patterns, {}, now_.counts);
    site.shapes = {};
    site.patterns = {};
    now_.touchedSpares = now_.touchedSpares || (site.listed & inLineWithSpare) != 0;
    if (isIndexed()) {
        updateByTable<true>(spot);
    } else if (isTabled()) {
        updateByTable<false>(spot);
    } else {
        for (int direction = 0; direction < directionCount; ++direction) {
            updateByScan(spot, direction);
        }
    }
    now_.hash = hashAfter(spot);
    now_.moveBeforeLast = now_.lastMove;
    now_.lastMove = spot;
    now_.toMove = waiting();
}

void Position::undo() {
    assert(ply_ > 0);
    for (const Change& change : changesAt(ply_)) {
        sites_[change.spot] = change.before;
    }
    now_ = past_[--ply_];
}

// Taken cells are left as they are: they come free again only after this move has been undone.
template <bool indexed> void Position::updateByTable(Spot spot) {
    const int plane = neighbourCount();
    std::uint64_t freeNeighbours = 0;
    for (int direction = 0; direction < directionCount; ++direction) {
        const std::uint32_t bits = sites_[spot].neighbours[direction];
        freeNeighbours |= std::uint64_t{~(bits | bits >> plane) & ((1U << plane) - 1)}
                          << (direction * bitsPerDirection);
    }
    const int shift = sideOf(toMove()) * plane;
    KindCounts counts = now_.counts;
    Change* change = &changes_[now_.changeCount];
    // Most of the search's time goes here. The loop has no branch to mispredict, and leaves the
    // lists until later so that no store has to wait for a table.
    std::uint64_t joining = 0;
    for (; freeNeighbours != 0; freeNeighbours &= freeNeighbours - 1, ++change) {
        const auto which = static_cast<unsigned>(std::countr_zero(freeNeighbours));
        const auto direction = static_cast<int>(which / bitsPerDirection);
        change->spot = static_cast<Spot>(spot + neighbours_[which].offset);
        Site& site = sites_[change->spot];
        change->before = site;
        site.neighbours[direction] |= neighbours_[which].bit << shift;
        setShapes(site, direction, tabledShapes<indexed>(site.neighbours[direction]));
        const Patterns patterns = patternsOf(site);
        recount(site.patterns, patterns, counts);
        joining |= std::uint64_t{(listsFor(patterns) & ~site.listed) != 0} << which;
        site.patterns = patterns;
        change->after = patterns;
    }
    now_.counts = counts;
    now_.changeCount = static_cast<int>(change - changes_.data());
    for (; joining != 0; joining &= joining - 1) {
        enlist(static_cast<Spot>(spot + neighbours_[std::countr_zero(joining)].offset));
    }
}

// A move changes the shapes within a line's reach, and those depend on cells as far again.
void Position::updateByScan(Spot spot, int direction) {
    const int reach = reach_;
    const int step = steps_[direction];
    const auto room = [&](int stride) {
        int cells = 0;
        while (cells < 2 * reach && at(spot + (cells + 1) * stride) != Content::Wall) {
            ++cells;
        }
        return cells;
    };
    const int before = room(-step);
    scanLane(spot - before * step, before + 1 + room(step), direction,
             [&](Spot target, unsigned shapes) {
                 if (std::abs(target - spot) > reach * step) {
                     return;
                 }
                 Site& site = sites_[target];
                 const Site old = site;
                 setShapes(site, direction, shapes);
                 if (site.shapes != old.shapes) {
                     review(target);
                     changes_[now_.changeCount++] = {old, site.patterns, target};
                 }
             });
}

} // namespace tictactoe::search
