#pragma once

#include <QVariant>

#include <functional>
#include <vector>

struct sqlite3;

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

    explicit Sql(const QString& path);
    // Rolls back a transaction that is still open.
    ~Sql();
    Sql(const Sql&) = delete;
    Sql& operator=(const Sql&) = delete;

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
};

} // namespace tictactoe
