#include "core/record/record.h"

#include "core/record/reading.h"
#include "core/record/text.h"

namespace tictactoe {

RecordReading readRecord(std::string_view bytes, std::optional<Rules> hint) {
    if (bytes.size() > maxRecordBytes) {
        return {.problem = RecordProblem{RecordCause::TooLarge}};
    }
    const std::string ascii = record::decodeToAscii(bytes);
    std::vector<record::TextLine> lines;
    int number = 0;
    for (const std::string_view line : text::split(ascii, '\n')) {
        ++number;
        if (!line.empty()) {
            lines.push_back({number, line});
        }
    }
    if (lines.empty()) {
        return {.problem = RecordProblem{RecordCause::Empty}};
    }
    try {
        std::optional<RecordReading> psq = record::readPsq(lines);
        return psq ? std::move(*psq) : record::readPos(lines, hint);
    } catch (const record::Refusal& refusal) {
        return {.problem = refusal.problem};
    }
}

std::string writeRecordText(const Game& game) {
    const std::optional<std::string> pos = writePos(game);
    return pos ? *pos + '\n' + record::writeSettings(game.rules(), true) : writePsq(game);
}

} // namespace tictactoe
