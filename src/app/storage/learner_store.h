#pragma once

#include "app/storage/store.h"
#include "core/players/learner/knowledge.h"
#include "tictactoe/player.h"

#include <map>
#include <mutex>

namespace tictactoe {

template <typename Memory> class LearnerFile;

// What the Learner knows: a file of positions for each board and rule, and one of shapes for each
// line length and rule. They are changed under a lock like the settings. Whatever reads them sees
// the changes that still wait.
class LearnerStore : public QObject {
    Q_OBJECT

public:
    explicit LearnerStore(Store& store) : store_(store) {}
    ~LearnerStore() override;

    [[nodiscard]] QString pathOf(Rules rules) const;
    [[nodiscard]] QString pathOfShapes(Rules rules) const;

    // A Learner that reads its files at its first move, on the thread that asks for the move.
    [[nodiscard]] std::unique_ptr<Player> player(Rules rules);
    // Calls back unless `context` is gone by then.
    void load(Rules rules, QObject* context,
              std::function<void(std::shared_ptr<const Knowledge>)> done);
    // Both wait for the disk, so they are not for the GUI thread.
    [[nodiscard]] LearnerMemory memory(Rules rules);
    [[nodiscard]] ShapeMemory shapes(Rules rules);

    // Calls back with what the game taught it, saved or not, unless `context` is gone by then.
    void learn(const Game& game, QObject* context = nullptr,
               std::function<void(const Takeaway&)> done = {});
    // Keeps what was learned elsewhere since `before` was loaded, too.
    void addTraining(const std::shared_ptr<const Knowledge>& before,
                     const std::shared_ptr<const Knowledge>& after);
    // The board's positions, and the shapes that it shares with boards of other sizes.
    void forget(Rules rules);

signals:
    void changed();

private:
    struct Files;
    class LazyLearner;

    [[nodiscard]] Files filesOf(Rules rules);

    Store& store_;
    std::mutex mutex_;
    std::map<Rules, std::shared_ptr<LearnerFile<LearnerMemory>>> positionFiles_;
    std::map<Rules, std::shared_ptr<LearnerFile<ShapeMemory>>> shapeFiles_;
};

} // namespace tictactoe
