#include "core/players/learner/stored_bytes.h"

namespace tictactoe {

std::string withChecksum(std::string bytes) {
    std::uint64_t fnv1a = 0xcbf29ce484222325U;
    for (const char byte : bytes) {
        fnv1a = (fnv1a ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    putLittleEndian(bytes, fnv1a);
    return bytes;
}

std::string StoredFormat::wrap(std::string_view body) const {
    std::string bytes(magic);
    putLittleEndian(bytes, static_cast<std::uint32_t>(upgrades.size() + 1));
    bytes += body;
    return withChecksum(std::move(bytes));
}

std::variant<std::string, MemoryError> StoredFormat::unwrap(std::string_view bytes) const {
    if (!bytes.starts_with(magic) || bytes.size() < frameBytes) {
        return MemoryError::Damaged;
    }
    // Every version ends in this checksum, so a damaged version number does not pass for a new one.
    const std::string_view checked = bytes.substr(0, bytes.size() - sizeof(std::uint64_t));
    const auto version = ByteReader(bytes.substr(magic.size())).take<std::uint32_t>();
    if (withChecksum(std::string(checked)) != bytes || version == 0) {
        return MemoryError::Damaged;
    }
    if (version > upgrades.size() + 1) {
        return MemoryError::NewerVersion;
    }
    std::string body(checked.substr(magic.size() + sizeof(version)));
    for (const Upgrade upgrade : upgrades.subspan(version - 1)) {
        upgrade(body);
    }
    return body;
}

} // namespace tictactoe
