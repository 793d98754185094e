#include "core/record/reading.h"

#include "core/record/text.h"

#include <algorithm>
#include <limits>

namespace tictactoe::record {
namespace {

constexpr int settingsVersion = 1;

// The value of `key=value`, where there is such a pair and it holds a number.
std::optional<int> settingNamed(std::string_view key, const TextLine& line) {
    const std::string lower = text::lowered(line.text);
    const auto pieces = text::split(lower, '=');
    for (std::size_t index = 1; index < pieces.size(); ++index) {
        const std::string_view before = pieces[index - 1];
        if (before.substr(before.find_last_of(text::blanks) + 1) == key) {
            std::string_view after = pieces[index];
            std::string_view word = text::takeWord(after);
            const std::optional<int> value = takeNumber(word);
            if (!value || !word.empty()) {
                refuse(RecordCause::DamagedSettings, line.number, line.text);
            }
            return value;
        }
    }
    return std::nullopt;
}

RecordCause causeOfIllegalMove(const Game& game, Cell cell) {
    if (!game.winningLines().empty()) {
        return RecordCause::AfterWin;
    }
    return game.rules().contains(cell) ? RecordCause::Taken : RecordCause::OffBoard;
}

} // namespace

void refuse(RecordCause cause, int line, std::string_view value) {
    throw Refusal{{.cause = cause, .line = line, .value = text::excerpt(value)}};
}

std::optional<int> takeNumber(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of(text::digits));
    if (digits.empty()) {
        return std::nullopt;
    }
    text.remove_prefix(digits.size());
    return text::number<int>(digits).value_or(std::numeric_limits<int>::max());
}

bool isSettingsLine(const TextLine& line) {
    // Without an equals sign it is a player's name.
    std::string_view rest = line.text;
    return text::lowered(text::takeWord(rest)) == settingsWord &&
           rest.find('=') != std::string_view::npos;
}

std::optional<Settings> readSettings(std::span<const TextLine> lines) {
    const auto line = std::find_if(lines.begin(), lines.end(), isSettingsLine);
    if (line == lines.end()) {
        return std::nullopt;
    }
    const int version = settingNamed("version", *line).value_or(0);
    if (version > settingsVersion) {
        refuse(RecordCause::NewerVersion, line->number, std::to_string(version));
    }
    const std::optional<int> lineLength = settingNamed("line", *line);
    if (version != settingsVersion || !lineLength) {
        refuse(RecordCause::DamagedSettings, line->number, line->text);
    }
    return Settings{*line, settingNamed("size", *line), *lineLength};
}

std::string writeSettings(Rules rules, bool withSize) {
    return std::string(settingsWord) + " version=" + std::to_string(settingsVersion) +
           (withSize ? " size=" + std::to_string(rules.size()) : "") +
           " line=" + std::to_string(rules.lineLength()) + '\n';
}

Rules checkedRules(int size, int sizeLine, const std::optional<Settings>& settings) {
    const std::optional<Rules> usual = Rules::make(size, Rules::usualLineLength(size));
    if (!usual) {
        refuse(RecordCause::UnsupportedSize, sizeLine,
               std::to_string(size) + 'x' + std::to_string(size));
    }
    if (!settings) {
        return *usual;
    }
    const std::optional<Rules> rules = Rules::make(size, settings->lineLength);
    if (!rules) {
        refuse(RecordCause::UnsupportedLineLength, settings->line.number,
               std::to_string(settings->lineLength));
    }
    return *rules;
}

RecordReading replay(Rules rules, const std::vector<WrittenMove>& moves) {
    Game game(rules);
    for (const WrittenMove& move : moves) {
        if (game.play(move.cell)) {
            return {game,
                    RecordProblem{causeOfIllegalMove(game, move.cell), move.source.number,
                                  game.board().moveCount() + 1, text::excerpt(move.source.text)}};
        }
    }
    return {std::move(game)};
}

} // namespace tictactoe::record
