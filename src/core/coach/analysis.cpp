#include "core/coach/analysis.h"

#include "core/coach/pace.h"
#include "core/coach/staged_search.h"
#include "core/rules/positions.h"
#include "core/rules/variant.h"
#include "core/rules/windows.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace tictactoe {
namespace {

// Best first, and among equals those that block a line, then those nearest the centre.
std::vector<MoveValue> valuesBy(Solver& solver, const Board& board) {
    const auto order = [&, last = board.rules().size() - 1](const SolvedMove& move) {
        const int fromCentre =
            std::abs(2 * move.cell.row - last) + std::abs(2 * move.cell.column - last);
        return std::tuple(-move.verdict.rank(), !board.wins(move.cell, other(board.toMove())),
                          fromCentre, move.cell);
    };
    std::vector<SolvedMove> moves = solver.solveMoves(board);
    std::ranges::sort(moves, {}, order);
    std::vector<MoveValue> values;
    values.reserve(moves.size());
    for (const SolvedMove& move : moves) {
        values.push_back({move.cell, Outlook::of(move.verdict), {move.cell}});
    }
    return values;
}

std::vector<Cell> lineBy(Solver& solver, const Board& board, Cell first) {
    Game game = Game::from(board);
    game.play(first);
    while (!outcomeForPeople(game)) {
        const MoveValue best = valuesBy(solver, game.board()).front();
        // Where marks go, a draw never fills the board.
        if (mostMarks(board.rules()) && best.outlook.isProved(Result::Draw) &&
            game.board().moveCount() - board.moveCount() >= mostMarks(board.rules())) {
            break;
        }
        game.play(best.cell);
    }
    return {game.board().moves().begin() + board.moveCount(), game.board().moves().end()};
}

Analysis solvedAnalysis(const Board& board, const AnalysisListener& progress) {
    Solver solver(board.rules());
    Analysis analysis{.exact = true,
                      .moves = valuesBy(solver, board),
                      .depth = freeCellCount(board),
                      .maturity = Maturity::Final};
    for (MoveValue& move : analysis.moves) {
        move.line = lineBy(solver, board, move.cell);
    }
    if (progress) {
        progress(analysis);
    }
    return analysis;
}

// Where the end of the line cannot be proved to keep the result, it goes on from an earlier move.
std::vector<Cell> playedToEnd(const Board& board, const MoveValue& move, const Budget& budget) {
    Engine engine;
    constexpr int mostSearches = 16;
    const Mark winner = move.outlook.isProved(Result::Win) ? board.toMove() : other(board.toMove());
    Game game = Game::from(board);
    for (const Cell cell : move.line) {
        game.play(cell);
    }
    for (int searches = 0; searches < mostSearches && !game.outcome() && !budget.stopped();
         ++searches) {
        SearchLimits limits = effortWorth(StagedSearch::briefEffort, game.board());
        limits.shortenWins = true;
        const RatedMove next = engine.bestMoves(game.board(), 1, budget, limits).front();
        if (Outlook::of(next).isProved(game.board().toMove() == winner ? Result::Win
                                                                       : Result::Loss)) {
            for (const Cell cell : next.line.empty() ? std::vector{next.cell} : next.line) {
                game.play(cell);
            }
        } else if (game.board().moveCount() > board.moveCount() + 1) {
            game.undo();
        } else {
            break;
        }
    }
    if (game.outcome() != winFor(winner)) {
        return move.line;
    }
    return {game.board().moves().begin() + board.moveCount(), game.board().moves().end()};
}

} // namespace

Outlook Outlook::of(Verdict verdict) {
    return {static_cast<int>(verdict.result) / 2.0, verdict};
}

Outlook Outlook::of(const RatedMove& move) {
    return move.proof ? of(*move.proof) : Outlook{winChance(move.score)};
}

Outlook Outlook::forMoveBefore() const {
    return proof ? of(proof->forMoveBefore()) : Outlook{1 - chance};
}

bool Outlook::isBetterThan(const Outlook& rival) const {
    // An estimate may round to 0 or 1; its rank of 0 then puts it on the right side of a proof.
    const auto order = [](const Outlook& outlook) {
        return std::tuple(outlook.chance, outlook.proof.value_or(Verdict{}).rank());
    };
    return order(*this) > order(rival);
}

std::vector<MoveValue> solvedValues(const Board& board) {
    Solver solver(board.rules());
    return valuesBy(solver, board);
}

std::vector<Cell> solvedLine(const Board& board, Cell first) {
    Solver solver(board.rules());
    return lineBy(solver, board, first);
}

Analysis analyse(const Board& board, const Budget& budget, const AnalysisListener& progress) {
    if (hardIsExact(board.rules())) {
        return solvedAnalysis(board, progress);
    }
    Searchers searchers;
    StagedSearch stages(searchers, board, {}, budget, progress);
    stages.reserveTableFor(StagedSearch::furtherEffort);
    stages.search(StagedSearch::briefEffort);
    if (!stages.analysis().moves.front().outlook.proof && !budget.stopped()) {
        stages.search(StagedSearch::furtherEffort);
    }
    return stages.analysis();
}

std::vector<Cell> wholeLine(const Board& board, const MoveValue& move, const Budget& budget) {
    const bool isDecided =
        move.outlook.isProved(Result::Win) || move.outlook.isProved(Result::Loss);
    return isDecided && takesInquiries(board.rules()) && !move.line.empty()
               ? playedToEnd(board, move, budget)
               : move.line;
}

Analysis analyseBriefly(const Board& board, const Budget& budget) {
    if (hardIsExact(board.rules())) {
        return {.exact = true, .moves = solvedValues(board)};
    }
    Searchers searchers;
    StagedSearch stages(searchers, board, {}, budget, {});
    stages.reserveTableFor(StagedSearch::furtherEffort);
    stages.search(StagedSearch::briefEffort);
    return stages.analysis();
}

} // namespace tictactoe
