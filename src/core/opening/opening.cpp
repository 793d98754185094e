#include "core/opening/opening.h"

#include "core/rules/legality.h"
#include "core/rules/positions.h"

#include <algorithm>
#include <cstdlib>

namespace tictactoe {
namespace {

// What the record says was done at this step.
std::optional<OpeningAct> recordedAct(const Opening& now, const OpeningPlayed& record,
                                      std::span<const Cell> moves) {
    const auto item = [](const auto& list, std::size_t index) {
        return index < list.size() ? std::optional<OpeningAct>(list[index]) : std::nullopt;
    };
    switch (now.prompt()->kind) {
    case Prompt::Kind::Choose:
        return item(record.choices, now.played().choices.size());
    case Prompt::Kind::NameCount:
        return OfferCount{record.count};
    case Prompt::Kind::Offer:
        return item(record.offers, now.played().offers.size());
    default:
        return item(moves, now.board().moves().size());
    }
}

} // namespace

Opening::Opening(const OpeningRule& rule, Rules rules)
    : board_(rules), played_{&rule}, prompt_(rule.steps(played_).front()) {}

std::optional<OpeningFault> Opening::faultOf(Cell cell) const {
    const int middle = board_.rules().size() / 2;
    const bool isOffered = std::ranges::count(played_.offers, cell) > 0;
    if (std::max(std::abs(cell.row - middle), std::abs(cell.column - middle)) > prompt()->reach) {
        return OpeningFault::OutOfReach;
    }
    if (prompt()->kind == Prompt::Kind::Offer && offerMirroredBy(cell)) {
        return isOffered ? OpeningFault::OfferedAlready : OpeningFault::MirrorsOffer;
    }
    if (prompt()->kind == Prompt::Kind::Keep && !isOffered) {
        return OpeningFault::NotOffered;
    }
    return std::nullopt;
}

std::optional<Cell> Opening::offerMirroredBy(Cell cell) const {
    const auto found = std::ranges::find_first_of(played_.offers, cellsAlike(board_, cell));
    return found == played_.offers.end() ? std::nullopt : std::optional(*found);
}

bool Opening::allows(const OpeningAct& act) const {
    const std::vector<OpeningAct> menu = prompt()->menu();
    if (const Cell* cell = std::get_if<Cell>(&act)) {
        return menu.empty() && isLegal(board_, *cell) && !faultOf(*cell);
    }
    return std::ranges::count(menu, act) > 0 ||
           (act == OpeningAct(OpeningChoice::Unstated) && prompt()->kind == Prompt::Kind::Choose);
}

std::vector<Cell> Opening::allowedCells() const {
    std::vector<Cell> cells =
        prompt()->kind == Prompt::Kind::Keep ? played_.offers : cellsWorthTrying(board_);
    std::erase_if(cells, [&](Cell cell) { return !allows(cell); });
    std::ranges::sort(cells);
    return cells;
}

bool Opening::awaitsSwap() const {
    const std::vector<Prompt> steps = played_.rule->steps(played_);
    // The swap that follows a count is listed only once that is named.
    return std::ranges::any_of(std::span(steps).subspan(stepsTaken_), [](const Prompt& step) {
        return step.kind == Prompt::Kind::Choose || step.kind == Prompt::Kind::NameCount;
    });
}

Opening Opening::after(const OpeningAct& act) const {
    Opening next = *this;
    if (const auto* choice = std::get_if<OpeningChoice>(&act)) {
        next.played_.choices.push_back(*choice);
        next.swapped_ = swapped_ != (*choice == (prompt()->by == Mark::X ? OpeningChoice::TakeO
                                                                         : OpeningChoice::TakeX));
    } else if (const auto* count = std::get_if<OfferCount>(&act)) {
        next.played_.count = count->value;
    } else if (prompt()->placesMark()) {
        next.board_.play(std::get<Cell>(act));
    } else {
        next.played_.offers.push_back(std::get<Cell>(act));
    }
    const std::vector<Prompt> steps = played_.rule->steps(next.played_);
    ++next.stepsTaken_;
    next.prompt_ =
        next.stepsTaken_ < steps.size() ? std::optional(steps[next.stepsTaken_]) : std::nullopt;
    return next;
}

OpeningCourse replayOpening(const OpeningPlayed& played, Rules rules, std::span<const Cell> moves) {
    OpeningCourse course{{}, Opening(*played.rule, rules)};
    while (course.end.prompt() != nullptr) {
        const std::optional<OpeningAct> act = recordedAct(course.end, played, moves);
        if (!act || !course.end.allows(*act)) {
            break;
        }
        course.steps.push_back({course.end, *act});
        course.end = course.end.after(*act);
    }
    return course;
}

std::vector<Cell> cellsAlike(const Board& board, Cell cell) {
    const std::vector<Cell>& marks = board.moves();
    std::vector<Cell> cells = {cell};
    for (const Symmetry symmetry : std::span(allSymmetries).subspan(1)) {
        // If the marks fall on one another, the first of them falls on one of them.
        for (const Cell target : marks) {
            const auto imageOf = [&](Cell from) {
                const Cell step = symmetry.imageOfStep(
                    {from.row - marks.front().row, from.column - marks.front().column});
                return Cell{target.row + step.row, target.column + step.column};
            };
            if (std::ranges::all_of(marks, [&](Cell mark) {
                    return board.holds(imageOf(mark), ownerOf(board, mark));
                })) {
                cells.push_back(imageOf(cell));
            }
        }
    }
    return cells;
}

} // namespace tictactoe
