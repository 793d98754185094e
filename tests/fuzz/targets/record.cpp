#include "core/formats/loss.h"
#include "core/formats/plain_game.h"
#include "core/formats/renlib.h"
#include "core/formats/sgf.h"
#include "fuzz/targets/targets.h"

#include <algorithm>

#ifdef FUZZ_XML
#include "app/files/rif_reader.h"
#endif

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
    const Game end = tree.gameAt(last);
    require(end.board().moveCount() == end.setUpCount() + tree[last].number, "every move is legal");
    if (const RenLibFile library = writeRenLib(tree);
        library.bytes && !library.dropsSetUps && tree.start() == Board(tree.rules())) {
        const RecordReading read = readRecord(*library.bytes);
        require(read.games.size() == 1 && read.isWhole() &&
                    read.games.front().idLimit() == tree.idLimit(),
                "a library reads back with every move");
    }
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
    ReadOptions options = {.hint = Rules::make(hintSize, 3), .mostNodes = 1'000'000};
#ifdef FUZZ_XML
    options.xmlReader = collectRif;
#endif
    const RecordReading reading = readRecord(bytes, options);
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
