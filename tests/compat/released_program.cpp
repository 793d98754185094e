// A program written against the headers of the first release. It must go on building and passing as
// it is: never edit it to suit a change.

#include <tictactoe/board.h>
#include <tictactoe/game.h>
#include <tictactoe/player.h>
#include <tictactoe/rules.h>
#include <tictactoe/scoreboard.h>

#include <cstdio>
#include <exception>

using namespace tictactoe;

namespace {

int failures = 0;

void check(bool holds, const char* what) {
    if (!holds) {
        std::printf("Broken: %s\n", what);
        ++failures;
    }
}

class FirstFreeCell final : public Player {
public:
    Cell choose(const Board& board, Random& /*random*/, const Budget& /*budget*/) override {
        return board.freeCells().front();
    }
};

void useRules() {
    static_assert(other(Mark::X) == Mark::O && Cell{0, 2} < Cell{1, 0});
    static_assert(Rules::minSize == 3 && Rules::maxSize == 100 && Rules().isClassic());
    static_assert(Rules::usualLineLength(4) == 4 && Rules::usualLineLength(15) == 5);
    static_assert(!Rules::make(4, 5) && !Rules::make(101, 5) && Rules::make(3, 3) == Rules());
    const Rules rules = Rules::make(15, 5).value();
    check(rules.size() == 15 && rules.lineLength() == 5 && rules.cellCount() == 225, "sizes");
    check(rules.contains({14, 0}) && !rules.contains({0, 15}), "contains");
    check(rules.indexOf({.row = 1, .column = 2}) == 17 && rules.cellAt(17) == Cell{1, 2},
          "indices");
    check(Rules() < rules, "the order of rules");
}

void useBoard() {
    static_assert(allDirections.size() == 4 && allDirections[1] == Direction::Column);
    static_assert(step({1, 1}, Direction::Diagonal, 2) == Cell{3, 3});
    constexpr Line line{{0, 2}, Direction::AntiDiagonal, 3};
    check(line.at(1) == Cell{1, 1} && line.last() == Cell{2, 0} && line.contains({1, 1}), "lines");

    Board board(Rules::make(7, 5).value());
    for (const int column : {0, 1, 2, 4, 5}) {
        board.setToMove(Mark::X);
        board.play({0, column});
    }
    check(board.rules().size() == 7 && board.toMove() == Mark::O && !board.isFull(), "the turn");
    check(board.moveCount() == 5 && board.moves().back() == Cell{0, 5}, "moves");
    check(board.at({0, 0}) == Mark::X && board.holds({0, 0}, Mark::X), "marks");
    check(board.isFree({0, 3}) && board.freeCells().size() == 44, "free cells");
    check(board.wins({0, 3}, Mark::X) && !board.wins({0, 3}, Mark::O), "six in a row wins");
    check(board.winningLines({0, 3}, Mark::X) == std::vector{Line{{0, 0}, Direction::Row, 6}},
          "winning lines");
    const Board before = board;
    board.play({6, 6});
    board.undo();
    check(board == before, "undo");
}

void useGame() {
    Game game;
    check(!game.undo() && !game.outcome() && game.rules() == Rules() && game == Game(Rules()),
          "a new game");
    check(game.play({3, 0}) == MoveError::OffBoard, "a move off the board");
    for (const Cell cell : {Cell{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}}) {
        check(!game.play(cell), "a legal move");
    }
    check(game.outcome() == winFor(Mark::X) && game.winningLines().size() == 1, "a win");
    check(game.play({2, 2}) == MoveError::GameOver, "a move after the end");
    check(game.undo() && game.play({0, 0}) == MoveError::Taken && game.board().moveCount() == 4,
          "a taken cell");
}

void usePlayers() {
    static_assert(Random(0).next() == 0xe220a8397b1dcdafU && Random(0).below(10) == 5);
    static_assert(minStrength == 1 && maxStrength == 8 && allOpponents.size() >= 6);
    static_assert(hardIsExact(Rules()) && hardIsUnbeatable(Rules(), Mark::X));
    check(nameOf(Opponent::Blocker) == "blocker" && opponentNamed("learner") == Opponent::Learner,
          "names");
    check(makePlayer(Opponent::Human) == nullptr, "no player for a person");

    const std::atomic<bool> stop = false;
    const Budget budget{std::chrono::milliseconds(50), std::uint64_t{1} << 24U, &stop};
    check(!budget.stopped() && budget.time && budget.memoryBytes, "a budget");
    Random random(1);
    for (const Opponent opponent : {Opponent::Easy, Opponent::Medium, Opponent::Learner}) {
        const Board board;
        check(board.isFree(makePlayer(opponent)->choose(board, random, budget)), "a choice");
    }
    check(random.pick(std::array{7}) == 7, "pick");

    FirstFreeCell own;
    const std::unique_ptr<Player> hard = makePlayer(Opponent::Hard, minStrength);
    Game game;
    for (int move = 0; move < 9 && !game.outcome(); ++move) {
        Player& player = move % 2 == 0 ? own : *hard;
        game.play(player.choose(game.board(), random, {}));
    }
    check(game.outcome() == Outcome::OWins, "Hard beats a player of one's own");
}

void useScoreboard() {
    const Rival rival = Rival::make(Rules(), Opponent::Hard, 3);
    check(rival == Rival{Rules(), Opponent::Hard, 0}, "a rival");
    Scoreboard scores;
    scores.record(Matchup{rival, Mark::X}, Outcome::Draw);
    scores.record({rival, Mark::O}, Outcome::OWins, true);
    const auto [xWins, oWins, draws] = scores.total(Rules());
    check(Tally{xWins, oWins, draws} == Tally{0, 1, 1} && scores.tallies.size() == 2, "tallies");
    check(scores.streak(rival) == Streak{1, 1} && scores.streaks.size() == 1, "a streak");
    scores.endStreak(rival);
    const Standing standing = scores.standings().at(0);
    check(standing.rival == rival && standing.games() == 2 && standing.wins == 1 &&
              standing.draws == 1 && standing.losses == 0 &&
              standing.streak == Streak{.current = 0, .longest = 1},
          "standings");
    check(scores != Scoreboard(), "comparing scores");
}

} // namespace

int main() {
    try {
        useRules();
        useBoard();
        useGame();
        usePlayers();
        useScoreboard();
    } catch (const std::exception& error) {
        check(false, error.what());
    }
    return failures == 0 ? 0 : 1;
}
