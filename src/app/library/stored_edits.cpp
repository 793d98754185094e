#include "app/library/stored_edits.h"

#include "app/settings/values.h"

#include <QDataStream>
#include <QIODevice>

#include <limits>

namespace tictactoe {
namespace {

constexpr int storedEditVersion = 1;

// The writer and the reader have the same methods, so that the layout is listed only once.
struct EditWriter {
    QDataStream& stream;

    void number(auto value, int /*most*/) const { stream << static_cast<qint32>(value); }
    void text(const std::string& value) const { stream << QByteArray::fromStdString(value); }
    template <typename Value> bool has(const std::optional<Value>& value) const {
        number(value.has_value(), 1);
        return value.has_value();
    }
    void each(const auto& items, auto transfer) const {
        number(items.size(), 0);
        for (const auto& item : items) {
            transfer(item);
        }
    }
};

struct EditReader {
    QDataStream& stream;

    template <typename Value> void number(Value& value, int most) const {
        qint32 read = 0;
        stream >> read;
        const bool fits = read <= most && (read >= 0 || most == std::numeric_limits<int>::max());
        if (!fits) {
            stream.setStatus(QDataStream::ReadCorruptData);
        }
        value = static_cast<Value>(fits ? read : 0);
    }
    void text(std::string& value) const {
        QByteArray read;
        stream >> read;
        value = read.toStdString();
    }
    template <typename Value> bool has(std::optional<Value>& value) const {
        bool isThere = false;
        number(isThere, 1);
        value = isThere ? std::optional(Value{}) : std::nullopt;
        return isThere;
    }
    void each(auto& items, auto transfer) const {
        int count = 0;
        for (number(count, std::numeric_limits<int>::max());
             count > 0 && stream.status() == QDataStream::Ok; --count) {
            transfer(items.emplace_back());
        }
    }
};

constexpr int anyNumber = std::numeric_limits<int>::max();

void transferCell(const auto& io, auto& cell, Rules rules) {
    io.number(cell.row, rules.size() - 1);
    io.number(cell.column, rules.size() - 1);
}

void transferInfo(const auto& io, auto& info, auto& extras) {
    io.text(info.names[0]);
    io.text(info.names[1]);
    io.text(info.date);
    io.text(info.title);
    if (io.has(info.result)) {
        io.number(info.result.value().outcome, static_cast<int>(Outcome::Draw));
        io.number(info.result.value().reason, static_cast<int>(EndReason::Repetition));
    }
    io.number(info.misstatesResult, 1);
    io.number(info.playsPastEnd, 1);
    io.each(extras, [&](auto& extra) {
        io.text(extra.first);
        io.text(extra.second);
    });
}

void transferNote(const auto& io, auto& note, Rules rules) {
    io.text(note.comment);
    io.text(note.label);
    io.each(note.properties, [&](auto& property) {
        io.text(property.name);
        io.text(property.value);
        io.number(property.node, anyNumber);
    });
    io.each(note.setUp, [&](auto& mark) {
        transferCell(io, mark.cell, rules);
        if (io.has(mark.content)) {
            io.number(mark.content.value(), 1);
        }
    });
}

void transferChild(const auto& io, auto& child, Rules rules) {
    if (io.has(child.formerPlace)) {
        io.number(child.formerPlace.value(), anyNumber);
    }
    if (io.has(child.move)) {
        transferCell(io, child.move.value(), rules);
    }
    if (io.has(child.toMoveAfterSetUp)) {
        io.number(child.toMoveAfterSetUp.value(), 1);
    }
    io.text(child.label);
}

void transferNodes(const auto& io, auto& nodes, Rules rules) {
    io.each(nodes, [&](auto& node) {
        io.number(node.depth, anyNumber);
        io.number(node.place, anyNumber);
        if (io.has(node.note)) {
            transferNote(io, node.note.value(), rules);
            io.each(node.children, [&](auto& child) { transferChild(io, child, rules); });
        }
    });
}

} // namespace

QByteArray bytesOf(const TreeChanges& changes) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << qint32{storedEditVersion} << codeOf(changes.rules).toLatin1();
    const EditWriter writer{stream};
    transferInfo(writer, changes.info, changes.info.extras);
    transferNodes(writer, changes.nodes, changes.rules);
    return bytes;
}

std::optional<TreeChanges> treeChangesIn(const QByteArray& bytes) {
    QDataStream stream(bytes);
    qint32 version = 0;
    QByteArray board;
    stream >> version >> board;
    const std::optional<Rules> rules = rulesOfCode(board);
    if (version != storedEditVersion || !rules) {
        return std::nullopt;
    }
    TreeChanges changes{*rules};
    std::vector<std::pair<std::string, std::string>> extras;
    const EditReader reader{stream};
    transferInfo(reader, changes.info, extras);
    changes.info.extras = {extras.begin(), extras.end()};
    transferNodes(reader, changes.nodes, changes.rules);
    return stream.status() == QDataStream::Ok && stream.atEnd() ? std::optional(std::move(changes))
                                                                : std::nullopt;
}

} // namespace tictactoe
