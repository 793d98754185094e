#include "app/library/learner_store.h"

#include "app/storage/files.h"
#include "app/storage/match_id.h"
#include "core/players/learner/learner.h"

#include <QDataStream>

#include <mutex>

namespace tictactoe {
namespace {

using Known = std::shared_ptr<const Knowledge>;

// The names are those of the files in which earlier releases kept them.
QString positionsName(Rules rules) {
    return "learner-" + codeOf(rules) + ".bin";
}

QString shapesName(Rules rules) {
    return "shapes-" + codeOf(rules).section('-', 1) + ".bin";
}

// A damaged memory starts anew, and its bytes are kept in a file.
template <typename Memory>
Memory readMemory(Sql& sql, const QString& name, Rules rules, Database* database) {
    const QVariant stored = sql.value("SELECT bytes FROM memories WHERE name = ?", {name});
    auto read = Memory::fromBytes(stored.toByteArray().toStdString());
    Memory* memory = std::get_if<Memory>(&read);
    if (memory != nullptr && memory->rules() == Memory(rules).rules()) {
        return std::move(*memory);
    }
    if (!stored.isNull() && database != nullptr) {
        const QString path = database->folder() + '/' + name;
        if (memory == nullptr && std::get<MemoryError>(read) == MemoryError::NewerVersion) {
            database->note({StorageTrouble::Kind::NewerVersion, path});
        } else {
            const AsideCopy copy = copyAside(path, stored.toByteArray(), database->disk());
            database->note({StorageTrouble::Kind::Damaged, path, copy.failure ? "" : copy.path});
        }
    }
    return Memory(rules);
}

Knowledge readKnowledge(Sql& sql, Rules rules, Database* database = nullptr) {
    return {readMemory<LearnerMemory>(sql, positionsName(rules), rules, database),
            readMemory<ShapeMemory>(sql, shapesName(rules), rules, database)};
}

void writeKnowledge(Sql& sql, const Knowledge& known) {
    const Rules rules = known.positions.rules();
    sql.run("REPLACE INTO memories VALUES (?, ?), (?, ?)",
            {positionsName(rules), QByteArray::fromStdString(known.positions.toBytes()),
             shapesName(rules), QByteArray::fromStdString(known.shapes.toBytes())});
}

} // namespace

// A game, or some training, or with neither the order to forget.
struct LearnerStore::Lesson {
    Rules rules;
    std::shared_ptr<const Game> game = {};
    // Filled in whenever the game is learned, under the database's mutex.
    std::shared_ptr<Takeaway> takeaway = {};
    Known before = {};
    Known after = {};

    // The lesson may be of another board, which shares only the shapes.
    void teach(Knowledge& known) const {
        const Rules own = known.positions.rules();
        Takeaway taught;
        if (own == rules && game) {
            learnPositions(known.positions, *game, taught);
        } else if (own == rules) {
            after ? known.positions.merge(before->positions, after->positions)
                  : void(known.positions = LearnerMemory(rules));
        }
        if (shapesName(own) == shapesName(rules) && game) {
            learnShapes(known.shapes, *game, taught);
        } else if (shapesName(own) == shapesName(rules)) {
            after ? known.shapes.merge(before->shapes, after->shapes)
                  : void(known.shapes = ShapeMemory(rules));
        }
        if (own == rules && game) {
            *takeaway = taught;
        }
    }
};

// Those that are not written yet. The queue and the players share them, and either may outlive the
// LearnerStore.
struct LearnerStore::Lessons {
    std::shared_ptr<Database> database;
    const std::string key = newMatchId();
    std::mutex mutex = {};
    std::vector<Lesson> waiting = {};
    // So many of them are in the transaction that was begun last.
    std::size_t begun = 0;

    // A run of training that cannot be saved waits as one lesson, however long it goes on.
    void join() {
        for (std::size_t index = waiting.size(); index > begun + 1; --index) {
            if (Lesson& next = waiting[index - 1];
                next.before && next.before == waiting[index - 2].after) {
                waiting[index - 2].after = next.after;
                waiting.erase(waiting.begin() + static_cast<std::ptrdiff_t>(index - 1));
            }
        }
    }

    std::vector<Lesson> copyOfWaiting() {
        const std::lock_guard lock(mutex);
        return waiting;
    }

    Known current(Rules rules) {
        const std::lock_guard unchanging(database->mutex);
        auto known = std::make_shared<Knowledge>(rules);
        database->read([&](Sql& sql) { *known = readKnowledge(sql, rules, database.get()); });
        for (const Lesson& lesson : copyOfWaiting()) {
            lesson.teach(*known);
        }
        return known;
    }

    void write(Sql& sql) {
        std::unique_lock lock(mutex);
        begun = 0;
        join();
        const std::vector<Lesson> lessons = waiting;
        begun = lessons.size();
        lock.unlock();
        for (const Lesson& lesson : lessons) {
            Knowledge known = readKnowledge(sql, lesson.rules, database.get());
            if (!lesson.game && !lesson.after && known != Knowledge(lesson.rules)) {
                QByteArray both;
                QDataStream stream(&both, QIODevice::WriteOnly);
                stream << QByteArray::fromStdString(known.positions.toBytes())
                       << QByteArray::fromStdString(known.shapes.toBytes());
                addToTrash(sql, TrashItem::Kind::Memory, codeOf(lesson.rules), both);
            }
            lesson.teach(known);
            writeKnowledge(sql, known);
        }
        sql.afterCommit.emplace_back([this] {
            const std::lock_guard written(mutex);
            waiting.erase(waiting.begin(), waiting.begin() + static_cast<std::ptrdiff_t>(begun));
            begun = 0;
        });
    }
};

class LearnerStore::LazyLearner final : public Player {
public:
    LazyLearner(std::shared_ptr<Lessons> lessons, Rules rules)
        : lessons_(std::move(lessons)), rules_(rules) {}

    Cell choose(const Board& board, Random& random, const Budget& budget) override {
        std::call_once(loaded_,
                       [this] { learner_ = std::make_unique<Learner>(lessons_->current(rules_)); });
        return learner_->choose(board, random, budget);
    }

private:
    std::shared_ptr<Lessons> lessons_;
    Rules rules_;
    std::once_flag loaded_;
    std::unique_ptr<Player> learner_;
};

LearnerStore::LearnerStore(Store& store) : store_(store), lessons_(std::make_shared<Lessons>()) {
    lessons_->database = store.database();
    connect(&store, &Store::restored, this, &LearnerStore::changed);
}

std::unique_ptr<Player> LearnerStore::player(Rules rules) {
    return std::make_unique<LazyLearner>(lessons_, rules);
}

void LearnerStore::load(Rules rules, QObject* context, std::function<void(Known)> done) {
    store_.queue().ask(
        context, [lessons = lessons_, rules] { return lessons->current(rules); }, std::move(done));
    // For whatever damage that finds.
    store_.reload();
}

LearnerMemory LearnerStore::memory(Rules rules) {
    return lessons_->current(rules)->positions;
}

ShapeMemory LearnerStore::shapes(Rules rules) {
    return lessons_->current(rules)->shapes;
}

void LearnerStore::learn(const Game& game, QObject* context,
                         std::function<void(const Takeaway&)> done) {
    const Lesson lesson{game.rules(), std::make_shared<const Game>(game),
                        std::make_shared<Takeaway>()};
    add(lesson);
    if (done) {
        const auto read = [lessons = lessons_, lesson] {
            const std::lock_guard lock(lessons->database->mutex);
            // A save that could not begin has not learned it.
            if (!lessons->copyOfWaiting().empty()) {
                lessons->current(lesson.rules);
            }
            return *lesson.takeaway;
        };
        store_.queue().ask(context, read, std::move(done));
    }
}

void LearnerStore::addTraining(const Known& before, const Known& after) {
    add({.rules = after->positions.rules(), .before = before, .after = after});
}

void LearnerStore::forget(Rules rules) {
    add({rules});
}

void LearnerStore::restore(Sql& sql, Rules rules, const QByteArray& forgotten) {
    QByteArray positions;
    QByteArray shapes;
    QDataStream stream(forgotten);
    stream >> positions >> shapes;
    Knowledge known = readKnowledge(sql, rules);
    const auto addTo = [rules]<typename Memory>(Memory& memory, const QByteArray& bytes) {
        const auto old = Memory::fromBytes(bytes.toStdString());
        if (const Memory* found = std::get_if<Memory>(&old)) {
            memory.merge(Memory(rules), *found);
        }
    };
    addTo(known.positions, positions);
    addTo(known.shapes, shapes);
    writeKnowledge(sql, known);
}

void LearnerStore::add(Lesson lesson) {
    {
        const std::lock_guard lock(lessons_->mutex);
        lessons_->waiting.push_back(std::move(lesson));
        lessons_->join();
    }
    store_.commit({{[lessons = lessons_](Journal& ledger) { lessons->write(ledger.sql); },
                    {},
                    lessons_->key}});
    emit changed();
}

} // namespace tictactoe
