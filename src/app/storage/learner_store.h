#pragma once

#include "app/storage/store.h"
#include "core/learner/memory.h"

namespace tictactoe {

// The Learner's memories, one file for each board, changed under a lock like the settings.
class LearnerStore : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(LearnerMemory&)>;

    explicit LearnerStore(Store& store) : store_(store) {}

    [[nodiscard]] QString pathOf(Rules rules) const;
    [[nodiscard]] LearnerMemory memory(Rules rules);

    // The change may run more than once and much later, so it must capture by value.
    void update(Rules rules, const Change& change);
    void learn(const Game& game);
    void forget(Rules rules);

signals:
    void changed();

private:
    enum class FileState : std::uint8_t { Sound, Damaged, Newer, Unreadable };

    // What is stored, with the changes that could not be saved yet.
    [[nodiscard]] std::pair<LearnerMemory, FileState> load(Rules rules);
    void save(Rules rules);

    Store& store_;
    std::map<Rules, std::vector<Change>> unsaved_;
};

} // namespace tictactoe
