#include "core/formats/own_line.h"
#include "core/formats/text.h"

#include <algorithm>

namespace tictactoe {
namespace record {
namespace {

// Text copied from a message may have a few lines above the record.
constexpr std::size_t linesSearchedForHeader = 5;
constexpr std::string_view psqWord = "piskvorky";

std::string_view afterBlanks(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(text::blanks), text.size()));
}

// Takes one of these signs off the front of `rest`, with the spaces before it.
bool takeSign(std::string_view& rest, std::string_view signs) {
    const std::string_view after = afterBlanks(rest);
    if (after.substr(0, 1).find_first_of(signs) != 0) {
        return false;
    }
    rest = after.substr(1);
    return true;
}

std::optional<int> takeSigned(std::string_view& rest) {
    const bool negative = takeSign(rest, "-");
    rest = afterBlanks(rest);
    const std::optional<int> value = takeNumber(rest);
    return value && negative ? -*value : value;
}

// Takes two numbers with a separator between them off the front of `text`, or nothing.
std::optional<std::pair<int, int>> takePair(std::string_view& text, std::string_view separators) {
    std::string_view rest = text;
    const std::optional<int> first = takeSigned(rest);
    const std::optional<int> second =
        first && takeSign(rest, separators) ? takeSigned(rest) : std::nullopt;
    if (!first || !second) {
        return std::nullopt;
    }
    text = rest;
    return std::pair(*first, *second);
}

// Takes a header off the front of `text`, and gives its width and height.
std::optional<std::pair<int, int>> takePsqHeader(std::string_view& text) {
    if (text::lowered(text.substr(0, psqWord.size())) != psqWord) {
        return std::nullopt;
    }
    std::string_view rest = text.substr(psqWord.size());
    const auto sides = takePair(rest, "xX");
    if (!sides) {
        return std::nullopt;
    }
    // The two seats, and the one that began.
    if (takeSign(rest, ",") && takePair(rest, ":") && takeSign(rest, ",")) {
        takeSign(rest, text::digits);
    }
    text = afterBlanks(rest);
    return sides;
}

bool startsPsqGame(const TextLine& line) {
    std::string_view rest = line.text;
    return takePsqHeader(rest).has_value();
}

// Breaks the line before each header, since it may have lost its line breaks.
void addPartedAtHeaders(const TextLine& line, std::vector<TextLine>& parts) {
    const std::string lower = text::lowered(line.text);
    std::size_t start = 0;
    for (std::size_t at = lower.find(psqWord, 1); at != std::string::npos;
         at = lower.find(psqWord, at + 1)) {
        if (startsPsqGame({line.number, line.text.substr(at)})) {
            parts.push_back({line.number, text::trimmed(line.text.substr(start, at - start))});
            start = at;
        }
    }
    parts.push_back({line.number, line.text.substr(start)});
}

// Returns whether it said anything but 0.
bool skipPsqField(std::string_view& rest) {
    bool saysSomething = takeSigned(rest).value_or(0) != 0;
    if (rest.starts_with('.')) {
        rest.remove_prefix(1);
        saysSomething = takeNumber(rest).value_or(0) != 0 || saysSomething;
    }
    return saysSomething;
}

// Takes `x,y` and its time off the front of the line, or nothing.
std::optional<WrittenNode> takePsqMove(TextLine& line, std::set<Omission>& omissions) {
    std::string_view rest = line.text;
    const auto pair = takePair(rest, ",");
    if (!pair || (!rest.empty() && rest.front() != ',' && rest.front() != ' ')) {
        return std::nullopt;
    }
    const TextLine source = {line.number, line.text.substr(0, line.text.size() - rest.size())};
    if (takeSign(rest, ",")) {
        if (skipPsqField(rest)) {
            omissions.insert(Omission::Times);
        }
        // More numbers are moves that have run together, and nothing tells where each one ends.
        if (std::string_view more = rest; takeSign(more, ",") && takePair(more, ",")) {
            return std::nullopt;
        }
        // Some programs add a field of their own.
        if (takeSign(rest, ",") && skipPsqField(rest)) {
            omissions.insert(Omission::Text);
        }
    }
    line.text = afterBlanks(rest);
    return WrittenNode{.kind = WrittenNode::Kind::Move,
                       .cell = {pair->second - 1, pair->first - 1},
                       .source = source};
}

bool looksLikeDate(std::string_view line) {
    bool hasYear = false;
    for (std::string_view rest = line; !rest.empty();) {
        const int number = takeNumber(rest).value_or(0);
        hasYear = hasYear || (number >= 1900 && number < 2200);
        rest.remove_prefix(std::min(rest.find_first_of(text::digits), rest.size()));
    }
    const bool hasSigns = line.find_first_of("./-:") != std::string_view::npos;
    return hasYear && std::ranges::count(line, ',') <= (hasSigns ? 2 : 1) &&
           (hasSigns || text::lowered(line).find_first_of(text::letters) != std::string::npos);
}

// Whether two numbers with a comma between them stand anywhere in it.
bool holdsPsqMove(const TextLine& line) {
    for (std::string_view rest = line.text; !rest.empty();) {
        if (takePair(rest, ",")) {
            return !looksLikeDate(line.text);
        }
        takeNumber(rest);
        rest.remove_prefix(std::min(rest.find_first_of(text::digits), rest.size()));
    }
    return false;
}

// A damaged move, as opposed to a name, a date, an end code or a result such as `2,Freestyle`.
bool resemblesPsqMove(const TextLine& line) {
    if (holdsPsqMove(line)) {
        return true;
    }
    if (looksLikeDate(line.text)) {
        return false;
    }
    if (std::ranges::count(line.text, ',') == 2 &&
        text::number<int>(text::split(line.text, ',').back())) {
        return true;
    }
    return line.text.find_first_not_of("0123456789,;.- ") == std::string_view::npos &&
           line.text.find_first_of(text::digits) != std::string_view::npos &&
           line.text.find_first_of(",; ") != std::string_view::npos;
}

// Returns the text after the moves.
std::vector<TextLine> readPsqMoves(std::span<const TextLine> lines, WrittenGame& game) {
    std::vector<TextLine> trailer;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        TextLine rest = lines[index];
        const bool isHeader = index == 0 && takePsqHeader(rest.text);
        const std::size_t before = game.nodes.size();
        while (auto move = takePsqMove(rest, game.omissions)) {
            // Words after an earlier move were a note on it.
            if (!trailer.empty()) {
                game.omissions.insert(Omission::Text);
            }
            trailer.clear();
            game.append(std::move(*move));
        }
        if (!rest.text.empty()) {
            trailer.push_back(rest);
        }
        if (game.nodes.size() == before ? !isHeader || holdsPsqMove(rest)
                                        : resemblesPsqMove(rest)) {
            const auto later = lines.subspan(index + 1);
            trailer.insert(trailer.end(), later.begin(), later.end());
            break;
        }
    }
    return trailer;
}

bool isPsqEndCode(const TextLine& line) {
    return line.text.size() <= 2 && text::number<int>(line.text);
}

// The judge's line, such as `2,Standard2`. Its digit is 0 for a draw, and tells no more.
void readPsqVerdict(const TextLine& line, WrittenGame& game) {
    const std::size_t comma = line.text.rfind(',');
    if (comma == std::string_view::npos) {
        return;
    }
    const std::string_view before = text::trimmed(line.text.substr(0, comma));
    std::string_view after = line.text.substr(comma + 1);
    const std::string_view word = text::takeWord(after);
    const std::optional<Rule> rule = word.size() > 1 ? ruleDescribedBy(word) : std::nullopt;
    if (rule && !before.empty() && before.back() >= '0' && before.back() <= '2') {
        game.namedRule = rule;
        if (before.back() == '0') {
            game.info.result = Ending{Outcome::Draw, EndReason::Unstated};
        }
    }
}

void readPsqTrailer(std::span<const TextLine> trailer, WrittenGame& game) {
    const auto endCode = std::ranges::find_if(trailer, isPsqEndCode);
    // The format ends the moves at any other line, which would drop the rest without a word.
    if (std::any_of(trailer.begin(), endCode, resemblesPsqMove)) {
        game.append({.kind = WrittenNode::Kind::Unreadable, .source = trailer.front()});
    } else if (const auto stray = std::find_if(endCode, trailer.end(), holdsPsqMove);
               stray != trailer.end()) {
        game.problems.push_back(problemAt(RecordCause::UnreadableRest, *stray));
    }
    for (auto line = trailer.begin(); line != trailer.end(); ++line) {
        readPsqVerdict(*line, game);
        if (line != endCode && line->text != "homo-1" && line->text != "homo-2") {
            game.omissions.insert(line < endCode ? Omission::Names : Omission::Text);
        }
    }
}

WrittenGame readPsqGame(std::span<const TextLine> written) {
    std::string_view header = written.front().text;
    const auto [width, height] = takePsqHeader(header).value_or(std::pair(0, 0));
    WrittenGame game = {.rules = usualRules(width, height, written.front().number)};
    std::vector<TextLine> lines(written.begin(), written.end());
    const std::optional<OwnLine> own = takeOwnLine(lines);
    readPsqTrailer(readPsqMoves(lines, game), game);
    if (own) {
        own->applyTo(game);
    }
    return game;
}

} // namespace

bool collectPsq(std::span<const TextLine> lines, Collector& collector) {
    std::vector<TextLine> parts;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (index == linesSearchedForHeader && std::ranges::none_of(parts, startsPsqGame)) {
            return false;
        }
        addPartedAtHeaders(lines[index], parts);
    }
    auto header = std::ranges::find_if(parts, startsPsqGame);
    const bool found = header != parts.end();
    if (found && header != parts.begin()) {
        collector.omit(Omission::Text);
    }
    while (header != parts.end()) {
        const auto next = std::find_if(header + 1, parts.end(), startsPsqGame);
        collector.reach(header->text.data());
        collector.add([&] { return readPsqGame(std::span(header, next)); });
        header = next;
    }
    return found;
}

} // namespace record

std::string writePsq(const Game& game) {
    const Rules rules = game.rules();
    const std::string size = std::to_string(rules.size());
    std::string psq = "Piskvorky " + size + 'x' + size + ", 0:0, 0\n";
    for (const Cell cell : game.board().moves()) {
        psq += std::to_string(cell.column + 1) + ',' + std::to_string(cell.row + 1) + ",0\n";
    }
    // Piskvork takes any other text in place of these two names for an engine to load.
    return psq + "homo-1\nhomo-2\n-1\n" +
           record::writeOwnLine({.lineLength = rules.lineLength(), .rule = rules.rule()}) + '\n';
}

} // namespace tictactoe
