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

int numberOfRule(Rule rule) {
    switch (rule) {
    case Rule::Exact:
        return 1;
    case Rule::Renju:
        return 4;
    case Rule::CaroOverline:
        return 8;
    case Rule::Caro:
        return 9;
    case Rule::Freestyle:
        break;
    }
    return 0;
}

std::optional<Rule> ruleNumbered(std::int64_t number) {
    for (const Rule rule :
         {Rule::Freestyle, Rule::Exact, Rule::Renju, Rule::CaroOverline, Rule::Caro}) {
        if (numberOfRule(rule) == number) {
            return rule;
        }
    }
    return std::nullopt;
}

} // namespace tictactoe::gomocup
