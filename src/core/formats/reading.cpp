#include "core/formats/reading.h"

#include "core/formats/characters.h"
#include "core/formats/replay.h"
#include "core/formats/text.h"
#include "core/rules/rule_numbers.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace tictactoe::record {

constexpr std::size_t nodesHandedOverAtOnce = 100'000;

std::vector<TextLine> linesOf(std::string_view text) {
    std::vector<TextLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        if (const std::string_view line = text::trimmed(text.substr(0, end)); !line.empty()) {
            lines.push_back({number, line});
        }
        if (std::ssize(lines) > maxRecordNodes) {
            refuse(RecordCause::TooManyNodes);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

RecordProblem problemAt(RecordCause cause, const TextLine& source) {
    return {.cause = cause, .line = source.number, .value = quotation(source.text)};
}

void refuse(RecordCause cause, const TextLine& source) {
    throw UnreadableRecord{problemAt(cause, source)};
}

std::optional<int> takeNumber(std::string_view& text) {
    const auto end =
        std::ranges::find_if(text, [](char letter) { return letter < '0' || letter > '9'; });
    const std::string_view digits = text.substr(0, end - text.begin());
    if (digits.empty()) {
        return std::nullopt;
    }
    text.remove_prefix(digits.size());
    return text::number<int>(digits).value_or(std::numeric_limits<int>::max());
}

Rules usualRules(int width, int height, int line) {
    const std::optional<Rules> rules = Rules::make(width, Rules::usualLineLength(width));
    if (width != height || !rules) {
        refuse(width == height ? RecordCause::UnsupportedSize : RecordCause::NotSquare,
               {line, std::to_string(width) + 'x' + std::to_string(height)});
    }
    return *rules;
}

std::optional<Rule> ruleDescribedBy(std::string_view words) {
    const std::string lower = text::lowered(text::trimmed(words));
    if (const auto number = text::number<int>(lower)) {
        // Yixin-Board has a number of its own for renju.
        return number == 2 ? Rule::Renju : gomocup::ruleNumbered(*number);
    }
    const auto isLetterAt = [&](std::size_t at) {
        return at < lower.size() && text::letters.find(lower[at]) != std::string_view::npos;
    };
    const auto hasAny = [&](std::initializer_list<std::string_view> stems) {
        return std::ranges::any_of(stems, [&](std::string_view stem) {
            const std::size_t at = lower.find(stem);
            return at != std::string::npos && !isLetterAt(at - 1) && !isLetterAt(at + stem.size());
        });
    };
    // Such a word may also stand in the name of a five-in-a-row event.
    const auto isGameNamed = [&](std::string_view name) {
        return lower == name || lower.starts_with(std::string(name) + " tic");
    };
    for (const Rule rule : variantRules) {
        if (isGameNamed(ruleName(rule))) {
            return rule;
        }
    }
    if (isGameNamed("misère") || isGameNamed("misÈre")) {
        return Rule::Misere;
    }
    if (hasAny({"freestyle", "free style", "free-style", "fastgame", "无禁", "無禁"})) {
        return Rule::Freestyle;
    }
    // Renju also goes by the names of its openings.
    if (hasAny({"renju", "rif", "yamaguchi", "soosyrv", "soosorv", "soosõrv", "taraguchi",
                "tarannikov", "sakata", "连珠", "連珠", "有禁", "эндзю", "ендзю"})) {
        return Rule::Renju;
    }
    if (hasAny({"caro"})) {
        return lower == ruleName(Rule::CaroOverline) ? Rule::CaroOverline : Rule::Caro;
    }
    if (hasAny({"standard", "exact", "exactly"})) {
        return Rule::Exact;
    }
    // Last, since the opening can be free under any rule.
    return hasAny({"free"}) ? std::optional(Rule::Freestyle) : std::nullopt;
}

void WrittenGame::append(WrittenNode node) {
    if (std::ssize(nodes) >= maxRecordDepth) {
        refuse(RecordCause::TooDeep);
    }
    node.depth = static_cast<int>(nodes.size());
    nodes.push_back(std::move(node));
}

std::string Collector::decode(std::string_view bytes) {
    DecodedText decoded =
        options.decoder ? options.decoder(bytes) : DecodedText{std::string(bytes)};
    if (decoded.isDamaged) {
        note({RecordCause::UndecodableText});
    }
    if (!decoded.guess.empty()) {
        note({.cause = RecordCause::EncodingAssumed, .value = decoded.guess});
    }
    unifyLineEnds(decoded.text);
    return std::move(decoded.text);
}

void Collector::reach(const char* place) {
    constexpr std::ptrdiff_t bytesBetweenReports = 1 << 16;
    if (!options.goesOn || (nextReport_ != nullptr && place < nextReport_)) {
        return;
    }
    const std::ptrdiff_t done = place - text_.data();
    nextReport_ = place + std::min(bytesBetweenReports, std::ssize(text_) - done);
    if (!options.goesOn(static_cast<double>(done) / static_cast<double>(text_.size() + 1))) {
        refuse(RecordCause::Cancelled);
    }
}

GameTree* Collector::add(const std::function<WrittenGame()>& read) {
    GameTree* added = nullptr;
    ++gamesSeen_;
    std::vector<RecordProblem> problems;
    try {
        const WrittenGame written = read();
        countNodes(nodesForBoard(written.rules) + written.nodes.size());
        Replay replayed = replay(written, options.rule);
        if (options.earlierGames && nodes_ > nodesHandedOverAtOnce) {
            options.earlierGames(std::exchange(reading_.games, {}));
            nodes_ = 0;
        }
        added = &reading_.games.emplace_back(std::move(replayed.tree));
        reading_.omissions.insert(written.omissions.begin(), written.omissions.end());
        problems = written.problems;
        if (!reading_.assumedBoard &&
            std::ranges::count(problems, RecordCause::BoardAssumed, &RecordProblem::cause) > 0) {
            reading_.assumedBoard = reading_.games.back().rules();
        }
        problems.insert(problems.end(), replayed.problems.begin(), replayed.problems.end());
        reading_.furtherProblems += replayed.furtherProblems;
    } catch (const UnreadableRecord& unreadable) {
        if (unreadable.problem.cause < RecordCause::NotAGame) {
            throw;
        }
        // Refusing takes time too.
        countNodes(options.earlierGames ? 0 : Rules::maxSize);
        ++reading_.refusedGames;
        problems = {unreadable.problem};
    }
    for (RecordProblem& problem : problems) {
        problem.game = gamesSeen_;
        note(std::move(problem));
    }
    return added;
}

void Collector::note(RecordProblem problem) {
    if (std::ranges::find(reading_.problems, problem.cause, &RecordProblem::cause) ==
        reading_.problems.end()) {
        reading_.problems.push_back(std::move(problem));
    } else if (!problem.isMild()) {
        ++reading_.furtherProblems;
    }
}

void Collector::countNodes(std::size_t count) {
    nodes_ += count;
    if (nodes_ > options.mostNodes) {
        refuse(RecordCause::TooManyNodes);
    }
}

RecordReading Collector::finish() {
    for (RecordProblem& problem : reading_.problems) {
        problem.game = gamesSeen_ > 1 ? problem.game : 0;
    }
    if (reading_.games.empty()) {
        const auto reason = std::ranges::find_if(reading_.problems, &RecordProblem::refuses);
        return {.problems = {reason == reading_.problems.end() ? RecordProblem{} : *reason},
                .refusedGames = reading_.refusedGames};
    }
    return std::move(reading_);
}

} // namespace tictactoe::record
