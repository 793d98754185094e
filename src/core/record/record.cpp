#include "core/record/record.h"

#include "core/record/encoding.h"
#include "core/record/reading.h"
#include "core/record/sgf.h"
#include "core/record/sgf_syntax.h"

namespace tictactoe {
namespace record {
namespace {

void collectText(std::string_view bytes, bool onlySgf, Collector& collector) {
    if (looksBinary(bytes)) {
        refuse(RecordCause::Binary);
    }
    const DecodedText decoded = decode(bytes, sgfEncodingIn(bytes), collector.options.decoder);
    if (decoded.damaged) {
        collector.note({RecordCause::UndecodableText});
    } else if (!decoded.guess.empty()) {
        collector.note({.cause = RecordCause::EncodingAssumed, .value = decoded.guess});
    }
    if (collectSgf(decoded.text, collector)) {
        return;
    }
    const std::string plain = withPlainPunctuation(decoded.text);
    const std::vector<TextLine> lines = linesOf(plain);
    if (lines.empty()) {
        refuse(RecordCause::Empty);
    }
    if (onlySgf) {
        refuse(RecordCause::NotAGame, lines.front());
    }
    if (!collectPsq(lines, collector)) {
        collectMoveLists(lines, collector);
    }
}

RecordReading readGames(std::string_view bytes, bool onlySgf, const ReadOptions& options) {
    try {
        if (bytes.size() > maxRecordBytes) {
            refuse(RecordCause::TooLarge);
        }
        Collector collector(options);
        if (onlySgf || !collectRenLib(bytes, collector)) {
            collectText(bytes, onlySgf, collector);
        }
        return collector.finish();
    } catch (const UnreadableRecord& unreadable) {
        return {.problems = {unreadable.problem}};
    }
}

} // namespace
} // namespace record

RecordReading readRecord(std::string_view bytes, const ReadOptions& options) {
    return record::readGames(bytes, false, options);
}

RecordReading readSgf(std::string_view bytes, const ReadOptions& options) {
    return record::readGames(bytes, true, options);
}

} // namespace tictactoe
