#include "core/formats/own_line.h"
#include "core/formats/pos_notation.h"
#include "core/formats/sgf.h"
#include "core/formats/text.h"

#include <algorithm>
#include <set>
#include <tuple>

// Pos notation, the same with numbers and signs as people post it, and PlayOK's tags around that.
namespace tictactoe::record {
namespace {

constexpr std::array<std::string_view, 7> listResults = {"1-0",     "0-1",     "1:0", "0:1",
                                                         "1/2-1/2", "0.5-0.5", "½-½"};
constexpr std::array<std::string_view, 8> listEndings = {"resigned", "resigns", "resign", "draw",
                                                         "wins",     "won",     "loses",  "lost"};

// The one of these that the text starts with, in any case, and not as part of a longer word.
std::string_view wordAtStart(std::string_view text, std::span<const std::string_view> words) {
    const std::string start = text::lowered(text.substr(0, 10));
    const auto found = std::ranges::find_if(words, [&](std::string_view word) {
        return start.starts_with(word) &&
               (!isListLetter(word.back()) || start.size() == word.size() ||
                !isListLetter(start[word.size()]));
    });
    return found == words.end() ? std::string_view() : *found;
}

// Takes the likes of `15x15` off the front.
std::optional<int> takeBoardSide(std::string_view& text) {
    std::string_view rest = text;
    const std::optional<int> side = takeNumber(rest);
    if (!side || (!rest.starts_with('x') && !rest.starts_with('X'))) {
        return std::nullopt;
    }
    rest.remove_prefix(1);
    if (takeNumber(rest) != side) {
        return std::nullopt;
    }
    text = rest;
    return side;
}

// The name in lower case and the value, if the line starts like `[Black "Ann"]`.
std::optional<std::pair<std::string, std::string_view>> takeTag(std::string_view& line) {
    if (!line.starts_with('[')) {
        return std::nullopt;
    }
    const std::size_t open = line.find('"');
    const std::size_t close = open == std::string_view::npos ? open : line.find('"', open + 1);
    const std::size_t end = close == std::string_view::npos ? close : line.find(']', close);
    if (end == std::string_view::npos) {
        return std::nullopt;
    }
    std::pair tag(text::lowered(text::trimmed(line.substr(1, open - 1))),
                  text::trimmed(line.substr(open + 1, close - open - 1)));
    line = text::trimmed(line.substr(end + 1));
    return tag;
}

bool startsWithTag(const TextLine& line) {
    std::string_view rest = line.text;
    return takeTag(rest).has_value();
}

bool startsAtMoveOne(std::string_view line) {
    return line.starts_with("1.") || line.starts_with("1)");
}

class MoveListReader {
public:
    WrittenGame read(std::span<const TextLine> written, std::optional<Rules> hint) {
        std::vector<TextLine> lines(written.begin(), written.end());
        const std::optional<OwnLine> own = takeOwnLine(lines);
        for (TextLine& line : lines) {
            while (const auto tag = takeTag(line.text)) {
                tags_.emplace(tag->first, TextLine{line.number, tag->second});
            }
        }
        readLines(lines, own.has_value());
        chooseBoard(own, hint);
        countRowsFromTop(game_);
        readTags();
        return std::move(game_);
    }

private:
    // A line above or below a list of some length may be prose.
    void readLines(const std::vector<TextLine>& lines, bool isOurs) {
        const auto first = std::ranges::find_if(lines, mentionsCell);
        const auto end = std::find_if(lines.rbegin(), lines.rend(), mentionsCell).base();
        std::optional<TextLine> prose;
        for (auto line = lines.begin(); line != lines.end(); ++line) {
            const bool isAmongMoves = first == lines.end() || (line >= first && line < end);
            // Other people's dashes are separators, and so is a line of them around our list.
            dashesPass_ = isOurs && isAmongMoves;
            const std::optional<TextLine> unread =
                isAmongMoves ? readLine(line == first ? withoutLabel(*line) : *line)
                             : readOuterLine(*line);
            // Prose can start like a move ("A4 paper"), so nothing is made of the part before.
            if (unread && isAmongMoves) {
                refuse(RecordCause::NotAGame, *unread);
            }
            prose = prose ? prose : unread;
        }
        if (prose) {
            if (marks_ < 2) {
                refuse(RecordCause::NotAGame, *prose);
            }
            game_.problems.push_back(problemAt(RecordCause::TextSkipped, *prose));
        }
    }

    TextLine withoutLabel(TextLine line) {
        if (const std::string_view label = takePosLabel(line.text); !label.empty()) {
            game_.problems.push_back(problemAt(RecordCause::TextSkipped, {line.number, label}));
        }
        return line;
    }

    // Returns the line if it is prose, which then has changed nothing.
    std::optional<TextLine> readOuterLine(const TextLine& line) {
        std::string_view rest = line.text;
        if (const auto side = takeBoardSide(rest); side && rest.empty()) {
            board_ = Rules::make(*side, Rules::usualLineLength(*side));
            return board_ ? std::nullopt : std::optional(line);
        }
        const std::size_t nodes = game_.nodes.size();
        const std::size_t problems = game_.problems.size();
        const auto before = std::tuple(marks_, lastNumber_, seatsSwapped_, game_.info);
        // Numbers out of order with no move beside them are a date or the like.
        if (!readLine(line) && game_.problems.size() == problems) {
            return std::nullopt;
        }
        game_.nodes.resize(nodes);
        game_.problems.resize(problems);
        std::tie(marks_, lastNumber_, seatsSwapped_, game_.info) = before;
        return line;
    }

    // Returns the part that cannot be read.
    std::optional<TextLine> readLine(TextLine line) {
        constexpr std::string_view separators = " ,;.:/|>!?+#*_";
        for (;;) {
            line.text.remove_prefix(
                std::min(line.text.find_first_not_of(separators), line.text.size()));
            if (line.text.empty()) {
                return std::nullopt;
            }
            const TextLine start = line;
            if (!takeCell(line) && !takeWord(line) && !takeMoveNumber(line) && !takeComment(line)) {
                return start;
            }
        }
    }

    bool takeCell(TextLine& line) {
        std::optional<WrittenNode> move = takePosMove(line);
        if (move) {
            game_.append(std::move(*move));
            ++marks_;
        }
        return move.has_value();
    }

    bool takeWord(TextLine& line) {
        constexpr std::array<std::string_view, 6> words = {posPass, "pass", "white",
                                                           "black", "swap", "-"};
        std::string_view word = wordAtStart(line.text, words);
        word = word.empty() ? wordAtStart(line.text, listEndings) : word;
        word = word.empty() ? wordAtStart(line.text, listResults) : word;
        const TextLine source = {line.number, line.text.substr(0, word.size())};
        line.text.remove_prefix(word.size());
        if (word == "pass" || (word == posPass && dashesPass_)) {
            game_.append({.kind = WrittenNode::Kind::Pass, .source = source});
        } else if (!word.empty() && !word.starts_with('-')) {
            game_.omissions.insert(Omission::Text);
        }
        if ((word == "white" || word == "black") && isChoiceBefore(line.text)) {
            game_.info.setExtra(openingSgfProperty,
                                std::string(marks_ == 3 ? "swap2" : "swap2 add-two") +
                                    (word == "black" ? " take-x" : " take-o"));
            seatsSwapped_ = word == (marks_ == 3 ? "black" : "white");
        }
        return !word.empty();
    }

    // After three marks the second player chooses, and after five the first. A colour can also
    // say who moves or how the game ended.
    [[nodiscard]] bool isChoiceBefore(std::string_view rest) const {
        rest = text::trimmed(rest);
        return (marks_ == 3 || marks_ == 5) && !rest.starts_with(':') &&
               wordAtStart(rest, listEndings).empty();
    }

    bool takeMoveNumber(TextLine& line) {
        if (std::string_view board = line.text; takeBoardSide(board)) {
            return false;
        }
        std::string_view rest = line.text;
        const std::optional<int> number = takeNumber(rest);
        if (!number) {
            return false;
        }
        const bool follows = *number == lastNumber_ || *number - 1 == lastNumber_;
        const bool isDotted = rest.starts_with('.') || rest.starts_with(')');
        if (!follows && !isDotted) {
            return false;
        }
        // A list may number only every other move: 1, 3, 5.
        if (!follows && *number - 1 != std::ssize(game_.nodes) && game_.problems.empty()) {
            game_.problems.push_back(
                problemAt(RecordCause::MoveNumberGap, {line.number, std::to_string(*number)}));
        }
        lastNumber_ = *number;
        line.text = rest.substr(isDotted ? 1 : 0);
        return true;
    }

    bool takeComment(TextLine& line) {
        const std::size_t end = line.text.starts_with('{') ? line.text.find('}') : 0;
        if (end == 0 || end == std::string_view::npos) {
            return false;
        }
        game_.append({.note = {std::string(text::trimmed(line.text.substr(1, end - 1)))}});
        line.number += static_cast<int>(std::ranges::count(line.text.substr(0, end), '\n'));
        line.text.remove_prefix(end + 1);
        return true;
    }

    void chooseBoard(const std::optional<OwnLine>& own, std::optional<Rules> hint) {
        TextLine type = tag("gametype");
        const std::size_t comma = type.text.rfind(',');
        const std::optional<int> size =
            comma == std::string_view::npos
                ? std::nullopt
                : text::number<int>(text::trimmed(type.text.substr(comma + 1)));
        if (own) {
            if (!own->size) {
                refuse(RecordCause::DamagedSettings, own->source);
            }
            game_.rules = usualRules(*own->size, *own->size, own->source.number);
            own->applyTo(game_);
        } else if (size) {
            game_.rules = usualRules(*size, *size, type.number);
            // PlayOK's gomoku, where six do not win.
            game_.namedRule =
                takeNumber(type.text) == 61 ? std::optional(Rule::Exact) : std::nullopt;
        } else if (board_) {
            game_.rules = hint && hint->size() == board_->size() ? *hint : *board_;
        } else {
            if (posSizeNeeded(game_) == 0) {
                refuse(RecordCause::NotAGame,
                       game_.nodes.empty() ? TextLine{} : game_.nodes.front().source);
            }
            game_.rules = assumedPosRules(posSizeNeeded(game_), hint);
            game_.problems.push_back({RecordCause::BoardAssumed});
        }
    }

    [[nodiscard]] TextLine tag(const std::string& name) const {
        const auto found = tags_.find(name);
        return found == tags_.end() || found->second.text == "?" ? TextLine{} : found->second;
    }

    // The names and the result go by the seats at the start, and Black's comes first.
    void readTags() {
        if (!tags_.empty()) {
            // No writer has a place for the likes of a rating.
            game_.omissions.insert(Omission::Text);
        }
        GameInfo& info = game_.info;
        info.names = {std::string(tag(seatsSwapped_ ? "white" : "black").text),
                      std::string(tag(seatsSwapped_ ? "black" : "white").text)};
        info.title = tag("event").text;
        info.date = tag("date").text;
        std::ranges::replace(info.date, '.', '-');
        const std::string_view result = tag("result").text;
        if (result == "1-0" || result == "0-1") {
            info.result = Ending{winFor((result == "1-0") != seatsSwapped_ ? Mark::X : Mark::O)};
        } else if (result == "1/2-1/2") {
            info.result = Ending{Outcome::Draw};
        }
    }

    WrittenGame game_;
    std::map<std::string, TextLine> tags_;
    int marks_ = 0;
    int lastNumber_ = 0;
    std::optional<Rules> board_;
    bool dashesPass_ = false;
    bool seatsSwapped_ = false;
};

// Tells where one game ends and the next begins.
class ListBoundary {
public:
    // Takes the lines in order, until one belongs to the next game.
    bool isCrossedBy(TextLine line) {
        // Prose above the first tags is no game.
        if (startsWithTag(line) && hasBody_ && (hasMoves_ || !tags_.empty())) {
            return true;
        }
        std::set<std::string> names;
        while (const auto tag = takeTag(line.text)) {
            if (tags_.contains(tag->first)) {
                return true;
            }
            names.insert(tag->first);
        }
        tags_.merge(names);
        return !line.text.empty() && isCrossedByBody(line);
    }

private:
    bool isCrossedByBody(const TextLine& line) {
        const std::string lower = text::lowered(line.text);
        const bool isOurs = lower.find('=', lower.find("tictactoe")) != std::string::npos;
        const bool hasCell = mentionsCell(line);
        if ((isClosed_ && hasCell) || (hasOwnLine_ && hasMoves_ && isOurs && !isClosed_) ||
            (hasResult_ && hasMoves_ && hasCell && startsAtMoveOne(lower))) {
            return true;
        }
        hasBody_ = true;
        hasMoves_ = hasMoves_ || hasCell;
        hasOwnLine_ = hasOwnLine_ || isOurs;
        isClosed_ = isClosed_ || (isOurs && hasMoves_);
        const auto endsLine = [&](std::string_view word) {
            return lower.ends_with(word) || lower.ends_with(std::string(word) + '.');
        };
        hasResult_ = (hasResult_ && !hasCell) || endsLine("*") ||
                     std::ranges::any_of(listResults, endsLine) ||
                     std::ranges::any_of(listEndings, endsLine);
        return false;
    }

    std::set<std::string> tags_;
    bool hasBody_ = false;
    bool hasMoves_ = false;
    bool hasOwnLine_ = false;
    bool hasResult_ = false;
    // Our line has followed the moves.
    bool isClosed_ = false;
};

// Makes one line of those that a comment runs over. They are all views of one text.
std::vector<TextLine> withWholeComments(std::span<const TextLine> lines) {
    const auto hasBrace = [](const TextLine& line) {
        return line.text.find_first_of("{}") != std::string_view::npos;
    };
    std::vector<TextLine> joined;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        TextLine whole = *line;
        while (hasBrace(*line) && line->text[line->text.find_last_of("{}")] == '{') {
            const auto last = std::find_if(line + 1, lines.end(), hasBrace);
            if (last == lines.end() || last->text[last->text.find_first_of("{}")] != '}' ||
                startsWithTag(*line)) {
                break;
            }
            whole.text = {whole.text.data(), last->text.data() + last->text.size()};
            line = last;
        }
        joined.push_back(whole);
    }
    return joined;
}

} // namespace

void collectMoveLists(std::span<const TextLine> lines, Collector& collector) {
    const std::vector<TextLine> joined = withWholeComments(lines);
    for (lines = joined; !lines.empty();) {
        ListBoundary boundary;
        auto next = lines.begin();
        while (next != lines.end() && !boundary.isCrossedBy(*next)) {
            ++next;
        }
        collector.reach(lines.front().text.data());
        collector.add([&] {
            return MoveListReader().read({lines.begin(), next}, collector.options.hint);
        });
        lines = {next, lines.end()};
    }
}

} // namespace tictactoe::record
