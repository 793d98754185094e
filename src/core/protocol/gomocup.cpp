#include "core/protocol/gomocup.h"

#include "core/formats/text.h"

namespace tictactoe::gomocup {

std::string coordinatesOf(Cell cell) {
    return std::to_string(cell.column) + ',' + std::to_string(cell.row);
}

std::string coordinatesOf(const std::vector<Cell>& cells) {
    std::string words;
    for (const Cell cell : cells) {
        words += words.empty() ? "" : " ";
        words += coordinatesOf(cell);
    }
    return words;
}

std::optional<Cell> cellAt(std::string_view coordinates) {
    const std::size_t comma = coordinates.find(',');
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const auto column = text::number<int>(text::trimmed(coordinates.substr(0, comma)));
    const auto row = text::number<int>(text::trimmed(coordinates.substr(comma + 1)));
    return column && row ? std::optional(Cell{*row, *column}) : std::nullopt;
}

} // namespace tictactoe::gomocup
