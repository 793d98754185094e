#pragma once

#include <QByteArray>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

// What a search needs to know of a few thousand games, laid out so that it can be scanned without
// being parsed. It is made from the table of games, and a damaged one is made again.
namespace tictactoe {

// Texts that are told by their numbers.
class TextTable {
public:
    // Empty if the bytes are none.
    explicit TextTable(std::string_view bytes = {});
    [[nodiscard]] static std::string bytesOf(const std::vector<std::string>& texts);

    [[nodiscard]] std::size_t size() const { return ends_.size(); }
    [[nodiscard]] std::string_view operator[](std::size_t number) const {
        const std::size_t start = number == 0 ? 0 : ends_[number - 1];
        return {letters_.data() + start, ends_[number] - start};
    }

private:
    std::vector<std::uint32_t> ends_;
    std::string_view letters_;
};

struct CatalogueEntry {
    // The kind is what many games have in common: the board, the result, the opponent and the
    // collections. The other texts are as `searchable` gives them.
    enum Text : std::uint8_t { Kind, NameOfX, NameOfO, Event, Date, TextCount };

    std::int64_t time = 0;
    // Its id, counted from the start of the part.
    std::uint16_t place = 0;
    std::uint16_t moves = 0;
    std::array<std::uint16_t, TextCount> texts = {};
    std::uint16_t unused = 0;
};

class CatalogueWriter {
public:
    void add(CatalogueEntry entry, std::array<std::string, CatalogueEntry::TextCount> texts,
             std::string words);

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] QByteArray catalogue() const;
    // A TextTable with each entry's words, or nothing if no game has any.
    [[nodiscard]] QByteArray words() const;

private:
    std::vector<CatalogueEntry> entries_;
    std::vector<std::string> texts_;
    std::unordered_map<std::string, std::uint16_t> numbers_;
    std::vector<std::string> words_;
};

// It refers to the bytes, which must outlive it.
struct Catalogue {
    explicit Catalogue(const QByteArray& bytes);

    std::vector<CatalogueEntry> entries;
    TextTable texts;
    bool isSound = false;
};

} // namespace tictactoe
