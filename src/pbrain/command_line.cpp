#include "pbrain/command_line.h"

#include "core/formats/text.h"
#include "core/players/levels.h"
#include "pbrain/protocol.h"

#include <ostream>
#include <random>

namespace tictactoe::pbrain {
namespace {

constexpr std::string_view usage = R"(Usage: pbrain-tictactoe [options]
Plays on standard input and output, by the Gomocup protocol.

  --opponent NAME  easy, blocker, medium, hard (the default) or learner
  --strength N     Hard's level on boards above 4x4, from 1 to 8 (the default);
                   7.1 to 7.6 lie between the last two
  --train N        has the learner play N training games before its first move
  --seed N         makes the random choices repeatable
  --help           shows this text
  --version        shows the version
)";

// Returns what the option takes when the value is not that, and else nothing.
std::string_view setOption(Options& options, std::string_view name, std::string_view value) {
    if (name == "--opponent") {
        options.opponent = opponentNamed(text::lowered(value)).value_or(Opponent::Human);
        return makePlayer(options.opponent) ? "" : "easy, blocker, medium, hard or learner";
    }
    if (name == "--strength") {
        options.strength = strengthNamed(value).value_or(0);
        return options.strength != 0 ? "" : "a number from 1 to 8, or 7.1 to 7.6";
    }
    if (name == "--train") {
        options.trainingGames = text::number<int>(value).value_or(-1);
        return options.trainingGames >= 0 ? "" : "a number of games from 0 to 2147483647";
    }
    const auto seed = text::number<std::uint64_t>(value);
    options.seed = seed.value_or(0);
    return seed ? "" : "a number from 0 to 18446744073709551615";
}

} // namespace

int run(const std::vector<std::string_view>& arguments, std::istream& in, std::ostream& out,
        std::ostream& errors) {
    constexpr int badUsage = 2;
    Options options{.seed = std::random_device()()};
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const std::string_view argument = arguments[index];
        if (argument == "--help" || argument == "-h") {
            out << usage;
            return 0;
        }
        if (argument == "--version") {
            out << "pbrain-tictactoe " TICTACTOE_VERSION "\n";
            return 0;
        }
        const std::string_view name = argument.substr(0, argument.find('='));
        if (name != "--opponent" && name != "--strength" && name != "--train" && name != "--seed") {
            errors << "pbrain-tictactoe: unknown option '" << text::excerpt(argument)
                   << "'; see --help\n";
            return badUsage;
        }
        std::string_view value;
        if (name != argument) {
            value = argument.substr(name.size() + 1);
        } else if (++index < arguments.size()) {
            value = arguments[index];
        }
        if (const std::string_view wanted = setOption(options, name, value); !wanted.empty()) {
            errors << "pbrain-tictactoe: " << name << " takes " << wanted << ", not '"
                   << text::excerpt(value) << "'\n";
            return badUsage;
        }
    }
    if (options.trainingGames > 0 && options.opponent != Opponent::Learner) {
        errors << "pbrain-tictactoe: --train " << options.trainingGames
               << " needs --opponent learner\n";
        return badUsage;
    }
    Protocol(options, out).serve(in);
    return 0;
}

} // namespace tictactoe::pbrain
