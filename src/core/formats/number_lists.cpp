#include "core/formats/pos_notation.h"

#include <algorithm>
#include <set>

// The formats that are nothing but numbers: Yixin-Board's .sav, binary .pos, and Gomocup's
// openings.
namespace tictactoe::record {
namespace {

struct WrittenNumber {
    int value = 0;
    TextLine source = {};
};

// False if the line holds anything else.
bool addNumbersOf(const TextLine& line, char separator, std::vector<WrittenNumber>& numbers) {
    for (const std::string_view piece : text::split(line.text, separator)) {
        const std::optional<std::int16_t> number = text::number<std::int16_t>(piece);
        if (number) {
            numbers.push_back({*number, {line.number, piece}});
        } else if (!piece.empty()) {
            return false;
        }
    }
    return true;
}

WrittenNode moveFromNumbers(Cell cell, const WrittenNumber& first, const WrittenNumber& second) {
    const std::string_view last = second.source.text;
    return {.kind = WrittenNode::Kind::Move,
            .cell = cell,
            .source = {first.source.number, {first.source.text.data(), last.data() + last.size()}}};
}

// Pairs of offsets from the centre, or nothing.
std::vector<WrittenNumber> offsetsIn(const TextLine& line) {
    std::vector<WrittenNumber> numbers;
    const bool isNumbers = line.text.find_first_not_of("0123456789-, ") == std::string_view::npos;
    return isNumbers && addNumbersOf(line, ',', numbers) && numbers.size() % 2 == 0
               ? numbers
               : std::vector<WrittenNumber>();
}

} // namespace

bool collectYixinSav(std::span<const TextLine> lines, Collector& collector) {
    std::vector<WrittenNumber> numbers;
    for (const TextLine& line : lines) {
        if (!addNumbersOf(line, ' ', numbers) ||
            std::ssize(numbers) > 2 * std::ptrdiff_t{maxRecordDepth}) {
            return false;
        }
    }
    if (numbers.size() < 3 || numbers[0].value <= 0 || numbers[2].value < 0 ||
        (lines.size() > 1 && numbers[1].source.number == numbers[0].source.number)) {
        return false;
    }
    collector.add([&] {
        WrittenGame game = {
            .rules = usualRules(numbers[1].value, numbers[0].value, lines.front().number)};
        const std::size_t end = 3 + 2 * static_cast<std::size_t>(numbers[2].value);
        for (std::size_t at = 3; at + 1 < std::min(end, numbers.size()); at += 2) {
            game.append(moveFromNumbers({numbers[at].value, numbers[at + 1].value}, numbers[at],
                                        numbers[at + 1]));
        }
        if (numbers.size() != end) {
            game.problems.push_back(
                numbers.size() < end ? RecordProblem{RecordCause::CutShort}
                                     : problemAt(RecordCause::UnreadableRest, numbers[end].source));
        }
        return game;
    });
    return true;
}

bool collectOffsetOpenings(std::span<const TextLine> lines, Collector& collector) {
    constexpr std::size_t linesSearched = 5;
    // One pair to a line is one game's list of cells, and no offsets.
    if (std::ranges::none_of(
            lines.first(std::min(lines.size(), linesSearched)), [](const TextLine& line) {
                return offsetsIn(line).size() > 2 && line.text.find(", ") != std::string_view::npos;
            })) {
        return false;
    }
    int reach = 0;
    for (const TextLine& line : lines) {
        for (const WrittenNumber& offset : offsetsIn(line)) {
            const int needed = offset.value < 0 ? -2 * offset.value : 2 * offset.value + 1;
            reach = needed > largestPosSize ? reach : std::max(reach, needed);
        }
    }
    const Rules rules = assumedPosRules(reach, collector.options.hint);
    for (const TextLine& line : lines) {
        collector.reach(line.text.data());
        if (line.text.starts_with('#')) {
            collector.note(problemAt(RecordCause::TextSkipped, line));
            continue;
        }
        collector.add([&] {
            const std::vector<WrittenNumber> offsets = offsetsIn(line);
            if (offsets.empty()) {
                refuse(RecordCause::NotAGame, line);
            }
            WrittenGame game = {.rules = rules, .problems = {{RecordCause::BoardAssumed}}};
            const int centre = rules.size() / 2;
            for (std::size_t at = 0; at < offsets.size(); at += 2) {
                game.append(
                    moveFromNumbers({centre + offsets[at + 1].value, centre + offsets[at].value},
                                    offsets[at], offsets[at + 1]));
            }
            return game;
        });
    }
    return true;
}

bool collectBinaryPos(std::string_view bytes, Collector& collector) {
    const Rules rules = usualRules(15, 15, 0);
    const std::size_t count = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front());
    if (count == 0 || bytes.size() <= count ||
        bytes.find_first_not_of(std::string_view("\0\x1A\r\n", 4), count + 1) !=
            std::string_view::npos) {
        return false;
    }
    const std::string_view moves = bytes.substr(1, count);
    const std::set<unsigned char> cells(moves.begin(), moves.end());
    const auto isText = [](char byte) {
        return (byte >= ' ' && byte <= '~') || byte == '\n' || byte == '\r' || byte == '\t';
    };
    // A count of 9, 10 or 13 looks like white space, but a written move has a digit.
    const bool mayBeText =
        bytes.front() >= ' ' || moves.find_first_of("0123456789 ") != std::string_view::npos;
    if (cells.size() < count || *cells.rbegin() >= rules.cellCount() ||
        (mayBeText && std::ranges::all_of(bytes.substr(0, count + 1), isText))) {
        return false;
    }
    // The file has no text for its cells, so a message quotes these.
    std::vector<std::string> names;
    for (const unsigned char index : moves) {
        names.push_back(writeCell(rules.cellAt(index), rules.size()));
    }
    collector.add([&] {
        WrittenGame game = {.rules = rules};
        for (const unsigned char index : moves) {
            game.append({.kind = WrittenNode::Kind::Move,
                         .cell = rules.cellAt(index),
                         .source = {0, names[game.nodes.size()]}});
        }
        return game;
    });
    return true;
}

} // namespace tictactoe::record
