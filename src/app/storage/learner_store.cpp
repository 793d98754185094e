#include "app/storage/learner_store.h"

#include "app/storage/learner_file.h"
#include "app/storage/settings_format.h"
#include "core/players/learner/learner.h"

#include <tuple>

namespace tictactoe {

// The two files that make up what it knows on one board.
struct LearnerStore::Files {
    std::shared_ptr<LearnerFile<LearnerMemory>> positions;
    std::shared_ptr<LearnerFile<ShapeMemory>> shapes;

    [[nodiscard]] std::shared_ptr<const Knowledge> current() const {
        return std::make_shared<const Knowledge>(positions->current(), shapes->current());
    }
};

class LearnerStore::LazyLearner final : public Player {
public:
    explicit LazyLearner(Files files) : files_(std::move(files)) {}

    Cell choose(const Board& board, Random& random, const Budget& budget) override {
        std::call_once(loaded_, [this] { learner_ = std::make_unique<Learner>(files_.current()); });
        return learner_->choose(board, random, budget);
    }

private:
    Files files_;
    std::once_flag loaded_;
    std::unique_ptr<Player> learner_;
};

LearnerStore::~LearnerStore() {
    for (const auto& [rules, file] : positionFiles_) {
        file->detach();
    }
    for (const auto& [rules, file] : shapeFiles_) {
        file->detach();
    }
}

QString LearnerStore::pathOf(Rules rules) const {
    return store_.pathOf("learner-" + codeOf(rules) + ".bin");
}

QString LearnerStore::pathOfShapes(Rules rules) const {
    // The board's code without its size.
    return store_.pathOf("shapes-" + codeOf(rules).section('-', 1) + ".bin");
}

std::unique_ptr<Player> LearnerStore::player(Rules rules) {
    return std::make_unique<LazyLearner>(filesOf(rules));
}

void LearnerStore::load(Rules rules, QObject* context,
                        std::function<void(std::shared_ptr<const Knowledge>)> done) {
    store_.queue().ask(
        context, [files = filesOf(rules)] { return files.current(); }, std::move(done));
}

LearnerMemory LearnerStore::memory(Rules rules) {
    return filesOf(rules).positions->current();
}

ShapeMemory LearnerStore::shapes(Rules rules) {
    return filesOf(rules).shapes->current();
}

void LearnerStore::learn(const Game& game, QObject* context,
                         std::function<void(const Takeaway&)> done) {
    // Only the changes know what the game taught, and they run on whichever thread needs them.
    struct Notes {
        std::mutex mutex;
        Takeaway takeaway;
    };
    const auto notes = std::make_shared<Notes>();
    const auto played = std::make_shared<const Game>(game);
    const Files files = filesOf(game.rules());
    files.positions->add([played, notes](LearnerMemory& memory) {
        const std::lock_guard lock(notes->mutex);
        learnPositions(memory, *played, notes->takeaway);
    });
    files.shapes->add([played, notes](ShapeMemory& memory) {
        const std::lock_guard lock(notes->mutex);
        learnShapes(memory, *played, notes->takeaway);
    });
    if (done) {
        const auto read = [files, notes] {
            // A save that could not get its lock has not run them.
            std::ignore = files.current();
            const std::lock_guard lock(notes->mutex);
            return notes->takeaway;
        };
        store_.queue().ask(context, read, std::move(done));
    }
    emit changed();
}

void LearnerStore::addTraining(const std::shared_ptr<const Knowledge>& before,
                               const std::shared_ptr<const Knowledge>& after) {
    const Files files = filesOf(after->positions.rules());
    files.positions->add([before, after](LearnerMemory& memory) {
        memory.merge(before->positions, after->positions);
    });
    files.shapes->add(
        [before, after](ShapeMemory& memory) { memory.merge(before->shapes, after->shapes); });
    emit changed();
}

void LearnerStore::forget(Rules rules) {
    const Files files = filesOf(rules);
    files.positions->add([rules](LearnerMemory& memory) { memory = LearnerMemory(rules); });
    files.shapes->add([rules](ShapeMemory& memory) { memory = ShapeMemory(rules); });
    emit changed();
}

LearnerStore::Files LearnerStore::filesOf(Rules rules) {
    const std::lock_guard lock(mutex_);
    const Rules anySize = ShapeMemory::smallestBoardLike(rules);
    auto& positions = positionFiles_[rules];
    auto& shapes = shapeFiles_[anySize];
    if (!positions) {
        positions = std::make_shared<LearnerFile<LearnerMemory>>(store_, rules, pathOf(rules));
    }
    if (!shapes) {
        shapes = std::make_shared<LearnerFile<ShapeMemory>>(store_, anySize, pathOfShapes(rules));
    }
    return {positions, shapes};
}

} // namespace tictactoe
