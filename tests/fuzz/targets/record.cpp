#include "core/record/record.h"
#include "fuzz/targets/targets.h"

#include <algorithm>

namespace tictactoe::fuzz {

bool recordTarget(std::string_view bytes) {
    const int hintSize = static_cast<int>(bytes.size() % 30);
    const RecordReading reading = readRecord(bytes, Rules::make(hintSize, 3));
    require(reading.game || reading.problem, "a refusal has a cause");
    if (const auto& problem = reading.problem) {
        require(problem->value.size() < 50 &&
                    std::all_of(problem->value.begin(), problem->value.end(),
                                [](char letter) { return letter >= ' ' && letter <= '~'; }),
                "the value can be shown");
        require(problem->move == (reading.game ? reading.game->board().moveCount() + 1 : 0),
                "a notice names the first move left out");
    }
    if (reading.game) {
        for (const std::string& text : {writePsq(*reading.game), writeRecordText(*reading.game)}) {
            const RecordReading again = readRecord(text, Rules());
            require(again.game == reading.game && !again.problem, "a game reads back the same");
        }
    }
    return reading.game.has_value();
}

} // namespace tictactoe::fuzz
