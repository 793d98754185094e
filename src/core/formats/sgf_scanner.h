#pragma once

#include "core/formats/reading.h"

// SGF's brackets and properties, without their meaning.
namespace tictactoe::record {

// One value of a property: `AB[aa][bb]` gives two.
struct SgfValue {
    // In capitals.
    std::string name;
    // With its escapes.
    std::string_view raw;
    // With the brackets, and the name if that stands just before them.
    TextLine source;
};

// Goes through the nodes of the tree that a text starts with, depth first.
class SgfWalker {
public:
    explicit SgfWalker(const TextLine& start) : rest_(start.text), line_(start.number) {}

    // False once the tree is closed, or cannot be read any further.
    bool next();
    [[nodiscard]] std::span<const SgfValue> values() const { return values_; }
    // How many nodes stand before this one on its line.
    [[nodiscard]] int depth() const { return height_ - 1; }
    // From the bracket on, if one stands just before the node.
    [[nodiscard]] const std::optional<TextLine>& bracket() const { return bracket_; }

    [[nodiscard]] bool isClosed() const { return forks_.empty(); }
    [[nodiscard]] TextLine rest() const { return {line_, rest_}; }
    // The first text that stood between nodes or properties.
    [[nodiscard]] const std::optional<TextLine>& skipped() const { return skipped_; }

private:
    void skip(std::size_t count);
    bool takeProperty();
    bool skipStrayText();

    std::string_view rest_;
    int line_;
    // The height at which each open bracket hangs.
    std::vector<int> forks_;
    int height_ = 0;
    bool isStuck_ = false;
    std::vector<SgfValue> values_;
    std::optional<TextLine> bracket_;
    std::optional<TextLine> skipped_;
};

// What a first walk has found out about one tree.
struct SgfTree {
    TextLine text;
    // For each node: 0, 1, or 2 for more.
    std::vector<std::uint8_t> childCounts = {};
    // Those of the main line, and where each of its nodes starts among them.
    std::vector<SgfValue> values = {};
    std::vector<std::size_t> firstValues = {};
    // Why it ends before its last bracket.
    std::optional<RecordProblem> problem = {};

    [[nodiscard]] std::span<const SgfValue> valuesOnMainLine(std::size_t node) const;
};

// Finds the trees in a text, whatever stands around them.
class SgfScanner {
public:
    SgfScanner(std::string_view text, Collector& collector) : rest_(text), collector_(collector) {}

    [[nodiscard]] std::optional<SgfTree> next();

private:
    void skip(std::size_t count);
    bool skipToTree();
    // Returns the first game that starts inside the tree, if that is not closed.
    std::optional<TextLine> survey(SgfTree& tree);
    void skipDamage(SgfTree& tree);

    std::string_view rest_;
    int line_ = 1;
    bool first_ = true;
    // A game has lacked its last bracket, so the next ones may too.
    bool lacksBrackets_ = false;
    Collector& collector_;
};

} // namespace tictactoe::record
