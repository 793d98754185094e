#include "pbrain/command_line.h"
#include "pbrain/conversation.h"

#include <gmock/gmock.h>

namespace tictactoe::pbrain {
namespace {

using namespace testing;

struct ProgramRun {
    explicit ProgramRun(const std::vector<std::string_view>& arguments) {
        std::istringstream in("START 100\nBEGIN\n");
        code = run(arguments, in, out, errors);
    }

    std::ostringstream out;
    std::ostringstream errors;
    int code = 0;
};

TEST(EngineCommandLine, RepeatsItsMovesForASeed) {
    const ProgramRun first({"--opponent", "easy", "--seed", "7"});
    EXPECT_EQ(first.code, 0);
    EXPECT_THAT(linesOf(first.out.str()), ElementsAre("OK", HasSubstr(",")));
    EXPECT_EQ(ProgramRun({"--seed=7", "--opponent=Easy"}).out.str(), first.out.str());
    EXPECT_NE(ProgramRun({"--seed=8", "--opponent=easy"}).out.str(), first.out.str());
}

TEST(EngineCommandLine, TrainsTheLearnerBeforeItsFirstMove) {
    const auto blocks = [](std::string_view games) {
        int count = 0;
        for (int seed = 1; seed <= 10; ++seed) {
            std::istringstream in("START 3\nBOARD\n0,0,2\n1,1,1\n1,0,2\nDONE\n");
            std::ostringstream out;
            run({"--opponent=learner", "--train", games, "--seed", std::to_string(seed)}, in, out,
                out);
            count += static_cast<int>(out.str() == "OK\n2,0\n");
        }
        return count;
    };
    EXPECT_LT(blocks("0"), 6);
    EXPECT_EQ(blocks("1000"), 10);
}

TEST(EngineCommandLine, ShowsHelpAndVersion) {
    EXPECT_THAT(ProgramRun({"--help"}).out.str(), HasSubstr("--strength N"));
    EXPECT_EQ(ProgramRun({"--version"}).out.str(), "pbrain-tictactoe " TICTACTOE_VERSION "\n");
}

TEST(EngineCommandLine, NamesABadValueInOneLine) {
    const std::vector<std::vector<std::string_view>> bad = {
        {"--opponent", "human"}, {"--opponent", "genius"}, {"--strength", "9"}, {"--strength", "0"},
        {"--seed", "-1"},        {"--seed", "1x"},         {"--seed"},          {"--fast"},
        {"--train", "-1"},       {"--train", "77"}};
    for (const auto& arguments : bad) {
        const ProgramRun result(arguments);
        EXPECT_EQ(result.code, 2);
        EXPECT_EQ(result.out.str(), "");
        EXPECT_THAT(linesOf(result.errors.str()),
                    ElementsAre(HasSubstr(std::string(arguments.back()))));
    }
}

} // namespace
} // namespace tictactoe::pbrain
