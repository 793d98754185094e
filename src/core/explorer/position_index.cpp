#include "core/explorer/position_index.h"

#include "core/rules/positions.h"
#include "core/rules/variant.h"
#include "tictactoe/player.h"

#include <algorithm>

namespace tictactoe {
namespace {

// A packed line is words. The lower bits of each are a cell's number or one of these two codes.
constexpr unsigned passCode = 0x3FFE;
constexpr unsigned endCode = 0x3FFF;
constexpr unsigned isOBit = 0x4000;
constexpr unsigned isSetUpBit = 0x8000;

// An entry of a bucket is six bytes of the key, the game's number, and its next move.
constexpr std::size_t keyBytes = 6;
constexpr std::size_t entryBytes = keyBytes + 4;

void appendNumber(std::string& bytes, std::uint64_t number, std::size_t length) {
    std::array<char, sizeof number> digits = {};
    for (std::size_t index = 0; index < length; ++index) {
        digits[index] = static_cast<char>(number >> (8 * index));
    }
    bytes.append(digits.data(), length);
}

unsigned wordAt(std::string_view bytes, std::size_t at) {
    return static_cast<unsigned char>(bytes[at]) + 256U * static_cast<unsigned char>(bytes[at + 1]);
}

int bucketOfKey(std::uint64_t key) {
    // The top bits of the least of eight keys are far from even.
    return static_cast<int>((key >> (8 * keyBytes)) % PositionIndex::bucketCount);
}

// The keys of a position's eight images. Stored indexes depend on them.
class ImageKeys {
public:
    // The rules for five in a row share their positions.
    explicit ImageKeys(Rules rules) : rules_(rules) {
        const int variant = rules.isVariant() ? static_cast<int>(rules.rule()) : 0;
        keys_.fill(mixed(1'000'000 * (variant + 1) + 1000 * rules.size() + rules.lineLength()));
    }

    void add(Cell cell, Mark mark) {
        for (std::size_t image = 0; image < keys_.size(); ++image) {
            keys_[image] ^=
                mixed(2 * rules_.indexOf(allSymmetries[image].imageOf(cell, rules_.size())) +
                      static_cast<int>(mark));
        }
    }

    [[nodiscard]] std::uint64_t key(Mark toMove) const {
        return least() ^ (toMove == Mark::X ? 0 : mixed(-1));
    }

    // Calls back with each turn that gives the image with the least key.
    void forEachTurn(auto take) const {
        const std::uint64_t wanted = least();
        for (std::size_t image = 0; image < keys_.size(); ++image) {
            if (keys_[image] == wanted) {
                take(allSymmetries[image]);
            }
        }
    }

private:
    static std::uint64_t mixed(int value) {
        return Random(static_cast<std::uint64_t>(value)).next();
    }
    [[nodiscard]] std::uint64_t least() const { return std::ranges::min(keys_); }

    Rules rules_;
    std::array<std::uint64_t, allSymmetries.size()> keys_ = {};
};

} // namespace

bool canBeExplored(Rules rules) {
    return !orderMatters(rules);
}

std::string packedLineOf(const GameTree& tree) {
    std::string line;
    const auto append = [&](unsigned code, Mark mark) {
        appendNumber(line, code | (mark == Mark::O ? isOBit : 0), 2);
    };
    for (const Cell cell : tree.start().marks()) {
        append(tree.rules().indexOf(cell) | isSetUpBit, ownerOf(tree.start(), cell));
    }
    NodeId last = GameTree::root;
    for (NodeId id = tree.firstChild(last); id != GameTree::none && !tree[id].isSetUp;
         id = tree.firstChild(id)) {
        const GameTree::Node node = tree[last = id];
        append(node.move ? tree.rules().indexOf(*node.move) : passCode, node.mover);
    }
    append(endCode, other(tree[last].mover));
    return line;
}

void PositionIndex::add(int game, Rules rules, std::string_view packedLine) {
    ImageKeys keys(rules);
    for (std::size_t at = 0; at + 1 < packedLine.size() && canBeExplored(rules); at += 2) {
        const unsigned word = wordAt(packedLine, at);
        const Mark mark = (word & isOBit) == 0 ? Mark::X : Mark::O;
        unsigned next = word & endCode;
        const bool isMark = std::cmp_less(next, rules.cellCount());
        const Cell cell = rules.cellAt(static_cast<int>(next));
        if (isMark) {
            keys.forEachTurn([&, first = true](Symmetry turn) mutable {
                const auto image =
                    static_cast<unsigned>(rules.indexOf(turn.imageOf(cell, rules.size())));
                next = std::exchange(first, false) ? image : std::min(next, image);
            });
        }
        if ((word & isSetUpBit) == 0) {
            const std::uint64_t key = keys.key(mark);
            std::string& bucket = buckets_.at(bucketOfKey(key));
            appendNumber(bucket, key, keyBytes);
            appendNumber(bucket, game + (std::uint64_t{next} << 16U), 4);
        }
        if (isMark) {
            keys.add(cell, mark);
        }
    }
}

void Results::add(std::optional<Outcome> outcome) {
    ++games;
    if (outcome) {
        ++outcomes.at(static_cast<std::size_t>(*outcome));
    }
}

int Results::percentFor(Mark mark) const {
    const std::int64_t halfPoints = 2 * std::int64_t{of(winFor(mark))} + of(Outcome::Draw);
    return static_cast<int>((100 * halfPoints + finished()) / (2 * std::int64_t{finished()}));
}

Explorer::Explorer(const Board& position)
    : rules_(position.rules()), byMove_(rules_.cellCount() + 1) {
    ImageKeys keys(rules_);
    for (const Cell cell : position.marks()) {
        keys.add(cell, ownerOf(position, cell));
    }
    key_ = keys.key(position.toMove());
    keys.forEachTurn([&](Symmetry turn) { turns_.push_back(turn); });
}

int Explorer::bucket() const {
    return bucketOfKey(key_);
}

std::vector<Explorer::Visit> Explorer::visitsIn(std::string_view bucket) const {
    std::string key;
    appendNumber(key, key_, keyBytes);
    std::vector<Visit> visits;
    for (std::size_t at = 0; at + entryBytes <= bucket.size(); at += entryBytes) {
        if (bucket[at] != key[0] ||
            std::string_view(&bucket[at], keyBytes) != std::string_view(key.data(), keyBytes)) {
            continue;
        }
        // After two passes a game is in the same position again.
        if (const int game = static_cast<int>(wordAt(bucket, at + keyBytes));
            visits.empty() || visits.back().game < game) {
            visits.push_back({game, static_cast<std::uint16_t>(wordAt(bucket, at + keyBytes + 2))});
        }
    }
    return visits;
}

void Explorer::count(const Visit& visit, std::optional<Outcome> outcome) {
    all_.add(outcome);
    if (visit.next == passCode || visit.next < rules_.cellCount()) {
        byMove_[std::min<int>(visit.next, rules_.cellCount())].add(outcome);
    }
}

Exploration Explorer::exploration() const {
    Exploration found{all_};
    for (int index = 0; index < std::ssize(byMove_); ++index) {
        if (byMove_[index].games == 0) {
            continue;
        }
        std::optional<Cell> shown;
        for (const Symmetry turn : turns_) {
            // Books put a move at the top, and then to the right.
            const Cell cell = turn.inverse().imageOf(rules_.cellAt(index), rules_.size());
            if (index < rules_.cellCount() &&
                (!shown ||
                 std::pair(cell.row, -cell.column) < std::pair(shown->row, -shown->column))) {
                shown = cell;
            }
        }
        found.moves.push_back({shown, byMove_[index]});
    }
    std::ranges::sort(found.moves, {}, [](const ExploredMove& move) {
        return std::pair(-move.results.games, move.cell);
    });
    return found;
}

} // namespace tictactoe
