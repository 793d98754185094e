#include "core/record/reading.h"
#include "core/record/text.h"

#include <algorithm>

namespace tictactoe {
namespace record {
namespace {

// Text copied from a message may have a few lines above the record.
constexpr std::size_t linesSearchedForHeader = 5;

// Takes two numbers with `separator` between them off the front of `rest`.
std::optional<std::pair<int, int>> takePair(std::string_view& rest, char separator) {
    const auto takeSigned = [&]() -> std::optional<int> {
        rest = text::trimmed(rest);
        const bool negative = rest.starts_with('-');
        rest.remove_prefix(negative ? 1 : 0);
        const std::optional<int> value = takeNumber(rest);
        return value && negative ? -*value : value;
    };
    const std::optional<int> first = takeSigned();
    rest = text::trimmed(rest);
    if (!first || !rest.starts_with(separator)) {
        return std::nullopt;
    }
    rest.remove_prefix(1);
    const std::optional<int> second = takeSigned();
    return second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

// The width and the height, if the line is a header.
std::optional<std::pair<int, int>> psqSidesIn(const TextLine& line) {
    constexpr std::string_view word = "piskvorky";
    const std::string lower = text::lowered(line.text);
    if (!lower.starts_with(word)) {
        return std::nullopt;
    }
    std::string_view rest = std::string_view(lower).substr(word.size());
    return takePair(rest, 'x');
}

bool isPsqHeader(const TextLine& line) {
    return psqSidesIn(line).has_value();
}

std::optional<WrittenMove> psqMoveIn(const TextLine& line) {
    std::string_view rest = line.text;
    const auto pair = takePair(rest, ',');
    const bool endsThere = rest.empty() || rest.front() == ',' ||
                           text::blanks.find(rest.front()) != std::string_view::npos;
    if (!pair || !endsThere) {
        return std::nullopt;
    }
    return WrittenMove{{pair->second - 1, pair->first - 1},
                       {line.number, line.text.substr(0, line.text.size() - rest.size())}};
}

// A move, whole or damaged, as opposed to a name, an end code or a result such as `2,Freestyle`.
bool resemblesPsqMove(const TextLine& line) {
    if (psqMoveIn(line)) {
        return true;
    }
    const std::string lower = text::lowered(line.text);
    const auto fields = text::split(lower, ',');
    if (fields.size() == 3 && text::number<int>(fields.back())) {
        return true;
    }
    const auto hasAny = [&](std::string_view set) {
        return lower.find_first_of(set) != std::string::npos;
    };
    return hasAny(text::digits) && hasAny(",;\t ") && !hasAny(text::letters) && !hasAny("?");
}

} // namespace

std::optional<RecordReading> readPsq(std::span<const TextLine> lines) {
    const auto top = lines.first(std::min(lines.size(), linesSearchedForHeader));
    const auto header = std::find_if(top.begin(), top.end(), isPsqHeader);
    if (header == top.end()) {
        return std::nullopt;
    }
    const auto body = lines.subspan(header - top.begin() + 1);
    // The line length of a second game in the same file is not this game's.
    const auto ownLines = std::find_if(body.begin(), body.end(), isPsqHeader) - body.begin();
    const std::optional<Settings> settings = readSettings(body.first(ownLines));
    const auto [width, height] = psqSidesIn(*header).value();
    if (width != height) {
        refuse(RecordCause::NotSquare, header->number,
               std::to_string(width) + 'x' + std::to_string(height));
    }
    const Rules rules = checkedRules(width, header->number, settings);

    std::vector<WrittenMove> moves;
    for (const TextLine& line : body) {
        const std::optional<WrittenMove> move = psqMoveIn(line);
        if (!move) {
            break;
        }
        moves.push_back(*move);
    }
    RecordReading reading = replay(rules, moves);
    // The format ends the list at any other line, which would drop moves without a word.
    const auto rest = body.subspan(moves.size());
    if (!reading.problem && std::any_of(rest.begin(), rest.end(), resemblesPsqMove)) {
        reading.problem = {RecordCause::UnreadableMove, rest.front().number,
                           static_cast<int>(moves.size()) + 1, text::excerpt(rest.front().text)};
    }
    return reading;
}

} // namespace record

std::string writePsq(const Game& game) {
    const std::string size = std::to_string(game.rules().size());
    std::string psq = "Piskvorky " + size + 'x' + size + ", 0:0, 0\n";
    for (const Cell cell : game.board().moves()) {
        psq += std::to_string(cell.column + 1) + ',' + std::to_string(cell.row + 1) + ",0\n";
    }
    // Piskvork takes any other text in place of these two names for an engine to load.
    return psq + "homo-1\nhomo-2\n-1\n" + record::writeSettings(game.rules(), false);
}

} // namespace tictactoe
