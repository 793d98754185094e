#pragma once

#include "core/formats/reading.h"

// SGF's brackets and properties, without their meaning.
namespace tictactoe::record {

// The root property that holds our own line.
inline constexpr std::string_view ownSgfProperty = "TTT";
// In place of a property's name: its value is a whole variation that sets marks up, as SGF. We
// cannot play that, but we write it again.
inline constexpr std::string_view unreadSgfVariation = "(";
// Letters spell no larger board. Beyond it a cell is "column,row", from 1.
inline constexpr std::string_view sgfLetters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

// One value of a property: `AB[aa][bb]` gives two.
struct SgfValue {
    // In capitals.
    std::string name;
    // With its escapes.
    std::string_view raw;
    // With the brackets, and the name if that stands just before them.
    TextLine source;
};

struct SgfNode {
    int parent = -1;
    int depth = 0;
    // Its values run from here to the next node's.
    std::size_t firstValue = 0;
};

struct SgfTree {
    // Depth first, and at least one.
    std::vector<SgfNode> nodes;
    std::vector<SgfValue> values;
    // Why it ends before its last bracket.
    std::optional<RecordProblem> problem;

    [[nodiscard]] std::span<const SgfValue> valuesOf(std::size_t node) const;
};

// Finds the trees in a text, whatever stands around them.
class SgfScanner {
public:
    SgfScanner(std::string_view text, Collector& collector) : rest_(text), collector_(collector) {}

    [[nodiscard]] std::optional<SgfTree> next();

private:
    void skip(std::size_t count);
    bool skipToTree();
    void addNode(SgfTree& tree, int parent);
    bool takeProperty(SgfTree& tree);

    std::string_view rest_;
    int line_ = 1;
    bool first_ = true;
    Collector& collector_;
};

// What a value says, without the blanks around it.
[[nodiscard]] std::string sgfText(std::string_view raw);
// The value that says this text.
[[nodiscard]] std::string sgfEscaped(std::string_view text);
// A value as it stood, with the escapes that its brackets lacked.
[[nodiscard]] std::string sgfMended(std::string_view raw);
// The nodes that hold these properties, as in `;B[aa]BL[5];C[x]`.
[[nodiscard]] std::string sgfNodesOf(const SgfProperties& properties);

// Whether a root property of this name belongs in GameInfo::extras.
[[nodiscard]] bool isSgfExtra(std::string_view name);

} // namespace tictactoe::record
