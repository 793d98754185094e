#include "core/formats/own_line.h"
#include "core/formats/sgf.h"
#include "core/formats/sgf_moves.h"
#include "core/formats/sgf_properties.h"
#include "core/formats/sgf_syntax.h"
#include "core/formats/text.h"

#include <algorithm>
#include <utility>

namespace tictactoe {
namespace record {
namespace {

// Of a size, with room to spare.
constexpr std::size_t longestSgfPair = 64;

// Gives one tree its meaning.
class SgfGameReader {
public:
    SgfGameReader(const SgfTree& tree, Collector& collector) : tree_(tree), collector_(collector) {}

    WrittenGame read() {
        if (tree_.problem) {
            game_.problems.push_back(*tree_.problem);
        }
        findHead();
        readBoard();
        readRule();
        readInfo();
        readSetUp();
        for (const SgfValue& value : tree_.valuesOnMainLine(0)) {
            if (isOfSgfRoot(value, hasMove(0))) {
                game_.rootProperties.push_back({value.name, sgfMended(value.raw)});
            }
        }
        game_.walk = [&tree = tree_, head = headNodes_, rules = game_.rules,
                      &collector = collector_](const NodeSink& sink) {
            walkSgfMoves(tree, head, rules, collector, sink);
        };
        return std::move(game_);
    }

private:
    [[nodiscard]] bool hasMove(std::size_t node) const {
        return std::ranges::any_of(tree_.valuesOnMainLine(node), isSgfMove);
    }

    // The head is the first node, and those after it up to the first move or fork.
    void findHead() {
        while (tree_.childCounts[headNodes_ - 1] == 1 && !hasMove(headNodes_ - 1) &&
               !hasMove(headNodes_)) {
            ++headNodes_;
        }
        head_ = std::span(tree_.values)
                    .first(headNodes_ < tree_.firstValues.size() ? tree_.firstValues[headNodes_]
                                                                 : tree_.values.size());
    }

    // In our own files the first node says it all.
    [[nodiscard]] const SgfValue* find(std::string_view name) const {
        const std::span<const SgfValue> values = own_ ? tree_.valuesOnMainLine(0) : head_;
        const auto found = std::ranges::find(values, name, &SgfValue::name);
        return found == values.end() ? nullptr : &*found;
    }

    [[nodiscard]] const SgfValue* findOnMainLine(std::string_view name) const {
        const std::span<const SgfValue> values = own_ ? tree_.valuesOnMainLine(0) : tree_.values;
        const auto found = std::ranges::find_if(values, [&](const SgfValue& value) {
            return value.name == name && !value.raw.empty();
        });
        return found == values.end() ? nullptr : &*found;
    }

    [[nodiscard]] static std::string textOf(const SgfValue* value) {
        return value == nullptr ? "" : sgfText(value->raw);
    }

    void readBoard() {
        if (const SgfValue* kind = find("GM")) {
            // Gomoku is 4, but its programs also write Go's number and the next one.
            const int number = text::number<int>(text::trimmed(kind->raw)).value_or(4);
            if (number != 1 && number != 4 && number != 5) {
                refuse(RecordCause::AnotherGame, kind->source);
            }
        }
        const SgfValue* size = find("SZ");
        if (size == nullptr || text::trimmed(size->raw).empty()) {
            const int side = assumedSize();
            game_.rules = usualRules(side, side, 0);
            game_.problems.push_back({RecordCause::BoardAssumed});
        } else {
            const std::string lower = text::lowered(size->raw.substr(0, longestSgfPair));
            const auto sides = text::split(lower, lower.find('x') == std::string::npos ? ':' : 'x');
            const auto width = text::number<int>(sides.front());
            const auto height = text::number<int>(sides.back());
            if (sides.size() > 2 || !width || !height) {
                refuse(RecordCause::UnsupportedSize, size->source);
            }
            game_.rules = usualRules(*width, *height, size->source.number);
        }
        if (const SgfValue* line = find(ownSgfProperty)) {
            own_ = readOwnLine({line->source.number, line->raw});
            own_->applyTo(game_);
        }
    }

    [[nodiscard]] int assumedSize() const {
        const Rule rule = collector_.options.rule.value_or(
            ruleDescribedBy(textOf(find("RU"))).value_or(Rule::Freestyle));
        if (const std::optional<Rules> own = Rules::ofVariant(rule)) {
            return own->size();
        }
        constexpr int usual = 15;
        int needed = 0;
        for (SgfWalker walker(tree_.text); walker.next();) {
            for (const SgfValue& value : walker.values()) {
                if ((isSgfMove(value) || isSgfSetUp(value)) && !isSgfPass(value.raw, usual)) {
                    const Cell cell = sgfCell(value.raw, usual).value_or(Cell{});
                    needed = std::max({needed, cell.row + 1, cell.column + 1});
                }
            }
        }
        return needed <= usual ? usual : needed <= 19 ? 19 : needed <= 20 ? 20 : 26;
    }

    void readRule() {
        const SgfValue* stated = find("RU");
        const std::string words = textOf(stated);
        if (!game_.namedRule) {
            game_.namedRule = ruleDescribedBy(words);
        }
        // One server names it in the title.
        const std::string title = text::lowered(textOf(find("GN")));
        if (!game_.namedRule && !own_ && title.find(" rule") != std::string::npos) {
            game_.namedRule = ruleDescribedBy(title);
        }
        if (!game_.namedRule && !words.empty() && !collector_.options.rule) {
            game_.problems.push_back(
                problemAt(RecordCause::UnknownRule, {stated->source.number, words}));
        }
    }

    void readInfo() {
        GameInfo& info = game_.info;
        info.names = {textOf(findOnMainLine("PB")), textOf(findOnMainLine("PW"))};
        info.date = textOf(findOnMainLine("DT"));
        info.title = textOf(find("GN"));
        info.result = sgfResult(textOf(findOnMainLine("RE")), own_.has_value());
        game_.ownResult = own_.has_value();
        info.playsPastEnd = find(pastEndSgfProperty) != nullptr;
        if (info.result && own_ && own_->end) {
            info.result->reason = *own_->end;
        }
        for (const SgfValue& value : tree_.valuesOnMainLine(0)) {
            if (isSgfExtra(value.name)) {
                info.extras.emplace(value.name, textOf(&value));
            }
        }
        // c-gomoku-cli gives the reason in words.
        if (info.result && !own_ && textOf(find("TE")).find("by time") != std::string::npos) {
            info.result->reason = EndReason::Time;
        }
    }

    [[nodiscard]] std::vector<Cell> cellsOf(const SgfValue& value) const {
        std::vector<Cell> cells = sgfCells(value.raw, game_.rules);
        if (cells.empty()) {
            refuse(RecordCause::BadSetUpMark, value.source);
        }
        collector_.countNodes(cells.size() - 1);
        return cells;
    }

    void readSetUp() {
        // With its place in the list, which some variants need.
        std::map<Cell, std::pair<Mark, int>> marks;
        int listed = 0;
        for (const SgfValue& value : head_) {
            const Mark mark = value.name == "AB" ? Mark::X : Mark::O;
            for (const Cell cell : isSgfSetUp(value) ? cellsOf(value) : std::vector<Cell>()) {
                if (value.name == "AE") {
                    marks.erase(cell);
                } else if (marks.try_emplace(cell, mark, listed++).first->second.first != mark) {
                    refuse(RecordCause::BadSetUpMark, value.source);
                }
            }
        }
        for (const auto& [cell, entry] : marks) {
            game_.setUp.emplace_back(cell, entry.first);
        }
        std::ranges::sort(game_.setUp, {},
                          [&](const auto& mark) { return marks.at(mark.first).second; });
        game_.toMove = firstMover();
    }

    // A move after a later set-up does not tell.
    [[nodiscard]] std::optional<Mark> moverOfFirstMove() const {
        std::optional<int> setUpDepth;
        SgfWalker walker(tree_.text);
        for (std::size_t index = 0; walker.next(); ++index) {
            const std::span<const SgfValue> values = walker.values();
            if (setUpDepth && walker.depth() > setUpDepth) {
                continue;
            }
            const bool setsUp = index >= headNodes_ && std::ranges::any_of(values, isSgfSetUp);
            setUpDepth = setsUp ? std::optional(walker.depth()) : std::nullopt;
            if (const auto move = std::ranges::find_if(values, isSgfMove);
                move != values.end() && !setsUp) {
                return sgfSide(move->name);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Mark firstMover() const {
        if (const std::optional<Mark> mover = moverOfFirstMove()) {
            return *mover;
        }
        if (const std::string side = textOf(find("PL")); !side.empty()) {
            return sgfSide(side);
        }
        const auto crosses =
            std::ranges::count(game_.setUp, Mark::X, &std::pair<Cell, Mark>::second);
        return 2 * crosses > std::ssize(game_.setUp) ? Mark::O : Mark::X;
    }

    const SgfTree& tree_;
    Collector& collector_;
    std::size_t headNodes_ = 1;
    std::span<const SgfValue> head_;
    std::optional<OwnLine> own_;
    WrittenGame game_;
};

} // namespace

bool collectSgf(std::string_view text, Collector& collector) {
    SgfScanner scanner(text, collector);
    bool found = false;
    while (const std::optional<SgfTree> tree = scanner.next()) {
        found = true;
        if (tree->childCounts.empty()) {
            continue;
        }
        if (GameTree* game =
                collector.add([&] { return SgfGameReader(*tree, collector).read(); })) {
            settleSgfRoot(*game);
        }
    }
    return found;
}

} // namespace record

std::string_view encodingNamedIn(std::string_view bytes) {
    constexpr std::size_t searched = 4096;
    constexpr std::size_t longestName = 30;
    const bool isXml = bytes.starts_with("<?xml");
    const std::string_view key = isXml ? "encoding=" : "CA";
    const std::size_t start =
        bytes.substr(0, isXml ? bytes.find('>') : searched).find(isXml ? key : "CA[");
    if (start == std::string_view::npos || start + key.size() >= bytes.size()) {
        return {};
    }
    const std::string_view name = bytes.substr(start + key.size() + 1, longestName);
    return text::trimmed(name.substr(0, name.find_first_of("]\"'")));
}

} // namespace tictactoe
