#include "app/library/game_search.h"

#include "app/library/game_filter.h"
#include "app/library/game_index.h"
#include "app/library/game_rows.h"

#include <algorithm>
#include <tuple>

namespace tictactoe {
namespace {

// Keeps the first games of a list, in time that grows only with their number.
class FirstGames {
public:
    FirstGames(GameQuery::Order order, int limit) : order_(order), limit_(limit) {}

    void offer(qint64 id, const CatalogueEntry& entry, const TextTable& texts) {
        using Order = GameQuery::Order;
        const bool isByText = order_ == Order::Player || order_ == Order::Event;
        const std::string_view text =
            isByText ? texts[entry.texts[order_ == Order::Player ? CatalogueEntry::NameOfX
                                                                 : CatalogueEntry::Event]]
                     : "";
        // A game without that text comes last.
        const Key<std::string_view> key{isByText && text.empty(), text,
                                        order_ == Order::Oldest    ? entry.time
                                        : order_ == Order::Longest ? -entry.moves
                                                                   : -entry.time,
                                        id};
        if (limit_ == 0 || (isFull_ && !comesBeforeLast(key))) {
            return;
        }
        kept_.emplace_back(std::get<0>(key), text, std::get<2>(key), id);
        if (kept_.size() >= 2 * limit_ + 1000) {
            cutDown();
        }
    }

    [[nodiscard]] QList<qint64> ids() {
        cutDown();
        std::ranges::sort(kept_);
        QList<qint64> ids;
        for (const auto& key : kept_) {
            ids << std::get<3>(key);
        }
        return ids;
    }

private:
    template <typename Text> using Key = std::tuple<bool, Text, qint64, qint64>;

    [[nodiscard]] bool comesBeforeLast(const Key<std::string_view>& key) const {
        const auto& [isLast, text, number, id] = kept_[limit_ - 1];
        if (order_ != GameQuery::Order::Player && order_ != GameQuery::Order::Event) {
            return std::get<2>(key) < number;
        }
        return key < Key<std::string_view>(isLast, text, number, id);
    }

    void cutDown() {
        if (kept_.size() > limit_) {
            std::ranges::nth_element(kept_,
                                     kept_.begin() + static_cast<std::ptrdiff_t>(limit_) - 1);
            kept_.resize(limit_);
            isFull_ = true;
        }
    }

    GameQuery::Order order_;
    std::size_t limit_;
    std::vector<Key<std::string>> kept_;
    // The last one that is wanted is known, and stands in its place.
    bool isFull_ = false;
};

class GameSearch {
public:
    GameSearch(Sql& sql, const GameQuery& query, const QList<qint64>& hidden)
        : sql_(sql), hidden_(hidden), filter_(query), first_(query.order, query.limit) {
        if (query.position) {
            explorer_.emplace(*query.position);
        }
    }

    FoundGames run() {
        const std::vector<qint64> parts = partsInUse(sql_);
        for (const qint64 part : parts) {
            if (!searchStored(part)) {
                const IndexPart made = IndexPart::made(sql_, part);
                found_.missedIndex |= made.isWorthStoring() || part != parts.back();
                search(part, made.catalogue.catalogue(), made.catalogue.words(),
                       explorer_ ? explorer_->visitsIn(made.positions.bucket(explorer_->bucket()))
                                 : Visits());
            }
        }
        found_.ids = first_.ids();
        found_.exploration = explorer_ ? explorer_->exploration() : Exploration();
        found_.collections = selectCollections(sql_);
        return std::move(found_);
    }

private:
    using Visits = std::vector<Explorer::Visit>;

    // False if the part is missing or damaged.
    bool searchStored(qint64 part) {
        if (!sql_.value("SELECT 1 FROM index_parts WHERE part = ?", {part}).toBool()) {
            return false;
        }
        Visits visits;
        if (explorer_) {
            const QByteArray bucket =
                sql_.value("SELECT entries FROM index_buckets WHERE id = ?",
                           {part * PositionIndex::bucketCount + explorer_->bucket()})
                    .toByteArray();
            visits =
                explorer_->visitsIn({bucket.constData(), static_cast<std::size_t>(bucket.size())});
            if (visits.empty()) {
                return true;
            }
        }
        const Sql::Row row = sql_.rows("SELECT catalogue, CASE WHEN ?2 THEN words END FROM "
                                       "index_parts WHERE part = ?1",
                                       {part, filter_.hasWords()})
                                 .at(0);
        return search(part, row[0].toByteArray(), row[1].toByteArray(), visits);
    }

    bool search(qint64 part, const QByteArray& bytes, const QByteArray& words,
                const Visits& visits) {
        const Catalogue catalogue(bytes);
        const int count = static_cast<int>(catalogue.entries.size());
        if (!catalogue.isSound || (!visits.empty() && visits.back().game >= count)) {
            return false;
        }
        const TextTable comments({words.constData(), static_cast<std::size_t>(words.size())});
        filter_.turnTo(catalogue.texts);
        for (int index = 0; index < (explorer_ ? std::ssize(visits) : count); ++index) {
            const std::size_t game = explorer_ ? visits[index].game : index;
            const CatalogueEntry& entry = catalogue.entries[game];
            const GameFilter::Kind& kind = filter_.kindOf(entry);
            const qint64 id = part * gamesInAPart + entry.place;
            if (!kind.isInScope || !filter_.hasPlayer(entry) ||
                (kind.isWaiting && hidden_.contains(id))) {
                continue;
            }
            if (explorer_) {
                explorer_->count(visits[index], kind.outcome);
            }
            if (kind.isListed &&
                (!filter_.hasWords() ||
                 filter_.hasEveryWord(entry, kind, game < comments.size() ? comments[game] : ""))) {
                ++found_.count;
                first_.offer(id, entry, catalogue.texts);
            }
        }
        return true;
    }

    Sql& sql_;
    const QList<qint64>& hidden_;
    GameFilter filter_;
    FirstGames first_;
    std::optional<Explorer> explorer_;
    FoundGames found_;
};

} // namespace

FoundGames searchGames(Sql& sql, const GameQuery& query, const QList<qint64>& hidden) {
    return GameSearch(sql, query, hidden).run();
}

std::vector<HistoryEntry> entriesOf(Sql& sql, const QList<qint64>& ids) {
    std::vector<HistoryEntry> entries;
    for (const qint64 id : ids) {
        std::ranges::move(selectEntries(sql, "WHERE id = ?", {id}), std::back_inserter(entries));
    }
    return entries;
}

} // namespace tictactoe
