#include "core/formats/sgf_scanner.h"

#include "core/formats/characters.h"
#include "core/formats/text.h"

#include <algorithm>
#include <utility>

namespace tictactoe::record {
namespace {

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

std::string_view afterSpaces(std::string_view text) {
    if (text.empty() || (text.front() > ' ' && text.front() <= '~')) {
        return text;
    }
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
    if (std::ranges::none_of(written, isSmallLetter)) {
        return std::string(written);
    }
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
// texts unescaped, so there it runs on to one that makes sense, though never over a move.
std::size_t endOfSgfValue(std::string_view text, bool isProse) {
    std::size_t first = std::string_view::npos;
    for (std::size_t at = 1; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == ']') {
            if (!isProse || canFollowSgfValue(text.substr(at + 1))) {
                return at;
            }
            first = std::min(first, at);
        } else if (text[at] == '[' && first > at) {
            isProse = true;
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

// Only the first node of a game has these.
bool isSgfHeader(std::string_view name) {
    return name == "GM" || name == "FF" || name == "SZ" || name == "CA";
}

bool isSgfProse(std::string_view name) {
    return name.size() == 1 ? name == "C" || name == "N"
                            : name == "GC" || name == "GN" || name == "PB" || name == "PW" ||
                                  name == "EV" || name == "LB";
}

bool startsSgfGame(std::string_view text) {
    const std::string_view rest = afterSpaces(text.substr(1));
    return rest.starts_with(';') && isSgfHeader(sgfNameAt(afterSpaces(rest.substr(1))));
}

} // namespace

void SgfWalker::skip(std::size_t count) {
    const std::string_view after = afterSpaces(rest_.substr(count));
    line_ += static_cast<int>(std::count(rest_.data(), after.data(), '\n'));
    rest_ = after;
}

bool SgfWalker::takeProperty() {
    const std::string_view written = sgfNameAt(rest_);
    if (written.empty()) {
        return false;
    }
    const std::string name = sgfNameOf(written);
    for (std::string_view value = afterSpaces(rest_.substr(written.size())); value.starts_with('[');
         value = rest_) {
        const std::size_t end = endOfSgfValue(value, isSgfProse(name));
        if (end == std::string_view::npos) {
            rest_.remove_prefix(rest_.size());
            break;
        }
        const std::size_t length = rest_.size() - value.size() + end + 1;
        values_.push_back({name, value.substr(1, end - 1), {line_, rest_.substr(0, length)}});
        skip(length);
    }
    return true;
}

// Signs, such as a rule of dashes, or a line of prose. Any other letters may be a damaged move.
bool SgfWalker::skipStrayText() {
    const std::size_t end = std::min(rest_.find_first_of(";()[]\n"), rest_.size());
    const std::string_view part = rest_.substr(0, end);
    const bool isProse = rest_.data()[-1] == '\n' && rest_.substr(end).starts_with('\n');
    const std::size_t length = isProse ? end : std::ranges::find_if(part, [](char letter) {
                                                   return isCapital(letter) ||
                                                          isSmallLetter(letter) ||
                                                          (letter >= '0' && letter <= '9');
                                               }) - part.begin();
    if (length == 0) {
        return false;
    }
    skipped_ = skipped_.value_or(TextLine{line_, part.substr(0, length)});
    skip(length);
    return true;
}

bool SgfWalker::next() {
    values_.clear();
    bracket_.reset();
    bool inNode = false;
    while (!rest_.empty() && !isStuck_) {
        const char sign = rest_.front();
        if (sign != '(' && sign != ')' && sign != ';') {
            const bool hasName = takeProperty();
            height_ += static_cast<int>(hasName && !std::exchange(inNode, true));
            isStuck_ = !hasName && !skipStrayText();
            continue;
        }
        if (inNode) {
            break;
        }
        if (sign == '(') {
            bracket_ = rest();
            forks_.push_back(height_);
        } else if (sign == ')') {
            height_ = forks_.back();
            forks_.pop_back();
            isStuck_ = forks_.empty();
        } else {
            inNode = true;
            ++height_;
        }
        skip(1);
        if (std::ssize(forks_) > maxRecordDepth) {
            refuse(RecordCause::TooDeep);
        }
    }
    if (height_ > maxRecordDepth) {
        refuse(RecordCause::TooDeep);
    }
    return inNode;
}

std::span<const SgfValue> SgfTree::valuesOnMainLine(std::size_t node) const {
    const std::size_t end = node + 1 < firstValues.size() ? firstValues[node + 1] : values.size();
    return std::span(values).first(end).subspan(firstValues[node]);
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

std::optional<TextLine> SgfScanner::survey(SgfTree& tree) {
    SgfWalker walker(tree.text);
    std::vector<std::size_t> path;
    std::optional<TextLine> nextGame;
    while (walker.next()) {
        const std::optional<TextLine>& bracket = walker.bracket();
        if (!nextGame && !path.empty() && bracket && !walker.values().empty() &&
            isSgfHeader(walker.values().front().name)) {
            nextGame = bracket;
            if (lacksBrackets_) {
                return nextGame;
            }
        }
        collector_.countNodes(1);
        path.resize(walker.depth());
        if (!path.empty() && tree.childCounts[path.back()] < 2) {
            ++tree.childCounts[path.back()];
        }
        if (path.size() == tree.childCounts.size()) {
            tree.firstValues.push_back(tree.values.size());
            tree.values.insert(tree.values.end(), walker.values().begin(), walker.values().end());
        }
        path.push_back(tree.childCounts.size());
        tree.childCounts.push_back(0);
    }
    if (nextGame && !walker.isClosed()) {
        return nextGame;
    }
    if (const std::optional<TextLine>& skipped = walker.skipped()) {
        collector_.note(problemAt(RecordCause::TextSkipped, *skipped));
    }
    line_ = walker.rest().number;
    rest_.remove_prefix(walker.rest().text.data() - rest_.data());
    if (!walker.isClosed()) {
        skipDamage(tree);
    }
    return std::nullopt;
}

void SgfScanner::skipDamage(SgfTree& tree) {
    std::size_t next = rest_.find('(');
    while (next != std::string_view::npos && !startsSgfGame(rest_.substr(next))) {
        next = rest_.find('(', next + 1);
    }
    const std::string_view damaged = rest_.substr(0, next);
    const bool isCut = damaged.find_first_of("[)") == std::string_view::npos;
    tree.problem = isCut ? RecordProblem{RecordCause::CutShort}
                         : problemAt(RecordCause::UnreadableRest, {line_, damaged});
    skip(damaged.size());
}

std::optional<SgfTree> SgfScanner::next() {
    if (!skipToTree()) {
        return std::nullopt;
    }
    SgfTree tree{{line_, rest_}};
    if (const std::optional<TextLine> nextGame = survey(tree)) {
        lacksBrackets_ = true;
        tree = {{line_, {rest_.data(), nextGame->text.data()}}};
        // The part before that game is all that the second look may take.
        const std::string_view all = std::exchange(rest_, tree.text.text);
        survey(tree);
        rest_ = all.substr(tree.text.text.size());
        line_ = nextGame->number;
    }
    return tree;
}

} // namespace tictactoe::record
