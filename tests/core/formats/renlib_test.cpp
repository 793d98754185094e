#include "core/formats/sgf.h"
#include "support/samples.h"
#include "support/trees.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;
using namespace std::string_literals;
using Cause = RecordCause;

RecordReading readLibraryNodes(const std::string& nodes) {
    return readRecord(sampleBytes("renlib.lib").substr(0, 20) + nodes);
}

TEST(RenLib, HasVariationsCommentsAndPasses) {
    const RecordReading reading = readRecord(sampleBytes("renlib.lib"));
    EXPECT_THAT(reading.problems, IsEmpty());
    EXPECT_THAT(writeSgf(reading.games.at(0)),
                EndsWith("\n;B[hh]C[Start\nBody]\n(;W[hg];B[];W[ig]C[End])\n(;W[ih]))\n"));
}

TEST(RenLib, NeedsNoRootAndMayStartInSeveralWays) {
    EXPECT_THAT(writeSgf(readLibraryNodes("\x78\xC0\x01\x40").games.at(0)),
                EndsWith("(;B[hh])\n(;B[aa]))\n"));
}

TEST(RenLib, StepsOverBoardText) {
    const RecordReading reading = readLibraryNodes("\x78\x09\x00\x01"
                                                   "C\0"
                                                   "AB\0\0"
                                                   "\x01\xC2\x68\x40"s);
    EXPECT_THAT(reading.problems, ElementsAre(RecordProblem{Cause::LabelsDropped}));
    EXPECT_THAT(writeSgf(reading.games.at(0)), EndsWith("\n;B[hh]C[C];W[hg])\n"));
}

TEST(RenLib, SaysWhatIsWrong) {
    EXPECT_THAT(readLibraryNodes("\x78\x00\x78\x40"s).problems,
                ElementsAre(RecordProblem{Cause::Taken, 0, 2, "h8"}));
    EXPECT_THAT(readLibraryNodes("\x10\x40").problems,
                ElementsAre(RecordProblem{Cause::OffBoard, 0, 1, "p15"}));
    EXPECT_THAT(readLibraryNodes("\x78\x40\x68\x40").problems,
                ElementsAre(RecordProblem{Cause::UnreadableRest}));
    const std::string whole = sampleBytes("renlib.lib");
    for (std::size_t length = 21; length < whole.size(); ++length) {
        EXPECT_THAT(readRecord(whole.substr(0, length)).problems,
                    ElementsAre(RecordProblem{Cause::CutShort}));
    }
    EXPECT_EQ(readRecord(std::string(whole).replace(8, 1, "\x04")).problems.at(0).cause,
              Cause::NewerVersion);
}

} // namespace
} // namespace tictactoe
