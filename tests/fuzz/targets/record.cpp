#include "core/formats/loss.h"
#include "core/formats/plain_game.h"
#include "core/formats/sgf.h"
#include "fuzz/targets/targets.h"

#include <algorithm>

namespace tictactoe::fuzz {
namespace {

void requireReadsBack(const GameTree& tree) {
    const RecordReading again = readSgf(writeSgf(tree));
    require(again.games.size() == 1 && again.isWhole(), "a tree reads back whole");
    const GameTree& copy = again.games.front();
    require(lossBetween({&tree, 1}, again.games) == Loss() &&
                lossBetween(again.games, {&tree, 1}).moves == 0,
            "writing loses nothing");
    // The first writing may move a node that has no move.
    require(readSgf(writeSgf(copy)).games == again.games, "a tree reads back the same");
    const int last = tree.endOfLine();
    require(tree.gameAt(last).board().moveCount() == tree.start().moveCount() + tree[last].number,
            "every move is legal");
    if (const std::optional<Game> game = plainGameOf(tree, false).game) {
        for (const std::string& text : {writePsq(*game), writeRecordText(*game)}) {
            const RecordReading plain = readRecord(text, {Rules()});
            require(plain.games.size() == 1 && plain.games.front().mainGame() == *game &&
                        plain.problems.empty(),
                    "a game reads back the same");
        }
    }
}

} // namespace

bool recordTarget(std::string_view bytes) {
    const int hintSize = static_cast<int>(bytes.size() % 30);
    const RecordReading reading = readRecord(bytes, {Rules::make(hintSize, 3)});
    require(!reading.games.empty() ||
                (reading.problems.size() == 1 && reading.problems.front().refuses()),
            "a refusal has a cause");
    for (const RecordProblem& problem : reading.problems) {
        require(problem.value.size() < 200 &&
                    std::ranges::none_of(problem.value,
                                         [](unsigned char letter) { return letter < ' '; }),
                "the value can be shown");
        require(!problem.endsLine() || problem.move > 0, "a notice names the first move left out");
    }
    for (const GameTree& tree : reading.games) {
        requireReadsBack(tree);
    }
    return !reading.games.empty();
}

} // namespace tictactoe::fuzz
