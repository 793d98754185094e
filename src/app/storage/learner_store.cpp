#include "app/storage/learner_store.h"

#include "app/storage/files.h"

namespace tictactoe {

QString LearnerStore::pathOf(Rules rules) const {
    return store_.pathOf(
        QStringLiteral("learner-%1-%2.bin").arg(rules.size()).arg(rules.lineLength()));
}

LearnerMemory LearnerStore::memory(Rules rules) {
    auto [memory, state] = load(rules);
    if (state != FileState::Sound) {
        // Saving is what copies a damaged file aside, and what tells the player.
        save(rules);
    }
    return std::move(memory);
}

void LearnerStore::update(Rules rules, const Change& change) {
    unsaved_[rules].push_back(change);
    save(rules);
    emit changed();
}

void LearnerStore::learn(const Game& game) {
    update(game.rules(), [game](LearnerMemory& memory) { memory.learn(game); });
}

void LearnerStore::forget(Rules rules) {
    update(rules, [rules](LearnerMemory& memory) { memory = LearnerMemory(rules); });
}

std::pair<LearnerMemory, LearnerStore::FileState> LearnerStore::load(Rules rules) {
    LearnerMemory memory(rules);
    FileState state = FileState::Sound;
    if (QFile file(pathOf(rules)); file.open(QIODevice::ReadOnly)) {
        auto stored = LearnerMemory::fromBytes(file.readAll().toStdString());
        if (auto* found = std::get_if<LearnerMemory>(&stored); found && found->rules() == rules) {
            memory = std::move(*found);
        } else {
            const bool newer = !found && std::get<MemoryError>(stored) == MemoryError::NewerVersion;
            state = newer ? FileState::Newer : FileState::Damaged;
        }
    } else if (file.exists()) {
        state = FileState::Unreadable;
    }
    for (const Change& change : unsaved_[rules]) {
        change(memory);
    }
    return {std::move(memory), state};
}

void LearnerStore::save(Rules rules) {
    const QString path = pathOf(rules);
    const auto lock = takeLock(store_.pathOf("learner.lock"), lockWaitMs);
    const auto [memory, state] = load(rules);
    if (state == FileState::Newer) {
        store_.report({StorageTrouble::Kind::NewerVersion, path});
        return;
    }
    const bool writable = lock && state != FileState::Unreadable &&
                          (state != FileState::Damaged || store_.keepDamagedFile(path));
    if (!writable || writeAtomically(path, QByteArray::fromStdString(memory.toBytes()))) {
        store_.report({StorageTrouble::Kind::CannotSave, path});
        return;
    }
    unsaved_.erase(rules);
}

} // namespace tictactoe
