#include "fit/book_maker.h"

#include "core/engine/search/engine.h"
#include "core/players/opening_book.h"

#include <array>
#include <deque>
#include <ostream>
#include <string>

namespace tictactoe::fit {
namespace {

constexpr Cell bookCentre{7, 7};
// The last entries have this many marks.
constexpr int bookDepth = 3;
constexpr int linesPerEntry = 5;
// About four in a hundred games, from a level position.
constexpr int mostPointsToGiveUp = 35;
// The other side's moves are expected in the book, or this near to the first mark.
constexpr int expectedReach = 2;

std::string lettersOf(std::span<const Cell> cells) {
    std::string letters;
    for (const Cell cell : cells) {
        letters += static_cast<char>('a' + cell.row);
        letters += static_cast<char>('a' + cell.column);
    }
    return letters;
}

class BookMaker {
public:
    BookMaker(Rule rule, std::uint64_t nodes)
        : board_(Rules::make(2 * bookCentre.row + 1, 5, rule).value()), nodes_(nodes) {
        add("hhhggg");
        board_.play(bookCentre);
        for (const Mark side : {Mark::X, Mark::O}) {
            grow(side);
        }
    }

    [[nodiscard]] const std::vector<BookEntry>& entries() const { return entries_; }

private:
    void add(std::string replies) {
        const std::string& played = texts_.emplace_back(lettersOf(board_.moves()));
        entries_.push_back(
            {board_.rules().rule(), played, texts_.emplace_back(std::move(replies))});
    }

    [[nodiscard]] std::vector<Cell> goodMoves() {
        const std::vector<RatedMove> moves = engine_.bestMoves(board_, linesPerEntry, {}, {nodes_});
        std::vector<Cell> good;
        for (const RatedMove& move : moves) {
            if (move.score >= moves.front().score - mostPointsToGiveUp) {
                good.push_back(move.cell);
            }
        }
        return good;
    }

    [[nodiscard]] std::vector<Cell> expectedMoves() const {
        std::vector<Cell> cells = bookMoves(board_, entries_);
        for (int rows = -expectedReach; rows <= expectedReach; ++rows) {
            for (int columns = -expectedReach; columns <= expectedReach; ++columns) {
                const Cell cell{bookCentre.row + rows, bookCentre.column + columns};
                if (board_.isFree(cell)) {
                    cells.push_back(cell);
                }
            }
        }
        return cells;
    }

    // A mirror image of a position that is in the book adds nothing.
    void grow(Mark side) {
        if (board_.toMove() == side && bookMoves(board_, entries_).empty()) {
            add(lettersOf(goodMoves()));
        }
        if (board_.moveCount() == bookDepth) {
            return;
        }
        for (const Cell cell :
             board_.toMove() == side ? bookMoves(board_, entries_) : expectedMoves()) {
            board_.play(cell);
            grow(side);
            board_.undo();
        }
    }

    Board board_;
    std::uint64_t nodes_;
    Engine engine_;
    // What the entries point into.
    std::deque<std::string> texts_;
    std::vector<BookEntry> entries_;
};

} // namespace

void writeBook(std::ostream& out, std::uint64_t nodes) {
    constexpr std::array<std::string_view, allRules.size()> names = {"Freestyle", "Exact", "Renju",
                                                                     "Caro"};
    out << "// Written by `tictactoe-fit book nodes=" << nodes << "`.\n"
        << "#include \"core/players/opening_book.h\"\n\n#include <array>\n\n"
        << "namespace tictactoe {\nnamespace {\n\n// clang-format off\n"
        << "constexpr auto bookEntries = std::to_array<BookEntry>({\n";
    for (const Rule rule : allRules) {
        const BookMaker maker(rule, nodes);
        for (const BookEntry& entry : maker.entries()) {
            out << "    {Rule::" << names.at(static_cast<std::size_t>(rule)) << ", \""
                << entry.played << "\", \"" << entry.replies << "\"},\n";
        }
    }
    out << "});\n// clang-format on\n\n} // namespace\n\n"
        << "constinit const std::span<const BookEntry> openingBook = bookEntries;\n\n"
        << "} // namespace tictactoe\n";
}

} // namespace tictactoe::fit
