#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <utility>
#include <vector>

namespace tictactoe {

// A vector whose copies share their items, in chunks, until one of them changes a chunk. So a huge
// one is cheap to copy and to compare with its copy, and each copy may go to another thread.
template <typename Item, std::size_t ChunkLength> class SharedVector {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const Item& operator[](std::size_t index) const {
        return chunks_[index / ChunkLength].items()[index % ChunkLength];
    }
    [[nodiscard]] Item& change(std::size_t index) {
        return chunks_[index / ChunkLength].ownItems()[index % ChunkLength];
    }

    void add(Item item) {
        if (size_ % ChunkLength == 0) {
            chunks_.emplace_back(size_ == 0 ? 0 : ChunkLength);
        }
        chunks_.back().ownItems().push_back(std::move(item));
        ++size_;
    }

    // The places that both have, and where their items differ.
    [[nodiscard]] std::vector<std::size_t> differencesFrom(const SharedVector& old) const {
        std::vector<std::size_t> places;
        const std::size_t common = std::min(size_, old.size_);
        for (std::size_t first = 0; first < common; first += ChunkLength) {
            const bool isShared = &(*this)[first] == &old[first];
            for (std::size_t at = first; !isShared && at < std::min(first + ChunkLength, common);
                 ++at) {
                if ((*this)[at] != old[at]) {
                    places.push_back(at);
                }
            }
        }
        return places;
    }

private:
    // Not a shared_ptr, whose use_count does not say that other threads have finished reading.
    class Chunk {
    public:
        explicit Chunk(std::size_t room) : shared_(new Shared) { shared_->items.reserve(room); }
        Chunk(const Chunk& other) : shared_(other.shared_) { ++shared_->users; }
        Chunk(Chunk&& other) noexcept : shared_(std::exchange(other.shared_, nullptr)) {}
        Chunk& operator=(Chunk other) noexcept {
            std::swap(shared_, other.shared_);
            return *this;
        }
        ~Chunk() {
            if (shared_ != nullptr && --shared_->users == 0) {
                delete shared_;
            }
        }

        [[nodiscard]] const std::vector<Item>& items() const { return shared_->items; }
        [[nodiscard]] std::vector<Item>& ownItems() {
            if (shared_->users > 1) {
                Chunk own(items().capacity());
                own.shared_->items = items();
                *this = std::move(own);
            }
            return shared_->items;
        }

    private:
        struct Shared {
            std::atomic<int> users = 1;
            std::vector<Item> items;
        };
        Shared* shared_;
    };

    std::vector<Chunk> chunks_;
    std::size_t size_ = 0;
};

} // namespace tictactoe
