#pragma once

#include "app/library/catalogue.h"
#include "app/library/game_query.h"

#include <map>

namespace tictactoe {

// Holds a query against a catalogue's entries. It judges each of their texts only once.
class GameFilter {
public:
    // What the query makes of one kind of game.
    struct Kind {
        bool isInScope = false;
        bool isListed = false;
        bool isWaiting = false;
        std::optional<Outcome> outcome = {};
        // One bit for each of the query's words that its description holds.
        std::uint32_t words = 0;
    };

    explicit GameFilter(const GameQuery& query);

    [[nodiscard]] bool hasWords() const { return !words_.empty(); }
    // The calls below are about this catalogue.
    void turnTo(const TextTable& texts);

    [[nodiscard]] const Kind& kindOf(const CatalogueEntry& entry) {
        const Kind* known = kinds_[entry.texts[CatalogueEntry::Kind]];
        return known != nullptr ? *known : learnKind(entry.texts[CatalogueEntry::Kind]);
    }
    [[nodiscard]] bool hasPlayer(const CatalogueEntry& entry) {
        return playersWords_.empty() ||
               (query_.scope.side != Mark::O && isPlayer(entry.texts[CatalogueEntry::NameOfX])) ||
               (query_.scope.side != Mark::X && isPlayer(entry.texts[CatalogueEntry::NameOfO]));
    }
    [[nodiscard]] bool hasEveryWord(const CatalogueEntry& entry, const Kind& kind,
                                    std::string_view comments);

private:
    [[nodiscard]] const Kind& learnKind(std::uint16_t text);
    [[nodiscard]] Kind judgeKind(std::string_view text) const;
    [[nodiscard]] bool isPlayer(std::uint16_t text);
    [[nodiscard]] std::uint32_t wordsIn(std::string_view text) const;

    const GameQuery& query_;
    std::vector<std::string> words_;
    std::vector<std::string> playersWords_;
    std::map<std::string, Kind, std::less<>> knownKinds_;

    // For each text of the present catalogue, once it has been asked for.
    const TextTable* texts_ = nullptr;
    std::vector<const Kind*> kinds_;
    std::vector<std::optional<bool>> players_;
    std::vector<std::optional<std::uint32_t>> wordsInTexts_;
};

} // namespace tictactoe
