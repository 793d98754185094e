#include "app/files/rif_reader.h"

#include "core/formats/pos_notation.h"

#include <QBuffer>
#include <QHash>
#include <QXmlStreamReader>

#include <algorithm>

namespace tictactoe {
namespace {

using namespace record;

// Goes through the elements of a text that is decoded already.
class RifStream {
public:
    explicit RifStream(std::string_view text)
        : text_(text), bytes_(QByteArray::fromRawData(text.data(), std::ssize(text))),
          buffer_(&bytes_) {
        buffer_.open(QIODevice::ReadOnly);
        xml.setDevice(&buffer_);
    }

    bool nextElement() {
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] const char* place() const { return text_.data() + buffer_.pos(); }

    QXmlStreamReader xml;

private:
    std::string_view text_;
    QByteArray bytes_;
    QBuffer buffer_;
};

std::string rifText(const QXmlStreamAttributes& attributes, const char* name) {
    return attributes.value(QLatin1String(name)).trimmed().toString().toStdString();
}

class RifReader {
public:
    RifReader(std::string_view text, int linesBefore, Collector& collector)
        : text_(text), linesBefore_(linesBefore), collector_(collector) {}

    void read() {
        // The tables may stand after the games that point to them.
        for (RifStream stream(text_); stream.nextElement();) {
            if (const QStringView name = stream.xml.name(); name == u"rule" || name == u"player" ||
                                                            name == u"tournament" ||
                                                            name == u"opening") {
                const QXmlStreamAttributes attributes = stream.xml.attributes();
                tables_[name.toString() + ' ' + attributes.value("id").toString()] = attributes;
            }
        }
        RifStream stream(text_);
        while (stream.nextElement()) {
            if (stream.xml.name() == u"game") {
                addGame(stream.xml);
                collector_.reach(stream.place());
            }
        }
        if (stream.xml.hasError()) {
            const std::string reason = stream.xml.errorString().toStdString();
            collector_.note(stream.xml.error() == QXmlStreamReader::PrematureEndOfDocumentError
                                ? RecordProblem{RecordCause::CutShort}
                                : problemAt(RecordCause::NotXml, {lineOf(stream.xml), reason}));
        }
    }

private:
    [[nodiscard]] int lineOf(const QXmlStreamReader& xml) const {
        return linesBefore_ + static_cast<int>(xml.lineNumber());
    }

    [[nodiscard]] QXmlStreamAttributes rowOf(const char* table, const QXmlStreamAttributes& game,
                                             const char* key) const {
        return tables_.value(table + (' ' + game.value(QLatin1String(key)).toString()));
    }

    [[nodiscard]] std::string nameOf(const QXmlStreamAttributes& game, const char* side) const {
        const QXmlStreamAttributes player = rowOf("player", game, side);
        return std::string(
            text::trimmed(rifText(player, "name") + ' ' + rifText(player, "surname")));
    }

    // Its rules are named for their openings. Those of gomoku need exactly five.
    [[nodiscard]] Rule ruleOf(const QXmlStreamAttributes& game) const {
        const QXmlStreamAttributes rule = rowOf("rule", game, "rule");
        const std::string name = text::lowered(rifText(rule, "name"));
        return name.find("gomoku") != std::string::npos || rifText(rule, "category") == "2"
                   ? Rule::Exact
                   : Rule::Renju;
    }

    [[nodiscard]] GameInfo infoOf(const QXmlStreamAttributes& game) const {
        const QXmlStreamAttributes tournament = rowOf("tournament", game, "tournament");
        GameInfo info{.names = {nameOf(game, "black"), nameOf(game, "white")},
                      .date = rifText(tournament, "start")};
        info.date = info.date.empty() ? rifText(tournament, "year") : info.date;
        info.setEvent(rifText(tournament, "name"));
        info.setExtra("RO", rifText(game, "round"));
        info.setExtra("ON", rifText(rowOf("opening", game, "opening"), "name"));
        info.setExtra("RULE", rifText(rowOf("rule", game, "rule"), "name"));
        info.setExtra("SWAP", rifText(game, "swap"));
        info.setExtra("ALT", rifText(game, "alt"));
        bool isNumber = false;
        if (const double score = game.value("bresult").toDouble(&isNumber); isNumber) {
            info.result =
                Ending{score == 0.5 ? Outcome::Draw : winFor(score > 0.5 ? Mark::X : Mark::O)};
        }
        return info;
    }

    void addGame(QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        const int line = lineOf(xml);
        std::string moves;
        std::string note;
        while (xml.readNextStartElement()) {
            std::string* wanted = xml.name() == u"move"   ? &moves
                                  : xml.name() == u"info" ? &note
                                                          : nullptr;
            const QString text =
                xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
            if (wanted != nullptr) {
                *wanted = text.toStdString();
            }
        }
        if (xml.hasError()) {
            return;
        }
        collector_.add([&] {
            WrittenGame game = {.rules = usualRules(15, 15, 0),
                                .namedRule = ruleOf(attributes),
                                .info = infoOf(attributes)};
            if (!note.empty()) {
                game.append({.note = {note}});
            }
            TextLine rest = {line, moves};
            takePosMoves(rest, game);
            countRowsFromTop(game);
            if (!rest.text.empty()) {
                game.append({.kind = WrittenNode::Kind::Unreadable, .source = rest});
            }
            return game;
        });
    }

    std::string_view text_;
    int linesBefore_;
    Collector& collector_;
    // By the element's name and its id.
    QHash<QString, QXmlStreamAttributes> tables_;
};

} // namespace

bool collectRif(std::string_view text, record::Collector& collector) {
    constexpr std::size_t searched = 4096;
    const std::size_t start = text.substr(0, searched).find("<database");
    if (start == std::string_view::npos ||
        text.substr(0, start).find("(;") != std::string_view::npos) {
        return false;
    }
    // Without its declaration, which names the encoding that the text no longer has.
    RifReader(text.substr(start), static_cast<int>(std::ranges::count(text.substr(0, start), '\n')),
              collector)
        .read();
    return true;
}

} // namespace tictactoe
