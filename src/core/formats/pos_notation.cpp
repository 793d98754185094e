#include "core/formats/pos_notation.h"

#include "core/formats/own_line.h"

#include <algorithm>

namespace tictactoe {
namespace record {

bool mentionsCell(const TextLine& line) {
    const std::string_view words = line.text;
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        const bool isTimes =
            (words[at] == 'x' || words[at] == 'X') && at > 0 && isListDigit(words[at - 1]);
        if (isListLetter(words[at]) && isListDigit(words[at + 1]) && !isTimes &&
            (at == 0 || !isListLetter(words[at - 1]))) {
            return true;
        }
    }
    return false;
}

std::optional<WrittenNode> takePosMove(TextLine& line) {
    if (line.text.size() < 2 || !isListLetter(line.text[0]) || !isListDigit(line.text[1])) {
        return std::nullopt;
    }
    const char letter = line.text.front();
    std::string_view rest = line.text.substr(1);
    const int row = takeNumber(rest).value_or(0);
    const TextLine source = {line.number, line.text.substr(0, line.text.size() - rest.size())};
    line.text = rest;
    return WrittenNode{.kind = WrittenNode::Kind::Move,
                       .cell = {row, letter - (letter >= 'a' ? 'a' : 'A')},
                       .source = source};
}

void takePosMoves(TextLine& line, WrittenGame& game) {
    constexpr std::string_view separators = " \t\n,;_-/|";
    for (bool isApart = true; !line.text.empty();) {
        const char first = line.text.front();
        const std::string_view word = first == '-' || first == 'p' || first == 'P'
                                          ? line.text.substr(0, line.text.find_first_of(" \t\n,;"))
                                          : std::string_view();
        if (isApart && (word == posPass || text::lowered(word.substr(0, 5)) == "pass")) {
            game.append({.kind = WrittenNode::Kind::Pass, .source = {line.number, word}});
            line.text.remove_prefix(word.size());
        } else if (std::optional<WrittenNode> move = takePosMove(line)) {
            game.append(std::move(*move));
            isApart = false;
        } else if (separators.find(first) != std::string_view::npos) {
            line.text.remove_prefix(1);
            isApart = first != '-';
        } else {
            return;
        }
    }
}

std::string_view takePosLabel(std::string_view& text) {
    constexpr std::size_t longest = 60;
    const std::size_t end = text.substr(0, longest).find_first_of(":=");
    const std::string_view label = text.substr(0, end);
    if (end == std::string_view::npos || mentionsCell({0, label}) ||
        std::ranges::all_of(label, [](char letter) { return letter >= ' ' && letter <= '@'; })) {
        return {};
    }
    if (const std::string word = text::lowered(text::trimmed(label));
        word.ends_with("black") || word.ends_with("white")) {
        return {};
    }
    text = text::trimmed(text.substr(end + 1));
    return label;
}

int posSizeNeeded(const WrittenGame& game) {
    int needed = 0;
    for (const WrittenNode& node : game.nodes) {
        if (node.kind != WrittenNode::Kind::Move) {
            continue;
        }
        // No board makes this move legal, and the game stops at it.
        if (node.cell.row < 1 || node.cell.row > largestPosSize) {
            break;
        }
        needed = std::max({needed, node.cell.row, node.cell.column + 1});
    }
    return needed;
}

Rules assumedPosRules(int sizeNeeded, std::optional<Rules> hint) {
    if (hint && hint->size() >= sizeNeeded && hint->size() <= largestPosSize) {
        return *hint;
    }
    const int size = sizeNeeded <= 15 ? 15 : sizeNeeded <= 20 ? 20 : largestPosSize;
    return usualRules(size, size, 0);
}

void countRowsFromTop(WrittenGame& game) {
    for (WrittenNode& node : game.nodes) {
        node.cell.row = game.rules.size() - node.cell.row;
    }
}

} // namespace record

std::string writeCell(Cell cell, int size) {
    return size > record::largestPosSize
               ? std::to_string(cell.column + 1) + ',' + std::to_string(cell.row + 1)
               : text::letters[cell.column] + std::to_string(size - cell.row);
}

std::optional<std::string> writePos(const Game& game) {
    const int size = game.rules().size();
    if (size > record::largestPosSize) {
        return std::nullopt;
    }
    std::string pos;
    Mark turn = Mark::X;
    for (const Cell cell : game.board().moves()) {
        // A variant has no pass, and its marks may have gone.
        if (game.rules().isVariant() || game.board().holds(cell, turn)) {
            turn = other(turn);
        } else {
            pos += record::posPass;
        }
        pos += writeCell(cell, size);
    }
    return turn == game.board().toMove() ? pos : pos.append(record::posPass);
}

std::string writeRecordText(const Game& game) {
    const Rules rules = game.rules();
    const std::optional<std::string> pos = writePos(game);
    if (!pos) {
        return writePsq(game);
    }
    return *pos + '\n' +
           record::writeOwnLine(
               {.lineLength = rules.lineLength(), .size = rules.size(), .rule = rules.rule()}) +
           '\n';
}

} // namespace tictactoe
