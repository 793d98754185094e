#pragma once

#include <QVariant>

#include <chrono>
#include <functional>
#include <map>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace tictactoe {

struct SqlError {
    // SQLite's primary result code.
    int code = 0;
    QString reason = {};
};

// One connection to SQLite. Whatever fails throws SqlError.
class Sql {
public:
    using Row = QVariantList;

    // `patience` is how long it waits for a lock.
    explicit Sql(const QString& path,
                 std::chrono::milliseconds patience = std::chrono::milliseconds(500));
    // Rolls back a transaction that is still open.
    ~Sql();
    Sql(const Sql&) = delete;
    Sql& operator=(const Sql&) = delete;

    // In one transaction, while neither has another open.
    void replaceWith(Sql& other);
    // Any number of statements.
    void script(const char* statements);
    // One statement, with a value for each "?". Returns whether it changed a row.
    bool run(const QByteArray& statement, const QVariantList& values = {});
    void each(const QByteArray& statement, const QVariantList& values,
              const std::function<void(const Row&)>& take);
    [[nodiscard]] std::vector<Row> rows(const QByteArray& statement,
                                        const QVariantList& values = {});
    // The first column of the first row, or null.
    [[nodiscard]] QVariant value(const QByteArray& statement, const QVariantList& values = {});
    [[nodiscard]] qint64 lastRow() const;
    [[nodiscard]] bool hasChanged() const;

    // For whatever must happen only if the open transaction is committed.
    std::vector<std::function<void()>> afterCommit;

private:
    void check(int code) const;

    sqlite3* handle_ = nullptr;
    // Those that have run before, and are not running now.
    std::map<QByteArray, sqlite3_stmt*> prepared_;
};

// "(1,2,3)". Numbers only, so it can stand in a statement.
[[nodiscard]] QByteArray idList(const QList<qint64>& ids);

} // namespace tictactoe
