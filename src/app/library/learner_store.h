#pragma once

#include "app/library/store.h"
#include "core/players/learner/knowledge.h"
#include "tictactoe/player.h"

#include <memory>

namespace tictactoe {

// What the Learner knows: positions for each board and rule, and shapes for each line length and
// rule. Each change is made to what the database holds by then, and whatever reads them sees the
// changes that still wait.
class LearnerStore : public QObject {
    Q_OBJECT

public:
    explicit LearnerStore(Store& store);

    // A Learner that reads its memory at its first move, on the thread that asks for the move.
    [[nodiscard]] std::unique_ptr<Player> player(Rules rules);
    // Calls back unless `context` is gone by then.
    void load(Rules rules, QObject* context,
              std::function<void(std::shared_ptr<const Knowledge>)> done);
    // Waits for the disk, so it is not for the GUI thread.
    [[nodiscard]] Knowledge knowledge(Rules rules);

    // Calls back with what the game taught it, saved or not, unless `context` is gone by then.
    void learn(const Game& game, QObject* context = nullptr,
               std::function<void(const Takeaway&)> done = {});
    // Keeps what was learned elsewhere since `before` was loaded, too.
    void addTraining(const std::shared_ptr<const Knowledge>& before,
                     const std::shared_ptr<const Knowledge>& after);
    // The board's positions, and the shapes that it shares with boards of other sizes, go to the
    // trash.
    void forget(Rules rules);
    // Adds what `forget` put there to what has been learned since.
    static void restore(Database& database, Sql& sql, Rules rules, const QByteArray& forgotten);
    // For a logout: waits until all is written.
    void drain() { store_.drain(); }

signals:
    void changed();

private:
    struct Training;

    void add(Step step);

    Store& store_;
    // For as long as some of it waits to be written.
    std::weak_ptr<Training> training_;
};

} // namespace tictactoe
