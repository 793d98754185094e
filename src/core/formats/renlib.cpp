#include "core/formats/reading.h"
#include "core/formats/text.h"

#include <algorithm>

namespace tictactoe::record {
namespace {

constexpr std::string_view renLibSignature = "\xFFRenLib\xFF";
constexpr std::size_t renLibHeaderBytes = 20;
constexpr int renLibSize = 15;
constexpr int newestRenLib = 3;

struct RenLibNode {
    // 16 × row + column + 1, or 0.
    unsigned place = 0;
    bool siblingFollows = false;
    bool isLeaf = false;
    bool isNoMove = false;
    bool isLabelled = false;
    std::string_view comment = {};
};

// Takes a text that ends with a zero byte and is padded to an even length.
std::optional<std::string_view> takeRenLibText(std::string_view& bytes) {
    const std::size_t end = bytes.find('\0');
    if (end == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view text = bytes.substr(0, end);
    bytes.remove_prefix(std::min(bytes.size(), end / 2 * 2 + 2));
    return text;
}

// Empty where the file ends too soon.
std::optional<RenLibNode> takeRenLibNode(std::string_view& bytes) {
    const auto byte = [&](std::size_t at) -> unsigned {
        return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
    };
    const unsigned flags = byte(1);
    const std::size_t length = (flags & 0x01U) != 0 ? 4 : 2;
    if (bytes.size() < length) {
        return std::nullopt;
    }
    const bool hasComment = (flags & 0x28U) != 0;
    const bool hasBoardText = length == 4 && (byte(3) & 0x01U) != 0;
    RenLibNode node = {.place = byte(0),
                       .siblingFollows = (flags & 0x80U) != 0,
                       .isLeaf = (flags & 0x40U) != 0,
                       .isNoMove = (flags & 0x02U) != 0,
                       .isLabelled = hasBoardText || (flags & 0x10U) != 0};
    bytes.remove_prefix(length);
    const auto comment = hasComment ? takeRenLibText(bytes) : std::string_view();
    if (!comment || (hasBoardText && !takeRenLibText(bytes))) {
        return std::nullopt;
    }
    node.comment = *comment;
    return node;
}

// The file has no text for its cells, so a message quotes these.
std::string_view renLibCellName(unsigned place) {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all = {"--"};
        for (int index = 0; index < 255; ++index) {
            all.push_back(text::letters[index % 16] + std::to_string(renLibSize - index / 16));
        }
        return all;
    }();
    return names.at(place);
}

WrittenNode writtenRenLibNode(const RenLibNode& node, bool isFirst, int parent) {
    using Kind = WrittenNode::Kind;
    const int index = static_cast<int>(node.place) - 1;
    // A cell that is no move and leads nowhere only holds a label.
    const bool isNote = node.place == 0 ? isFirst : node.isNoMove && node.isLeaf;
    return {.kind = isNote            ? Kind::Note
                    : node.place == 0 ? Kind::Pass
                                      : Kind::Move,
            .parent = parent,
            .cell = {index / 16, index % 16},
            .source = {0, renLibCellName(node.place)},
            .comment = std::string(node.comment)};
}

// All at once, since a single comment is too short to tell its code page by.
void decodeRenLibComments(WrittenGame& game, Collector& collector) {
    std::string joined;
    for (const WrittenNode& node : game.nodes) {
        // No comment holds a zero byte. The spaces keep the whole from looking like UTF-16.
        joined += node.comment.empty() ? "" : "  " + node.comment + "  " + '\0';
    }
    std::string decoded = collector.decode(joined);
    std::ranges::replace(decoded, '\b', '\n');
    std::string_view rest = decoded;
    for (WrittenNode& node : game.nodes) {
        if (!node.comment.empty()) {
            const std::string_view comment = rest.substr(0, rest.find('\0'));
            node.comment = text::trimmed(comment);
            rest.remove_prefix(std::min(rest.size(), comment.size() + 1));
        }
    }
}

// Before any memory is spent on them.
std::size_t countRenLibNodes(std::string_view bytes) {
    std::size_t count = 0;
    while (count <= maxRecordNodes && takeRenLibNode(bytes)) {
        ++count;
    }
    return count;
}

WrittenGame readRenLibNodes(std::string_view bytes) {
    WrittenGame game = {.rules = usualRules(renLibSize, renLibSize, 0)};
    struct Place {
        int node = -1;
        int depth = 0;
    };
    // Where the nodes that are still to come will hang; the next one on the last.
    std::vector<Place> awaited(bytes.empty() ? 0 : 1);
    bool hasLabels = false;
    while (!awaited.empty()) {
        const std::optional<RenLibNode> node = takeRenLibNode(bytes);
        if (!node) {
            game.problems.push_back({RecordCause::CutShort});
            break;
        }
        const Place parent = awaited.back();
        if (parent.depth >= maxRecordDepth) {
            refuse(RecordCause::TooDeep);
        }
        if (!node->siblingFollows) {
            awaited.pop_back();
        }
        if (!node->isLeaf) {
            awaited.push_back({static_cast<int>(game.nodes.size()), parent.depth + 1});
        }
        hasLabels = hasLabels || node->isLabelled;
        game.nodes.push_back(writtenRenLibNode(*node, game.nodes.empty(), parent.node));
    }
    if (awaited.empty() &&
        bytes.find_first_not_of(std::string_view("\0\x1A\r\n", 4)) != std::string_view::npos) {
        game.problems.push_back({RecordCause::UnreadableRest});
    }
    if (hasLabels) {
        game.problems.push_back({RecordCause::LabelsDropped});
    }
    return game;
}

} // namespace

bool collectRenLib(std::string_view bytes, Collector& collector) {
    if (!bytes.starts_with(renLibSignature) || bytes.size() < renLibHeaderBytes) {
        return false;
    }
    collector.add([&] {
        const int version = static_cast<unsigned char>(bytes[renLibSignature.size()]);
        if (version > newestRenLib) {
            refuse(RecordCause::NewerVersion, {0, std::to_string(version)});
        }
        collector.countNodes(countRenLibNodes(bytes.substr(renLibHeaderBytes)));
        WrittenGame game = readRenLibNodes(bytes.substr(renLibHeaderBytes));
        decodeRenLibComments(game, collector);
        return game;
    });
    return true;
}

} // namespace tictactoe::record
