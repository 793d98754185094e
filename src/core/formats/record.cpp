#include "core/formats/record.h"

#include "core/formats/characters.h"
#include "core/formats/reading.h"
#include "core/formats/sgf.h"
#include "core/formats/text.h"

#include <algorithm>

namespace tictactoe {
namespace record {
namespace {

// A node after a bracket, or a move. The SGF reader makes do with less, which a name can hold.
bool isPlainlySgf(std::string_view text) {
    for (std::size_t at = text.find(';'); at != std::string_view::npos;
         at = text.find(';', at + 1)) {
        const std::size_t before = text.substr(0, at).find_last_not_of(text::blanks);
        const std::string_view after = text.substr(at + 1);
        if ((before != std::string_view::npos && text[before] == '(') || after.starts_with("B[") ||
            after.starts_with("W[")) {
            return true;
        }
    }
    return false;
}

void collectLines(std::string_view text, bool triesSgf, Collector& collector) {
    const std::string plain = withPlainPunctuation(text);
    const std::vector<TextLine> lines = linesOf(plain);
    if (lines.empty()) {
        refuse(RecordCause::Empty);
    }
    collector.setText(plain);
    if (collectPsq(lines, collector) || collectBdt(lines, collector)) {
        return;
    }
    collector.setText(text);
    if (triesSgf && collectSgf(text, collector)) {
        return;
    }
    collector.setText(plain);
    if (!collectYixinSav(lines, collector) && !collectOffsetOpenings(lines, collector) &&
        !collectGameLines(lines, collector)) {
        collectMoveLists(lines, collector);
    }
}

void collectText(std::string_view bytes, bool onlySgf, Collector& collector) {
    // A huge file is nearly always such text, which is then not held twice.
    const bool isPlain = std::ranges::all_of(
        bytes, [](char letter) { return (letter >= ' ' && letter <= '~') || letter == '\n'; });
    const std::string decoded = isPlain ? std::string() : collector.decode(bytes);
    const std::string_view text = isPlain ? bytes : decoded;
    if (looksBinary(text)) {
        refuse(RecordCause::Binary);
    }
    collector.setText(text);
    if (!onlySgf && collector.options.xmlReader && collector.options.xmlReader(text, collector)) {
        return;
    }
    const bool sgfFirst = onlySgf || isPlainlySgf(text);
    if (sgfFirst && collectSgf(text, collector)) {
        return;
    }
    if (onlySgf) {
        const std::vector<TextLine> lines = linesOf(text);
        lines.empty() ? refuse(RecordCause::Empty) : refuse(RecordCause::NotAGame, lines.front());
    }
    collectLines(text, !sgfFirst, collector);
}

RecordReading readGames(std::string_view bytes, bool onlySgf, const ReadOptions& options) {
    try {
        if (bytes.size() > options.mostBytes && !options.earlierGames) {
            refuse(RecordCause::TooLarge);
        }
        // A variant that the caller names is also the board of a record that names none.
        ReadOptions used = options;
        if (const auto own = Rules::ofVariant(options.rule.value_or(Rule::Freestyle))) {
            used.hint = own;
        }
        Collector collector(used);
        if (onlySgf || (!collectRenLib(bytes, collector) && !collectBinaryPos(bytes, collector))) {
            collectText(bytes, onlySgf, collector);
        }
        return collector.finish();
    } catch (const UnreadableRecord& unreadable) {
        return {.problems = {unreadable.problem}};
    }
}

} // namespace
} // namespace record

bool RecordProblem::losesPart() const {
    if (isMild()) {
        return cause == RecordCause::TextSkipped;
    }
    return cause != RecordCause::ExactAssumed;
}

bool RecordReading::isWhole() const {
    return omissions.empty() && std::ranges::none_of(problems, &RecordProblem::losesPart);
}

RecordReading readRecord(std::string_view bytes, const ReadOptions& options) {
    return record::readGames(bytes, false, options);
}

RecordReading readSgf(std::string_view bytes, const ReadOptions& options) {
    return record::readGames(bytes, true, options);
}

} // namespace tictactoe
