#pragma once

#include "app/storage/store.h"
#include "core/learner/memory.h"

namespace tictactoe {

// The Learner's memories, one file for each board and rule, changed under a lock like the
// settings. Whatever reads a memory sees the changes that still wait.
class LearnerStore : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(LearnerMemory&)>;

    // Beyond this many, changes that cannot be saved are folded into one.
    static constexpr std::size_t mostWaiting = 8;

    explicit LearnerStore(Store& store) : store_(store) {}
    ~LearnerStore() override;

    [[nodiscard]] QString pathOf(Rules rules) const;

    // A Learner that reads its memory at its first move, on the thread that asks for the move.
    [[nodiscard]] std::unique_ptr<Player> player(Rules rules);
    // Calls back unless `context` is gone by then.
    void load(Rules rules, QObject* context,
              std::function<void(std::shared_ptr<const LearnerMemory>)> done);
    // Waits for the disk, so it is not for the GUI thread.
    [[nodiscard]] LearnerMemory memory(Rules rules);

    // The change may run more than once, much later and on other threads, so it must capture by
    // value.
    void update(Rules rules, const Change& change);
    void learn(const Game& game);
    void forget(Rules rules);

signals:
    void changed();

private:
    class File;
    class LazyLearner;

    [[nodiscard]] std::shared_ptr<File> fileOf(Rules rules);

    Store& store_;
    std::mutex mutex_;
    std::map<Rules, std::shared_ptr<File>> files_;
};

} // namespace tictactoe
