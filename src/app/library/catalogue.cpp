#include "app/library/catalogue.h"

#include <algorithm>
#include <cstring>
#include <type_traits>

namespace tictactoe {
namespace {

// Their number, and then their own bytes. Every system that we run on orders those alike.
template <typename Item> std::string bytesOfItems(const std::vector<Item>& items) {
    static_assert(std::has_unique_object_representations_v<Item>);
    const auto count = static_cast<std::uint32_t>(items.size());
    std::string bytes(reinterpret_cast<const char*>(&count), sizeof count);
    if (!items.empty()) {
        bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
    }
    return bytes;
}

// False if there are too few bytes.
template <typename Item> bool takeItems(std::string_view& bytes, std::vector<Item>& items) {
    std::uint32_t count = 0;
    if (bytes.size() < sizeof count) {
        return false;
    }
    std::memcpy(&count, bytes.data(), sizeof count);
    bytes.remove_prefix(sizeof count);
    if (count > bytes.size() / sizeof(Item)) {
        return false;
    }
    items.resize(count);
    if (count > 0) {
        std::memcpy(items.data(), bytes.data(), count * sizeof(Item));
    }
    bytes.remove_prefix(count * sizeof(Item));
    return true;
}

} // namespace

TextTable::TextTable(std::string_view bytes) : letters_(bytes) {
    if (!takeItems(letters_, ends_) || !std::ranges::is_sorted(ends_) ||
        (!ends_.empty() && ends_.back() != letters_.size())) {
        ends_.clear();
    }
}

std::string TextTable::bytesOf(const std::vector<std::string>& texts) {
    std::vector<std::uint32_t> ends;
    std::string letters;
    for (const std::string& text : texts) {
        letters += text;
        ends.push_back(static_cast<std::uint32_t>(letters.size()));
    }
    return bytesOfItems(ends) + letters;
}

void CatalogueWriter::add(CatalogueEntry entry,
                          std::array<std::string, CatalogueEntry::TextCount> texts,
                          std::string words) {
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const auto [known, isNew] =
            numbers_.try_emplace(texts.at(index), static_cast<std::uint16_t>(texts_.size()));
        if (isNew) {
            texts_.push_back(std::move(texts.at(index)));
        }
        entry.texts.at(index) = known->second;
    }
    entries_.push_back(entry);
    words_.push_back(std::move(words));
}

QByteArray CatalogueWriter::catalogue() const {
    return QByteArray::fromStdString(bytesOfItems(entries_) + TextTable::bytesOf(texts_));
}

QByteArray CatalogueWriter::words() const {
    const bool hasNone =
        std::ranges::all_of(words_, [](const std::string& words) { return words.empty(); });
    return hasNone ? QByteArray() : QByteArray::fromStdString(TextTable::bytesOf(words_));
}

Catalogue::Catalogue(const QByteArray& bytes) {
    std::string_view rest(bytes.constData(), bytes.size());
    if (takeItems(rest, entries)) {
        texts = TextTable(rest);
        std::uint16_t highest = 0;
        for (const CatalogueEntry& entry : entries) {
            highest = std::max(highest, std::ranges::max(entry.texts));
        }
        isSound = entries.empty() || highest < texts.size();
    }
}

} // namespace tictactoe
