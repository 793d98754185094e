#include "app/library/sql.h"

#include <sqlite3.h>

#include <memory>

namespace tictactoe {
namespace {

// The statement only borrows a byte array.
int bindSqlValue(sqlite3_stmt* statement, int index, const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::UnknownType:
        return sqlite3_bind_null(statement, index);
    case QMetaType::QByteArray: {
        const auto* bytes = static_cast<const QByteArray*>(value.constData());
        return sqlite3_bind_blob64(statement, index, bytes->constData(), bytes->size(),
                                   SQLITE_STATIC);
    }
    case QMetaType::QString: {
        const QByteArray text = value.toByteArray();
        return sqlite3_bind_text64(statement, index, text.constData(), text.size(),
                                   SQLITE_TRANSIENT, SQLITE_UTF8);
    }
    default:
        return sqlite3_bind_int64(statement, index, value.toLongLong());
    }
}

QVariant sqlColumn(sqlite3_stmt* statement, int index) {
    const int type = sqlite3_column_type(statement, index);
    if (type == SQLITE_NULL || type == SQLITE_INTEGER) {
        return type == SQLITE_NULL ? QVariant() : QVariant(sqlite3_column_int64(statement, index));
    }
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, index));
    const int size = sqlite3_column_bytes(statement, index);
    return type == SQLITE_BLOB ? QVariant(QByteArray(bytes, size)) : QString::fromUtf8(bytes, size);
}

} // namespace

Sql::Sql(const QString& path, std::chrono::milliseconds patience) {
    if (const int code = sqlite3_open(path.toUtf8().constData(), &handle_); code != SQLITE_OK) {
        const QString reason = sqlite3_errstr(code);
        sqlite3_close(handle_);
        throw SqlError{code, reason};
    }
    sqlite3_busy_timeout(handle_, static_cast<int>(patience.count()));
}

Sql::~Sql() {
    for (const auto& [text, statement] : prepared_) {
        sqlite3_finalize(statement);
    }
    sqlite3_close(handle_);
}

void Sql::replaceWith(Sql& other) {
    sqlite3_backup* copy = sqlite3_backup_init(handle_, "main", other.handle_, "main");
    const int code = copy == nullptr ? sqlite3_errcode(handle_) : sqlite3_backup_step(copy, -1);
    sqlite3_backup_finish(copy);
    if (code != SQLITE_DONE) {
        throw SqlError{code & 0xFF, sqlite3_errstr(code)};
    }
}

void Sql::script(const char* statements) {
    check(sqlite3_exec(handle_, statements, nullptr, nullptr, nullptr));
}

bool Sql::run(const QByteArray& statement, const QVariantList& values) {
    each(statement, values, {});
    return sqlite3_changes(handle_) > 0;
}

void Sql::each(const QByteArray& statement, const QVariantList& values,
               const std::function<void(const Row&)>& take) {
    constexpr std::size_t mostKept = 32;
    sqlite3_stmt* prepared = nullptr;
    if (const auto known = prepared_.extract(statement)) {
        prepared = known.mapped();
    } else {
        check(sqlite3_prepare_v2(handle_, statement.constData(), -1, &prepared, nullptr));
    }
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(prepared, sqlite3_finalize);
    for (int index = 0; index < values.size(); ++index) {
        check(bindSqlValue(prepared, index + 1, values[index]));
    }
    Row row(sqlite3_column_count(prepared));
    int code = SQLITE_OK;
    while ((code = sqlite3_step(prepared)) == SQLITE_ROW) {
        for (int index = 0; index < row.size(); ++index) {
            row[index] = sqlColumn(prepared, index);
        }
        take(row);
    }
    check(code == SQLITE_DONE ? SQLITE_OK : code);
    sqlite3_reset(prepared);
    sqlite3_clear_bindings(prepared);
    if (prepared_.size() < mostKept && !prepared_.contains(statement)) {
        prepared_.emplace(statement, owner.release());
    }
}

std::vector<Sql::Row> Sql::rows(const QByteArray& statement, const QVariantList& values) {
    std::vector<Row> all;
    each(statement, values, [&](const Row& row) { all.push_back(row); });
    return all;
}

QVariant Sql::value(const QByteArray& statement, const QVariantList& values) {
    const std::vector<Row> all = rows(statement, values);
    return all.empty() ? QVariant() : all.front().front();
}

qint64 Sql::lastRow() const {
    return sqlite3_last_insert_rowid(handle_);
}

bool Sql::hasChanged() const {
    return sqlite3_total_changes(handle_) > 0;
}

void Sql::check(int code) const {
    if (code != SQLITE_OK) {
        throw SqlError{code, sqlite3_errmsg(handle_)};
    }
}

QByteArray idList(const QList<qint64>& ids) {
    QByteArrayList numbers;
    for (const qint64 id : ids) {
        numbers << QByteArray::number(id);
    }
    return '(' + numbers.join(',') + ')';
}

} // namespace tictactoe
