#include "app/engines/engine_reports.h"

#include "core/formats/text.h"
#include "core/protocol/gomocup.h"
#include "core/rules/legality.h"
#include "tictactoe/game.h"

#include <QByteArray>

#include <algorithm>
#include <utility>

namespace tictactoe {
namespace {

constexpr int mostRowsReported = 20;
constexpr std::size_t longestLineReported = 100;
constexpr int mostPliesReported = Rules::maxSize * Rules::maxSize;

// Up to the first word that is not a cell.
std::vector<Cell> leadingCells(std::string_view words) {
    std::vector<Cell> cells;
    while (cells.size() < longestLineReported) {
        const std::optional<Cell> cell = gomocup::cellAt(text::takeWord(words));
        if (!cell) {
            break;
        }
        cells.push_back(*cell);
    }
    return cells;
}

int countIn(std::string_view word) {
    return std::clamp(text::number<int>(word).value_or(0), 0, mostPliesReported);
}

// A number, or an end in so many plies: +M5 or -M4.
std::optional<Outlook> outlookOfEval(std::string_view word) {
    if (word.starts_with("+M") || word.starts_with("-M")) {
        const bool wins = word.front() == '+';
        const int plies = countIn(word.substr(2));
        return plies > 0 ? Outlook::of(Verdict{wins ? Result::Win : Result::Loss, plies})
                         : Outlook{wins ? 1.0 : 0.0};
    }
    const std::optional<int> score = text::number<int>(word);
    return score ? std::optional(Outlook{winChance(*score)}) : std::nullopt;
}

} // namespace

void EngineReports::read(std::string_view line) {
    const std::string_view kind = text::takeWord(line);
    if (kind == "MESSAGE") {
        readMessage(line);
    } else if (kind == "INFO") {
        readInfo(line);
    }
}

void EngineReports::readMessage(std::string_view words) {
    Row row;
    while (!words.empty() && row.line.empty()) {
        const std::string_view key = text::takeWord(words);
        if (key == "depth") {
            row.depth = countIn(text::takeWord(words));
        } else if (key == "nodes") {
            row.nodes = text::number<std::uint64_t>(text::takeWord(words)).value_or(0);
        } else if (key == "rank") {
            row.rank = countIn(text::takeWord(words)) - 1;
        } else if (key == "eval") {
            row.outlook = outlookOfEval(text::takeWord(words));
        } else if (key == "draw") {
            row.outlook = Outlook::of(Verdict{});
        } else if ((key == "win" || key == "loss") && text::takeWord(words) == "in") {
            const int plies = 2 * std::max(countIn(text::takeWord(words)), 1);
            row.outlook = Outlook::of(key == "win" ? Verdict{Result::Win, plies - 1}
                                                   : Verdict{Result::Loss, plies});
        } else if (key == "pv") {
            row.line = leadingCells(words);
        } else {
            return;
        }
    }
    enter(row);
}

void EngineReports::readInfo(std::string_view words) {
    const std::string_view key = text::takeWord(words);
    if (key == "PV" && words == "DONE") {
        enter(std::exchange(open_, {}));
    } else if (key == "PV") {
        open_ = {.rank = countIn(words)};
    } else if (key == "DEPTH") {
        open_.depth = countIn(words);
    } else if (key == "TOTALNODES") {
        open_.nodes = text::number<std::uint64_t>(words).value_or(0);
    } else if (key == "EVAL") {
        open_.outlook = outlookOfEval(words);
    } else if (key == "WINRATE" && open_.outlook && !open_.outlook->proof) {
        // Better than its points, whose scale is its own.
        bool isNumber = false;
        const double chance = QByteArray(words.data(), std::ssize(words)).toDouble(&isNumber);
        if (isNumber && chance >= 0 && chance <= 1) {
            open_.outlook->chance = chance;
        }
    } else if (key == "BESTLINE") {
        open_.line = leadingCells(words);
    }
}

void EngineReports::enter(const Row& row) {
    std::vector<MoveValue>& moves = analysis_.moves;
    if (row.line.empty() || !row.outlook || row.rank < 0 || row.rank >= mostRowsReported ||
        !isLegal(board_, row.line.front())) {
        return;
    }
    // The rows of a new depth come best first, and push out what was said of the same moves.
    const std::size_t rowCount = std::max<std::size_t>(moves.size(), row.rank + 1);
    std::erase_if(moves, [&](const MoveValue& move) { return move.cell == row.line.front(); });
    moves.insert(moves.begin() + std::min<std::ptrdiff_t>(row.rank, std::ssize(moves)),
                 {row.line.front(), *row.outlook, row.line});
    moves.resize(std::min(moves.size(), rowCount));
    analysis_.depth = row.rank == 0 ? row.depth : analysis_.depth;
    analysis_.nodes = std::max(analysis_.nodes, row.nodes);
    changed_ = true;
}

std::optional<Analysis> EngineReports::takeNews() {
    if (!std::exchange(changed_, false)) {
        return std::nullopt;
    }
    for (MoveValue& move : analysis_.moves) {
        Game game = Game::from(board_);
        move.line.erase(std::ranges::find_if(move.line,
                                             [&](Cell cell) {
                                                 return !isLegal(game.board(), cell) ||
                                                        game.play(cell).has_value();
                                             }),
                        move.line.end());
    }
    // Rapfi reports each row as it is searched, and ranks them only afterwards.
    Analysis news = analysis_;
    std::ranges::stable_sort(news.moves, &Outlook::isBetterThan, &MoveValue::outlook);
    return news;
}

} // namespace tictactoe
