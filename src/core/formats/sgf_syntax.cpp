#include "core/formats/sgf_syntax.h"

#include "core/formats/characters.h"
#include "core/formats/text.h"

#include <algorithm>

namespace tictactoe::record {
namespace {

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

std::string_view afterSpaces(std::string_view text) {
    for (std::string_view rest = text; !rest.empty() && isSpace(takeCharacter(rest));) {
        text = rest;
    }
    return text;
}

// The name at the start of `text`, if a value follows it. Real names hold digits too.
std::string_view sgfNameAt(std::string_view text) {
    constexpr std::size_t longest = 64;
    std::size_t length = 0;
    while (length < std::min(text.size(), longest) &&
           (isCapital(text[length]) || isSmallLetter(text[length]) || text[length] == '_' ||
            (text[length] >= '0' && text[length] <= '9'))) {
        ++length;
    }
    return text.substr(0, afterSpaces(text.substr(length)).starts_with('[') ? length : 0);
}

// Old files pad a name with small letters, as in "AddBlack"; some write all of it small.
std::string sgfNameOf(std::string_view written) {
    const bool hasCapital = std::ranges::any_of(written, isCapital);
    std::string name;
    for (const char letter : written) {
        if (!isSmallLetter(letter)) {
            name += letter;
        } else if (!hasCapital) {
            name += static_cast<char>(letter - 'a' + 'A');
        }
    }
    return name;
}

bool canFollowSgfValue(std::string_view text) {
    text = afterSpaces(text);
    text = text.starts_with('(') ? afterSpaces(text.substr(1)) : text;
    return text.empty() || text.substr(0, 1).find_first_of("[;()") == 0 || !sgfNameAt(text).empty();
}

// Where the value that opens at the start of `text` closes. People leave brackets in their
// comments unescaped, so there it runs on to one that makes sense, though never over a move.
std::size_t endOfSgfValue(std::string_view text, bool isProse) {
    std::size_t first = std::string_view::npos;
    for (std::size_t at = 1; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == ']') {
            if (!isProse || canFollowSgfValue(text.substr(at + 1))) {
                return at;
            }
            first = std::min(first, at);
        } else if (first < at && (text.substr(at, 2) == "B[" || text.substr(at, 2) == "W[")) {
            break;
        }
    }
    return first;
}

// Prose has brackets too, so a tree must soon show a property.
bool startsSgfTree(std::string_view text) {
    std::string_view rest = afterSpaces(text.substr(1));
    const bool hasNode = rest.starts_with(';');
    for (int count = 0; count < 8 && (rest.starts_with(';') || (hasNode && rest.starts_with('(')));
         ++count) {
        rest = afterSpaces(rest.substr(1));
    }
    const std::string_view name = sgfNameAt(rest);
    return !name.empty() && (hasNode || (name.size() <= 2 && isCapital(name.front())));
}

} // namespace

std::span<const SgfValue> SgfTree::valuesOf(std::size_t node) const {
    const std::size_t end = node + 1 < nodes.size() ? nodes[node + 1].firstValue : values.size();
    return std::span(values).first(end).subspan(nodes[node].firstValue);
}

void SgfScanner::skip(std::size_t count) {
    line_ += static_cast<int>(std::ranges::count(rest_.substr(0, count), '\n'));
    rest_.remove_prefix(count);
}

bool SgfScanner::skipToTree() {
    skip(rest_.size() - afterSpaces(rest_).size());
    std::size_t start = rest_.find('(');
    const bool opensNode = start == 0 && afterSpaces(rest_.substr(1)).starts_with(';');
    if (!opensNode || (!first_ && rest_.starts_with("(;)"))) {
        while (start != std::string_view::npos && !startsSgfTree(rest_.substr(start))) {
            start = rest_.find('(', start + 1);
        }
    }
    if (first_ && start == std::string_view::npos) {
        return false;
    }
    // A bracket too many or too few leaves moves outside.
    const std::string_view between = rest_.substr(0, start);
    const std::size_t move = std::min(between.find(";B["), between.find(";W["));
    if (move != std::string_view::npos) {
        collector_.note(problemAt(RecordCause::UnreadableRest, {line_, between}));
    } else if (!afterSpaces(between).empty()) {
        collector_.omit(Omission::Text);
    }
    first_ = false;
    skip(between.size());
    return !rest_.empty();
}

void SgfScanner::addNode(SgfTree& tree, int parent) {
    collector_.countNodes(1);
    const int depth = parent < 0 ? 1 : tree.nodes.at(parent).depth + 1;
    if (depth > maxRecordDepth) {
        refuse(RecordCause::TooDeep);
    }
    tree.nodes.push_back({parent, depth, tree.values.size()});
}

bool SgfScanner::takeProperty(SgfTree& tree) {
    const std::string_view written = sgfNameAt(rest_);
    if (written.empty()) {
        return false;
    }
    const std::string name = sgfNameOf(written);
    const bool isProse = name == "C" || name == "GC" || name == "N" || name == "GN" ||
                         name == "PB" || name == "PW" || name == "EV" || name == "LB";
    for (std::string_view value = afterSpaces(rest_.substr(written.size())); value.starts_with('[');
         value = rest_) {
        const std::size_t end = endOfSgfValue(value, isProse);
        if (end == std::string_view::npos) {
            rest_ = {};
            break;
        }
        // A node has a few values for free.
        constexpr std::size_t freeValues = 4;
        collector_.countNodes(tree.values.size() >= tree.nodes.back().firstValue + freeValues ? 1
                                                                                              : 0);
        const std::size_t length = rest_.size() - value.size() + end + 1;
        tree.values.push_back({name, value.substr(1, end - 1), {line_, rest_.substr(0, length)}});
        skip(rest_.size() - afterSpaces(rest_.substr(length)).size());
    }
    return true;
}

std::optional<SgfTree> SgfScanner::next() {
    if (!skipToTree()) {
        return std::nullopt;
    }
    SgfTree tree;
    // The node that each open bracket hangs on.
    std::vector<int> forks;
    int last = -1;
    bool inNode = false;
    while (!rest_.empty()) {
        const char sign = rest_.front();
        if (sign == '(') {
            forks.push_back(last);
        } else if (sign == ')') {
            last = forks.back();
            forks.pop_back();
        } else if (sign == ';' || !inNode) {
            addNode(tree, last);
            last = static_cast<int>(tree.nodes.size()) - 1;
        }
        inNode = sign != '(' && sign != ')';
        if (!inNode || sign == ';') {
            skip(rest_.size() - afterSpaces(rest_.substr(1)).size());
        } else if (!takeProperty(tree)) {
            break;
        }
        if (forks.empty()) {
            return tree;
        }
        if (std::ssize(forks) > maxRecordDepth) {
            refuse(RecordCause::TooDeep);
        }
    }
    const bool isCut = rest_.find_first_of("[)") == std::string_view::npos;
    tree.problem = isCut ? RecordProblem{RecordCause::CutShort}
                         : problemAt(RecordCause::UnreadableRest, {line_, rest_});
    // What follows could be a variation as well as a game.
    rest_ = {};
    return tree;
}

std::string sgfText(std::string_view raw) {
    raw = text::trimmed(raw);
    std::string text;
    text.reserve(raw.size());
    for (std::size_t at = 0; at < raw.size(); ++at) {
        // An escaped line break only keeps the file's lines short.
        if (raw[at] != '\\' || (++at < raw.size() && raw[at] != '\n')) {
            text += raw[at];
        }
    }
    return text;
}

std::string sgfEscaped(std::string_view text) {
    // An escaped line break says nothing, and keeps the blank beside it from being trimmed.
    const auto guard = [](std::string_view edge) {
        return !edge.empty() && text::trimmed(edge).empty() ? "\\\n" : "";
    };
    std::string raw = guard(text.substr(0, 1));
    for (const char letter : text) {
        if (letter == ']' || letter == '\\') {
            raw += '\\';
        }
        raw += letter;
    }
    return text.empty() ? raw : raw + guard(text.substr(text.size() - 1));
}

std::string sgfMended(std::string_view raw) {
    std::string mended;
    mended.reserve(raw.size());
    bool isEscaped = false;
    for (const char letter : raw) {
        if (letter == ']' && !isEscaped) {
            mended += '\\';
        }
        mended += letter;
        isEscaped = letter == '\\' && !isEscaped;
    }
    return mended;
}

std::string sgfNodesOf(const SgfProperties& properties) {
    std::string text;
    const SgfProperty* last = nullptr;
    for (const SgfProperty& property : properties) {
        const bool startsNode = last == nullptr || last->node != property.node;
        text += startsNode ? ";" : "";
        text += startsNode || last->name != property.name ? property.name : "";
        text += '[' + property.value + ']';
        last = &property;
    }
    return text;
}

bool isSgfExtra(std::string_view name) {
    constexpr std::array<std::string_view, 20> taken = {
        "FF", "GM", "CA", "AP", "SZ", "RU", "PB", "PW", "DT", "GN",
        "RE", "AB", "AW", "AE", "PL", "C",  "N",  "B",  "W",  ownSgfProperty};
    return !name.empty() && std::ranges::all_of(name, isCapital) &&
           std::ranges::find(taken, name) == taken.end();
}

} // namespace tictactoe::record
