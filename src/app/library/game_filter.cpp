#include "app/library/game_filter.h"

#include "app/library/game_index.h"
#include "app/library/game_rows.h"
#include "app/library/search_text.h"
#include "app/speech/history_text.h"

#include <QLocale>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr qsizetype mostSearchWords = 31;

// Dates are stored the year first, however the list shows them.
std::string searchWord(const QString& typed) {
    const QDate date = QLocale().toDate(typed, HistoryText::dateFormat());
    return searchable(date.isValid() ? date.toString(Qt::ISODate) : typed);
}

bool isOfKind(const HistoryEntry& entry, GameQuery::Kind kind) {
    using Kind = GameQuery::Kind;
    if (kind == Kind::All || entry.isStudy || !entry.result) {
        return kind == Kind::All || kind == (entry.isStudy ? Kind::Study : Kind::Unfinished);
    }
    const std::optional<Mark> winner = winnerOf(entry.result->outcome);
    if (!winner) {
        return kind == Kind::Drawn;
    }
    return kind == (winner == Mark::X ? Kind::XWon : Kind::OWon) ||
           (entry.side && kind == (winner == entry.side ? Kind::Won : Kind::Lost));
}

bool isLetterOfName(std::string_view name, std::size_t at) {
    const auto byte = static_cast<unsigned char>(at < name.size() ? name[at] : ' ');
    return byte >= 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
}

bool holdsWholeWord(std::string_view name, std::string_view word) {
    for (std::size_t at = name.find(word); at != std::string_view::npos;
         at = name.find(word, at + 1)) {
        if (!isLetterOfName(name, at - 1) && !isLetterOfName(name, at + word.size())) {
            return true;
        }
    }
    return false;
}

} // namespace

GameFilter::GameFilter(const GameQuery& query) : query_(query) {
    for (const QString& word :
         query.words.simplified().split(' ', Qt::SkipEmptyParts).mid(0, mostSearchWords)) {
        words_.push_back(searchWord(word));
    }
    const QString player =
        query.position ? QString(query.scope.player).replace(',', ' ') : QString();
    for (const QString& word : player.simplified().split(' ', Qt::SkipEmptyParts)) {
        playersWords_.push_back(searchable(word));
    }
}

void GameFilter::turnTo(const TextTable& texts) {
    texts_ = &texts;
    kinds_.assign(texts.size(), nullptr);
    players_.assign(playersWords_.empty() ? 0 : texts.size(), std::nullopt);
    wordsInTexts_.assign(words_.empty() ? 0 : texts.size(), std::nullopt);
}

GameFilter::Kind GameFilter::judgeKind(std::string_view text) const {
    const Sql::Row columns = columnsOfKind(text);
    const HistoryEntry entry = entryOfKind(columns);
    const GameScope& scope = query_.scope;
    Kind kind{.isWaiting = columns[6].toBool(),
              .outcome = entry.result ? std::optional(entry.result->outcome) : std::nullopt,
              .words = words_.empty() ? 0 : wordsIn(searchable(HistoryText::wordsOfKind(entry)))};
    const bool isInCollection =
        scope.collection == GameScope::ownGames
            ? entry.side || entry.rival
            : scope.collection == GameScope::everyCollection ||
                  columns[7].toString().contains(membershipOf(scope.collection));
    // The explorer counts a study only if it is a finished game with notes.
    const bool fitsPosition = (!entry.isStudy || entry.result) && !kind.isWaiting &&
                              (!scope.side || !playersWords_.empty() || scope.side == entry.side);
    kind.isInScope = isInCollection &&
                     scope.rule.value_or(entry.rules.rule()) == entry.rules.rule() &&
                     (!query_.position || fitsPosition);
    kind.isListed = kind.isInScope && isOfKind(entry, query_.kind);
    return kind;
}

const GameFilter::Kind& GameFilter::learnKind(std::uint16_t text) {
    const std::string_view code = (*texts_)[text];
    auto known = knownKinds_.find(code);
    if (known == knownKinds_.end()) {
        known = knownKinds_.emplace(code, judgeKind(code)).first;
    }
    kinds_[text] = &known->second;
    return known->second;
}

bool GameFilter::isPlayer(std::uint16_t text) {
    std::optional<bool>& known = players_[text];
    if (!known) {
        known = std::ranges::all_of(playersWords_, [&](const std::string& word) {
            return holdsWholeWord((*texts_)[text], word);
        });
    }
    return *known;
}

std::uint32_t GameFilter::wordsIn(std::string_view text) const {
    std::uint32_t found = 0;
    for (std::size_t index = 0; index < words_.size() && !text.empty(); ++index) {
        found |= text.find(words_[index]) == std::string_view::npos ? 0 : 1U << index;
    }
    return found;
}

bool GameFilter::hasEveryWord(const CatalogueEntry& entry, const Kind& kind,
                              std::string_view comments) {
    const std::uint32_t all = (1U << words_.size()) - 1;
    std::uint32_t found = kind.words;
    for (std::size_t field = CatalogueEntry::NameOfX; field < entry.texts.size() && found != all;
         ++field) {
        std::optional<std::uint32_t>& known = wordsInTexts_[entry.texts[field]];
        if (!known) {
            known = wordsIn((*texts_)[entry.texts[field]]);
        }
        found |= *known;
    }
    return found == all || (found | wordsIn(comments)) == all;
}

} // namespace tictactoe
