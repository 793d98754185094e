#pragma once

#include "pbrain/position.h"
#include "pbrain/time_control.h"
#include "tictactoe/player.h"

#include <iosfwd>
#include <map>
#include <string>
#include <string_view>

namespace tictactoe::pbrain {

struct Options {
    // Any but Human.
    Opponent opponent = Opponent::Hard;
    int strength = maxStrength;
    std::uint64_t seed = 0;
};

// The engine's side of the Gomocup protocol. A refused command changes nothing.
class Protocol {
public:
    static constexpr std::size_t maxLineBytes = 8192;

    Protocol(const Options& options, std::ostream& out);
    // With a player of the caller's.
    Protocol(std::unique_ptr<Player> player, std::uint64_t seed, std::ostream& out);

    // Answers lines until END or the end of the input.
    void serve(std::istream& in);

private:
    // The lines between BOARD and DONE. They get one reply in all, so a fault waits for DONE.
    struct Listing {
        std::optional<Position> position;
        std::string refusal;
    };

    // False after END.
    bool receive(std::string_view line);
    void obey(std::string_view command, std::string_view argument);
    void list(std::string_view line);
    void finishListing();
    void start(std::string_view width, std::string_view height);
    void note(std::string_view argument);
    [[nodiscard]] bool setValue(std::string_view key, std::int64_t value);
    void moveFrom(Position position);
    [[nodiscard]] int lineLength() const;
    [[nodiscard]] const Position& position() const;
    void say(std::string_view line);

    std::ostream& out_;
    std::unique_ptr<Player> player_;
    Random random_;
    TimeControl time_;
    std::optional<std::uint64_t> memoryBytes_;
    std::optional<int> lineLength_;
    // By INFO key. INFO has no reply, so these wait for the next move request.
    std::map<std::string, std::string> heldErrors_;
    std::optional<Position> position_;
    std::optional<Listing> listing_;
};

} // namespace tictactoe::pbrain
