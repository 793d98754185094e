#include "core/record/reading.h"
#include "core/record/text.h"

#include <algorithm>

namespace tictactoe {
namespace record {
namespace {

constexpr int largestPosSize = static_cast<int>(text::letters.size());

// Until the size is known, each cell's row is the number as written: from 1, from the bottom.
void addPosMoves(const TextLine& line, std::vector<WrittenMove>& moves) {
    constexpr std::string_view separators = " \t,;";
    std::string_view rest = line.text;
    for (;;) {
        rest.remove_prefix(std::min(rest.find_first_not_of(separators), rest.size()));
        if (rest.empty()) {
            return;
        }
        const std::string_view start = rest;
        const std::size_t column = text::letters.find(text::lowered(rest.substr(0, 1)));
        rest.remove_prefix(1);
        const std::optional<int> row = takeNumber(rest);
        // Prose can start like a move ("A4 paper"), so nothing is made of the part before.
        if (column == std::string_view::npos || !row) {
            refuse(RecordCause::NotAGame, line.number, start);
        }
        moves.push_back({{*row, static_cast<int>(column)},
                         {line.number, start.substr(0, start.size() - rest.size())}});
    }
}

Rules assumedPosRules(const std::vector<WrittenMove>& moves, std::optional<Rules> hint) {
    int needed = 0;
    for (const WrittenMove& move : moves) {
        // No board makes this move legal, and the game stops at it.
        if (move.cell.row < 1 || move.cell.row > largestPosSize) {
            break;
        }
        needed = std::max({needed, move.cell.row, move.cell.column + 1});
    }
    if (needed == 0) {
        const TextLine first = moves.empty() ? TextLine{} : moves.front().source;
        refuse(RecordCause::NotAGame, first.number, first.text);
    }
    if (hint && hint->size() >= needed && hint->size() <= largestPosSize) {
        return *hint;
    }
    return checkedRules(needed <= 15 ? 15 : needed <= 20 ? 20 : largestPosSize, 0, std::nullopt);
}

// A chat or a one-line field joins our line to the moves.
std::vector<TextLine> partedBeforeSettings(std::span<const TextLine> lines) {
    std::vector<TextLine> parts;
    for (const TextLine& line : lines) {
        const std::size_t at = text::lowered(line.text).find(settingsWord);
        if (at == 0 || at == std::string::npos) {
            parts.push_back(line);
        } else {
            parts.push_back({line.number, text::trimmed(line.text.substr(0, at))});
            parts.push_back({line.number, line.text.substr(at)});
        }
    }
    return parts;
}

Rules statedPosRules(const Settings& settings) {
    if (!settings.size) {
        refuse(RecordCause::DamagedSettings, settings.line.number, settings.line.text);
    }
    return checkedRules(*settings.size, settings.line.number, settings);
}

} // namespace

RecordReading readPos(std::span<const TextLine> lines, std::optional<Rules> hint) {
    const std::vector<TextLine> parts = partedBeforeSettings(lines);
    const std::optional<Settings> settings = readSettings(parts);
    std::vector<WrittenMove> moves;
    for (const TextLine& part : parts) {
        if (!isSettingsLine(part)) {
            addPosMoves(part, moves);
        }
    }
    const Rules rules = settings ? statedPosRules(*settings) : assumedPosRules(moves, hint);
    for (WrittenMove& move : moves) {
        move.cell.row = rules.size() - move.cell.row;
    }
    RecordReading reading = replay(rules, moves);
    reading.boardAssumed = !settings;
    return reading;
}

} // namespace record

std::optional<std::string> writePos(const Game& game) {
    const int size = game.rules().size();
    if (size > record::largestPosSize) {
        return std::nullopt;
    }
    std::string pos;
    for (const Cell cell : game.board().moves()) {
        pos += text::letters[cell.column] + std::to_string(size - cell.row);
    }
    return pos;
}

} // namespace tictactoe
