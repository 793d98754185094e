#include "core/formats/sgf_syntax.h"

#include "core/formats/text.h"

#include <algorithm>
#include <array>

namespace tictactoe::record {

std::string sgfSpelling(Cell cell, Rules rules) {
    if (rules.size() > std::ssize(sgfLetters)) {
        return std::to_string(cell.column + 1) + ',' + std::to_string(cell.row + 1);
    }
    return {sgfLetters.at(cell.column), sgfLetters.at(cell.row)};
}

std::optional<Cell> sgfCell(std::string_view raw, int size) {
    const auto isOnBoard = [&](char letter) {
        return letter >= 'a' && letter <= 'z' && letter - 'a' < size;
    };
    if (raw.size() == 2 && isOnBoard(raw[0]) && isOnBoard(raw[1])) {
        return Cell{raw[1] - 'a', raw[0] - 'a'};
    }
    raw = text::trimmed(raw);
    const auto indexOf = [&](char letter) {
        const std::size_t index = sgfLetters.find(letter);
        const bool shouted = index != std::string_view::npos && size <= std::ssize(text::letters);
        return static_cast<int>(shouted ? index % text::letters.size() : index);
    };
    if (raw.size() == 2 && indexOf(raw[0]) >= 0 && indexOf(raw[1]) >= 0) {
        return Cell{indexOf(raw[1]), indexOf(raw[0])};
    }
    if (const std::size_t comma = raw.find(','); comma != std::string_view::npos) {
        const auto column = text::number<std::uint16_t>(text::trimmed(raw.substr(0, comma)));
        const auto row = text::number<std::uint16_t>(text::trimmed(raw.substr(comma + 1)));
        return column && row ? std::optional(Cell{*row - 1, *column - 1}) : std::nullopt;
    }
    if (!raw.empty() && indexOf(raw[0]) >= 0) {
        if (const auto row = text::number<std::uint16_t>(raw.substr(1))) {
            return Cell{size - *row, indexOf(raw[0])};
        }
    }
    return std::nullopt;
}

std::vector<Cell> sgfCells(std::string_view raw, Rules rules) {
    const std::size_t colon = raw.find(':');
    const auto one = sgfCell(raw.substr(0, colon), rules.size());
    const auto another = sgfCell(raw.substr(colon + 1), rules.size());
    std::vector<Cell> cells;
    if (one && another && rules.contains(*one) && rules.contains(*another)) {
        const auto [top, bottom] = std::minmax(one->row, another->row);
        const auto [left, right] = std::minmax(one->column, another->column);
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column) {
                cells.push_back({row, column});
            }
        }
    }
    return cells;
}

Mark sgfSide(std::string_view raw) {
    return text::trimmed(raw).find_first_of("wW2") == 0 ? Mark::O : Mark::X;
}

std::string sgfText(std::string_view raw) {
    raw = text::trimmed(raw);
    std::string text;
    text.reserve(raw.size());
    for (std::size_t at = 0; at < raw.size(); ++at) {
        // An escaped line break only keeps the file's lines short.
        if (raw[at] != '\\' || (++at < raw.size() && raw[at] != '\n')) {
            text += raw[at];
        }
    }
    return text;
}

std::string sgfEscaped(std::string_view text) {
    // An escaped line break says nothing, and keeps the blank beside it from being trimmed.
    const auto guard = [](std::string_view edge) {
        return !edge.empty() && text::trimmed(edge).empty() ? "\\\n" : "";
    };
    std::string raw = guard(text.substr(0, 1));
    for (const char letter : text) {
        if (letter == ']' || letter == '\\') {
            raw += '\\';
        }
        raw += letter;
    }
    return text.empty() ? raw : raw + guard(text.substr(text.size() - 1));
}

std::string sgfMended(std::string_view raw) {
    std::string mended;
    mended.reserve(raw.size());
    bool isEscaped = false;
    for (const char letter : raw) {
        if (letter == ']' && !isEscaped) {
            mended += '\\';
        }
        mended += letter;
        isEscaped = letter == '\\' && !isEscaped;
    }
    return mended;
}

std::string sgfNodesOf(const SgfProperties& properties) {
    std::string text;
    const SgfProperty* last = nullptr;
    for (const SgfProperty& property : properties) {
        const bool startsNode = last == nullptr || last->node != property.node;
        text += startsNode ? ";" : "";
        text += startsNode || last->name != property.name ? property.name : "";
        text += '[' + property.value + ']';
        last = &property;
    }
    return text;
}

bool isSgfExtra(std::string_view name) {
    constexpr std::array<std::string_view, 30> taken = {"FF",
                                                        "GM",
                                                        "CA",
                                                        "AP",
                                                        "SZ",
                                                        "RU",
                                                        "PB",
                                                        "PW",
                                                        "DT",
                                                        "GN",
                                                        "RE",
                                                        "AB",
                                                        "AW",
                                                        "AE",
                                                        "PL",
                                                        "C",
                                                        "N",
                                                        "B",
                                                        "W",
                                                        "LB",
                                                        "TR",
                                                        "SQ",
                                                        "CR",
                                                        "MA",
                                                        "AR",
                                                        "LN",
                                                        "HO",
                                                        "TTB",
                                                        ownSgfProperty,
                                                        pastEndSgfProperty};
    return !name.empty() &&
           std::ranges::all_of(name, [](char letter) { return letter >= 'A' && letter <= 'Z'; }) &&
           std::ranges::find(taken, name) == taken.end();
}

} // namespace tictactoe::record
