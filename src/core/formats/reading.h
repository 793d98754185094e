#pragma once

#include "core/formats/record.h"

#include <span>
#include <vector>

// What the readers share. Each only parses: it hands a WrittenGame to the Collector, which replays
// it under the right rule.
namespace tictactoe::record {

// Some text of the record, and the number of the line that it stands on.
struct TextLine {
    int number = 0;
    std::string_view text = {};
};

// Those that are not blank, trimmed.
[[nodiscard]] std::vector<TextLine> linesOf(std::string_view text);

// Thrown by a reader that gives up on a game or on the file.
struct UnreadableRecord {
    RecordProblem problem;
};

[[nodiscard]] RecordProblem problemAt(RecordCause cause, const TextLine& source);
[[noreturn]] void refuse(RecordCause cause, const TextLine& source = {});

// Takes the digits off the start of `text`. A number too large for any board saturates.
std::optional<int> takeNumber(std::string_view& text);

// Refuses a board that the game does not have.
[[nodiscard]] Rules usualRules(int width, int height, int line);

// The rule in words such as "RIF rule" or "Standard2", or as the engine protocol's number.
[[nodiscard]] std::optional<Rule> ruleDescribedBy(std::string_view words);

struct WrittenNode {
    // A Note only adds its note to the node before it. An Unreadable one ends its line.
    enum class Kind : std::uint8_t { Note, Move, Pass, Unreadable, SetUp };

    Kind kind = Kind::Note;
    // Where the format names it. Of a set-up, the side that does not move next.
    std::optional<Mark> mover = {};
    // How many written nodes stand before it on its line.
    int depth = 0;
    Cell cell = {};
    TextLine source = {};
    Note note = {};
    // A new move that has nothing but a label is spared a note.
    std::string_view label = {};
};

// It may take the note away.
using NodeSink = std::function<void(WrittenNode& node)>;

struct WrittenGame {
    // Its rule holds unless the record or the caller names one.
    Rules rules = {};
    std::optional<Rule> namedRule = {};
    std::vector<std::pair<Cell, Mark>> setUp = {};
    Mark toMove = Mark::X;
    // One line of play,
    std::vector<WrittenNode> nodes = {};
    // or else a tree, which is read anew on each call, depth first, so that it is never held twice.
    std::function<void(const NodeSink&)> walk = {};
    GameInfo info = {};
    SgfProperties rootProperties = {};
    std::set<Omission> omissions = {};
    // Moves after the end are kept too, unless the caller names a rule.
    bool keepsEveryMove = false;
    // We wrote the result, so it need not be worked out from the board.
    bool ownResult = false;
    std::vector<RecordProblem> problems = {};

    // Continues the line of the last node.
    void append(WrittenNode node);
};

class Collector {
public:
    explicit Collector(const ReadOptions& given) : options(given) {}

    // UTF-8 whose lines end in LF. Notes a guess or damage.
    [[nodiscard]] std::string decode(std::string_view bytes);
    // The whole of what is being read, for `reach`.
    void setText(std::string_view text) {
        text_ = text;
        nextReport_ = nullptr;
    }
    // Reports the progress now and then. It may cancel the reading.
    void reach(const char* place);
    // Adds the game that `read` returns, or notes why it is refused and gives null.
    GameTree* add(const std::function<WrittenGame()>& read);
    void note(RecordProblem problem);
    void omit(Omission omission) { reading_.omissions.insert(omission); }
    // Refuses the file once it has too many.
    void countNodes(std::size_t count);
    [[nodiscard]] RecordReading finish();

    const ReadOptions& options;

private:
    RecordReading reading_;
    int gamesSeen_ = 0;
    std::size_t nodes_ = 0;
    std::string_view text_;
    const char* nextReport_ = nullptr;
};

// Each returns false, having added nothing, when the record is not in its format.
bool collectRenLib(std::string_view bytes, Collector& collector);
bool collectBinaryPos(std::string_view bytes, Collector& collector);
bool collectSgf(std::string_view text, Collector& collector);
bool collectPsq(std::span<const TextLine> lines, Collector& collector);
bool collectBdt(std::span<const TextLine> lines, Collector& collector);
bool collectYixinSav(std::span<const TextLine> lines, Collector& collector);
bool collectOffsetOpenings(std::span<const TextLine> lines, Collector& collector);
bool collectGameLines(std::span<const TextLine> lines, Collector& collector);
// Takes whatever is left.
void collectMoveLists(std::span<const TextLine> lines, Collector& collector);

} // namespace tictactoe::record
