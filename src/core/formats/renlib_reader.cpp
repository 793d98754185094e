#include "core/formats/characters.h"
#include "core/formats/reading.h"
#include "core/formats/renlib.h"
#include "core/formats/rule_guess.h"
#include "core/formats/sgf_syntax.h"
#include "core/formats/text.h"

#include <algorithm>
#include <unordered_map>

namespace tictactoe::record {
namespace {

constexpr int newestRenLib = 3;

struct RenLibNode {
    // 16 × row + column + 1, or 0.
    unsigned place = 0;
    unsigned flags = 0;
    std::string_view comment = {};
    std::string_view label = {};

    [[nodiscard]] bool has(unsigned flag) const { return (flags & flag) != 0; }
    [[nodiscard]] bool hasOldComment() const {
        return has(renlib::hasOldComment) && !has(renlib::hasComment);
    }
};

// Takes a text off the front, with its padding to an even length. Its last byte stays with an old
// comment, where that is a letter with its top bit set.
bool takeRenLibText(std::string_view& bytes, bool isOld, std::string_view& text) {
    const auto end = static_cast<std::size_t>(
        std::ranges::find_if(bytes,
                             [&](unsigned char byte) { return isOld ? byte >= 0x80 : byte == 0; }) -
        bytes.begin());
    if (end == bytes.size()) {
        return false;
    }
    text = bytes.substr(0, end + (isOld ? 1 : 0));
    bytes.remove_prefix(std::min(bytes.size(), end / 2 * 2 + 2));
    return true;
}

// False where the file ends too soon.
bool takeRenLibNode(std::string_view& bytes, RenLibNode& node) {
    if (bytes.size() < 2) {
        return false;
    }
    node = {static_cast<unsigned char>(bytes[0]), static_cast<unsigned char>(bytes[1])};
    const std::size_t length = node.has(renlib::hasMoreFlags) ? 4 : 2;
    if (bytes.size() < length) {
        return false;
    }
    const bool hasLabel = length == 4 && (bytes[3] & 1) != 0;
    bytes.remove_prefix(length);
    return (!node.has(renlib::hasComment | renlib::hasOldComment) ||
            takeRenLibText(bytes, node.hasOldComment(), node.comment)) &&
           (!hasLabel || takeRenLibText(bytes, false, node.label));
}

// Hands over each node with its depth, and returns why the file does not end as it should.
template <typename Visit>
std::optional<RecordCause> walkRenLib(std::string_view bytes, Visit visit) {
    // The depths at which nodes are still to come; the next one at the last.
    std::vector<int> awaited(bytes.empty() ? 0 : 1);
    RenLibNode node;
    while (!awaited.empty()) {
        // The last node needs no flag that says so.
        if (bytes.empty() && awaited.size() == 1 && !node.has(renlib::isLeaf)) {
            return std::nullopt;
        }
        if (!takeRenLibNode(bytes, node)) {
            return RecordCause::CutShort;
        }
        const int depth = awaited.back();
        if (depth >= maxRecordDepth) {
            refuse(RecordCause::TooDeep);
        }
        if (!node.has(renlib::siblingFollows)) {
            awaited.pop_back();
        }
        if (!node.has(renlib::isLeaf)) {
            awaited.push_back(depth + 1);
        }
        visit(node, depth, bytes.data());
    }
    const bool hasMore =
        bytes.find_first_not_of(std::string_view("\0\x1A\r\n", 4)) != std::string_view::npos;
    return hasMore ? std::optional(RecordCause::UnreadableRest) : std::nullopt;
}

// The file has no text for its cells, so a message quotes these.
std::vector<std::string> renLibCellNames() {
    std::vector<std::string> all = {"--"};
    for (int index = 0; index < 255; ++index) {
        all.push_back(text::letters[index % 16] + std::to_string(renlib::size - index / 16));
    }
    return all;
}

// RenLib's first comments were in Swedish seven-bit letters.
std::string oldRenLibComment(std::string_view bytes) {
    constexpr std::string_view signs = "}{|][\\";
    constexpr std::array<std::string_view, 6> letters = {"å", "ä", "ö", "Å", "Ä", "Ö"};
    std::string comment;
    for (const char byte : bytes) {
        const char plain = static_cast<char>(byte & 0x7F);
        if (const std::size_t index = signs.find(plain); index != std::string_view::npos) {
            comment += letters.at(index);
        } else if (plain != '\0') {
            comment += plain;
        }
    }
    return comment;
}

class RenLibReader {
public:
    RenLibReader(std::string_view nodes, Collector& collector)
        : bytes_(nodes), collector_(collector) {}

    WrittenGame read() {
        WrittenGame game = {.rules = Rules::make(renlib::size, 5, Rule::Renju).value_or(Rules())};
        game.info.playsPastEnd = true;
        // Before any memory is spent on the nodes.
        std::size_t count = 0;
        const auto fault =
            walkRenLib(bytes_, [&](const RenLibNode& node, int /*depth*/, const char* /*end*/) {
                ++count;
                noteForeign(node.hasOldComment() ? std::string_view() : node.comment);
                noteForeign(node.label);
            });
        collector_.countNodes(count);
        if (fault) {
            game.problems.push_back({*fault});
        }
        decodeForeign();
        game.walk = [this](const NodeSink& sink) { walk(sink); };
        return game;
    }

private:
    static bool isForeign(std::string_view text) {
        return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; });
    }

    void noteForeign(std::string_view text) {
        if (isForeign(text) && decoded_.try_emplace(text).second) {
            foreign_.push_back(text);
        }
    }

    // All at once, since a single comment is too short to tell its code page by.
    void decodeForeign() {
        std::string joined;
        for (const std::string_view text : foreign_) {
            // No text holds a zero byte. The spaces keep the whole from looking like UTF-16.
            joined.append("  ").append(text).append("  ") += '\0';
        }
        const std::string all = joined.empty() ? joined : collector_.decode(joined);
        std::string_view rest = all;
        for (const std::string_view text : foreign_) {
            const std::string_view part = rest.substr(0, rest.find('\0'));
            decoded_[text] = part;
            rest.remove_prefix(std::min(rest.size(), part.size() + 1));
        }
    }

    [[nodiscard]] std::string textOf(std::string_view bytes, bool isOld) const {
        std::string text = isOld              ? oldRenLibComment(bytes)
                           : isForeign(bytes) ? decoded_.at(bytes)
                                              : std::string(bytes);
        // It parts a comment's title from its body.
        std::ranges::replace(text, '\b', '\n');
        unifyLineEnds(text);
        return std::string(text::trimmed(text));
    }

    // Returns the label of a move.
    std::string fillNote(const RenLibNode& node, WrittenNode& written) const {
        Note& note = written.note = {.comment = textOf(node.comment, node.hasOldComment())};
        std::string label = textOf(node.label, false);
        if (written.kind != WrittenNode::Kind::Move) {
            const Rules rules = Rules::make(renlib::size, 5).value_or(Rules());
            if (node.place != 0 && rules.contains(written.cell)) {
                const std::string cell = sgfSpelling(written.cell, rules);
                note.properties.push_back(label.empty()
                                              ? SgfProperty{"MA", cell}
                                              : SgfProperty{"LB", cell + ':' + sgfEscaped(label)});
                return {};
            }
            label.clear();
        }
        for (const auto& [flag, name] : {std::pair(renlib::isMarked, renlib::markProperty),
                                         std::pair(renlib::isStart, renlib::startProperty)}) {
            if (node.has(flag)) {
                note.properties.push_back({name, "1"});
            }
        }
        return label;
    }

    void walk(const NodeSink& sink) const {
        using Kind = WrittenNode::Kind;
        const std::vector<std::string> names = renLibCellNames();
        WrittenNode written;
        std::string label;
        bool isFirst = true;
        walkRenLib(bytes_, [&](const RenLibNode& node, int depth, const char* end) {
            const int index = static_cast<int>(node.place) - 1;
            // A cell that is no move and leads nowhere only holds a label.
            const bool isNote =
                node.place == 0 ? isFirst : node.has(renlib::isNoMove) && node.has(renlib::isLeaf);
            isFirst = false;
            written.kind = isNote ? Kind::Note : node.place == 0 ? Kind::Pass : Kind::Move;
            written.depth = depth;
            written.cell = {index / 16, index % 16};
            written.source = {0, names[node.place]};
            const bool isBare =
                !node.has(~(renlib::siblingFollows | renlib::isLeaf | renlib::hasMoreFlags)) &&
                node.place != 0 && std::ranges::all_of(node.label, [](char letter) {
                    return letter > ' ' && letter <= '~';
                });
            written.label = isBare ? node.label : std::string_view(label = fillNote(node, written));
            sink(written);
            if (!isBare) {
                written.note = {};
            }
            collector_.reach(end);
        });
    }

    std::string_view bytes_;
    Collector& collector_;
    // The texts that are not ASCII, each once.
    std::vector<std::string_view> foreign_;
    std::unordered_map<std::string_view, std::string> decoded_;
};

// The oldest files start with h8. Text can start with that byte too, but is no whole tree.
bool isRenLibWithoutHeader(std::string_view bytes) {
    if (bytes.size() < 2 || bytes[0] != '\x78' || bytes.find('\0') == std::string_view::npos) {
        return false;
    }
    bool hasLeaf = false;
    try {
        walkRenLib(bytes, [&](const RenLibNode& node, int /*depth*/, const char* /*end*/) {
            hasLeaf = hasLeaf || node.has(renlib::isLeaf);
        });
    } catch (const UnreadableRecord& /*tooDeep*/) {
        return false;
    }
    return hasLeaf && (bytes[1] & (renlib::isNoMove | renlib::hasMoreFlags)) == 0;
}

} // namespace

bool collectRenLib(std::string_view bytes, Collector& collector) {
    const bool hasHeader =
        bytes.starts_with(renlib::signature) && bytes.size() >= renlib::headerBytes;
    if (!hasHeader && !isRenLibWithoutHeader(bytes)) {
        return false;
    }
    collector.setText(bytes);
    RenLibReader reader(bytes.substr(hasHeader ? renlib::headerBytes : 0), collector);
    GameTree* tree = collector.add([&] {
        const int version =
            hasHeader ? static_cast<unsigned char>(bytes[renlib::signature.size()]) : 0;
        if (version > newestRenLib) {
            refuse(RecordCause::NewerVersion, {0, std::to_string(version)});
        }
        return reader.read();
    });
    if (tree != nullptr && !collector.options.rule) {
        const Rule rule = ruleShownBy(*tree);
        tree->setRules(Rules::make(renlib::size, 5, rule).value_or(tree->rules()));
        tree->info.result = endingOf(tree->mainGame());
        collector.note(rule == Rule::Renju ? RecordProblem{RecordCause::RenjuAssumed}
                                           : RecordProblem{.cause = RecordCause::RenjuRuledOut,
                                                           .value = std::string(ruleName(rule))});
    }
    return true;
}

} // namespace tictactoe::record
