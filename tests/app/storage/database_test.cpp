#include "support/libraries.h"

#ifdef Q_OS_LINUX
#include <sqlite3.h>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct LibraryFile : KeptGames {
    static constexpr int games = 200;
    static constexpr int page = 4096;

    QByteArray filled() {
        {
            StorageWindow window = open();
            for (int game = 0; game < games; ++game) {
                window.library.leave(played("g" + std::to_string(game), "14253"));
            }
        }
        return bytesOf(database);
    }
};

TEST_F(LibraryFile, ADamagedOneIsSetAsideAndNamedAndWhatCanBeReadIsRescued) {
    const QByteArray sound = filled();
    const qsizetype middle = sound.indexOf("id=g100 ") / page * page;
    const std::vector<std::pair<QByteArray, int>> cases = {
        {QByteArray(sound).replace(0, page, QByteArray(page, 'x')), games},
        {QByteArray(sound).replace("CREATE TABLE journal", "CREATE TABLE journax"), games},
        {QByteArray(sound).replace(middle, page, QByteArray(page, '\0')), games - 12},
        {sound.left(middle + 100), 90},
        {"not a database, and long enough to be looked at", 0}};
    int copies = 0;
    for (const auto& [damaged, least] : cases) {
        put(database, damaged);
        StorageWindow window = open();
        EXPECT_GE(std::ssize(window.entries()), least) << copies;
        const QString copy = database + ".damaged-" + QString::number(++copies);
        EXPECT_THAT(window.store.troubles(),
                    ElementsAre(StorageTrouble{Kind::Damaged, database, copy}));
        EXPECT_TRUE(bytesOf(copy).size() == damaged.size() &&
                    bytesOf(copy).contains(damaged.right(40)));
        window.library.leave(played("new" + std::to_string(copies), "14253"));
        EXPECT_TRUE(window.store.drain());
        EXPECT_EQ(window.total().xWins, games + copies);
        EXPECT_EQ(Sql(database).value("PRAGMA integrity_check").toString(), "ok");
    }
}

TEST_F(LibraryFile, WhateverBytesAreGarbledItGoesOnSaving) {
    const QByteArray sound = filled();
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        QByteArray bytes = sound;
        for (int flip = 0; flip < 20; ++flip) {
            // Most of what matters is near the start of a page.
            const int at = random.below(static_cast<int>(sound.size() / page)) * page +
                           random.below(flip % 2 == 0 ? page : 24);
            bytes[at] = static_cast<char>(random.below(256));
        }
        put(database, bytes);
        StorageWindow window = open();
        (void)window.resume();
        (void)window.entries();
        window.library.leave(played("new" + std::to_string(round), "15243"));
        EXPECT_TRUE(window.store.drain())
            << round << testing::PrintToString(window.store.troubles());
        EXPECT_GE(window.total().xWins, games + round + 1) << round;
    }
}

TEST_F(LibraryFile, ANewerOneIsNeitherUsedNorWritten) {
    open().library.keep(played("a", "1425"));
    Sql(database).script("PRAGMA user_version = 99");
    const QByteArray newer = bytesOf(database);
    StorageWindow window = open();
    EXPECT_FALSE(window.resume());
    window.library.leave(played("b", "14253"));
    EXPECT_FALSE(window.store.drain());
    EXPECT_EQ(window.total().xWins, 1);
    EXPECT_THAT(kindsOf(window.store), ElementsAre(Kind::NewerVersion));
    EXPECT_TRUE(bytesOf(database) == newer);
}

TEST_F(LibraryFile, ACommentThatCannotBeWrittenIsNamedAtQuitting) {
    // In the file's header: a writer that SQLite does not know, and our version.
    for (const auto& [at, kind] : {std::pair(18, Kind::CannotSave), {63, Kind::NewerVersion}}) {
        empty();
        open().library.leave(played("a", "14253"));
        StorageWindow window = open();
        const Match past = reopened(window.load(1));
        put(database, bytesOf(database).replace(at, 1, "c"));
        window.library.keep(commented(past, "mine"));
        window.store.drain();
        EXPECT_FALSE(window.await<bool>([&](auto done) { window.store.flush(done); }));
        EXPECT_THAT(kindsOf(window.store), ElementsAre(kind));
    }
}

#ifdef Q_OS_LINUX

// Runs the work in a process of its own, and returns its status.
int inChildProcess(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work() ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

int writesUntilKill = 0;

ssize_t writeOrDie(int file, const void* bytes, std::size_t size, off64_t at) {
    if (writesUntilKill-- == 0) {
        raise(SIGKILL);
    }
    return pwrite64(file, bytes, size, at);
}

TEST_F(LibraryFile, ARealKillAtAnyOfSqlitesWritesCountsTheGameOnce) {
    int kills = 0;
    for (bool killed = true; killed && !HasFailure(); kills += static_cast<int>(killed)) {
        empty();
        open().library.keep(played("a", "1425"));
        killed = WIFSIGNALED(inChildProcess([&] {
            StorageWindow window = open();
            const Match match = window.resume().value_or(Match());
            window.store.drain();
            writesUntilKill = kills;
            sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
            for (const char* name : {"pwrite", "pwrite64"}) {
                system->xSetSystemCall(system, name,
                                       reinterpret_cast<sqlite3_syscall_ptr>(writeOrDie));
            }
            window.library.keep(playedOn(match, "3"));
            return window.store.drain();
        }));
        StorageWindow later = open();
        if (const auto match = later.resume()) {
            later.library.leave(playedOn(*match, "3"));
        }
        EXPECT_THAT(later.games(), ElementsAre("14253"));
        EXPECT_EQ(later.total().xWins, 1);
        EXPECT_THAT(later.store.troubles(), IsEmpty());
    }
    EXPECT_GT(kills, 20);
}

// The system cuts each write short at the limit, as on a nearly full disk.
TEST_F(LibraryFile, HoweverLittleRoomThereIsNothingIsCalledSavedThatIsNot) {
    int failures = 0;
    for (const rlim_t room : {0, 100, 300, 500, 2000, 20'000, 1'000'000}) {
        empty();
        Store(folder.path()).update(addDraw);
        const bool saved = inChildProcess([&] {
                               std::signal(SIGXFSZ, SIG_IGN);
                               const rlimit limit{room, room};
                               setrlimit(RLIMIT_FSIZE, &limit);
                               Store store(folder.path());
                               store.update(addDraw);
                               return store.drain();
                           }) == 0;
        failures += static_cast<int>(!saved);
        const Store later(folder.path());
        EXPECT_EQ(drawsIn(later.data()), saved ? 2 : 1) << room;
        EXPECT_THAT(later.troubles(), IsEmpty()) << room;
    }
    EXPECT_THAT(failures, testing::AllOf(testing::Ge(3), testing::Le(6)));
}

#endif

} // namespace
} // namespace tictactoe
