#include "app/files/rif_reader.h"

#include "core/formats/pos_notation.h"

#include <QBuffer>
#include <QHash>
#include <QXmlStreamReader>

#include <algorithm>
#include <utility>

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
        : text_(text), linesBeforeText_(linesBefore), collector_(collector) {}

    void read() {
        // The tables may stand after the games that point to them.
        forEachRow([&](RifStream& stream) {
            if (stream.xml.name() != u"game") {
                const QXmlStreamAttributes attributes = stream.xml.attributes();
                tables_[stream.xml.name().toString() + ' ' + attributes.value("id").toString()] =
                    attributes;
            }
        });
        const std::optional<RecordProblem> fault = forEachRow([&](RifStream& stream) {
            if (stream.xml.name() == u"game") {
                addGame(stream.xml);
                collector_.reach(stream.place());
            }
        });
        if (fault) {
            collector_.note(*fault);
        }
    }

private:
    static bool isRow(std::string_view name) {
        return name == "game" || name == "player" || name == "tournament" || name == "rule" ||
               name == "opening";
    }

    [[nodiscard]] std::size_t nextRow(std::size_t from) const {
        constexpr std::size_t longestName = 11;
        std::size_t at = text_.find('<', from);
        for (; at != std::string_view::npos; at = text_.find('<', at + 1)) {
            const std::string_view start = text_.substr(at + 1, longestName);
            if (isRow(start.substr(0, start.find_first_of(" \t\n")))) {
                break;
            }
        }
        return std::min(at, text_.size());
    }

    // Gives the first fault in the XML. Each row after that is read as a document of its own.
    std::optional<RecordProblem> forEachRow(const std::function<void(RifStream&)>& visit) {
        linesBefore_ = linesBeforeText_;
        RifStream whole(text_);
        while (whole.nextElement()) {
            if (isRow(whole.xml.name().toString().toStdString())) {
                visit(whole);
            }
        }
        if (!whole.xml.hasError()) {
            return std::nullopt;
        }
        if (whole.xml.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
            return RecordProblem{RecordCause::CutShort};
        }
        const std::string reason = whole.xml.errorString().toStdString();
        const RecordProblem fault = problemAt(RecordCause::NotXml, {lineOf(whole.xml), reason});
        const QString sound =
            QString::fromUtf8(text_.data(), std::ssize(text_)).left(whole.xml.characterOffset());
        std::size_t counted = 0;
        for (std::size_t row = nextRow(sound.toUtf8().size()); row < text_.size();) {
            linesBefore_ +=
                static_cast<int>(std::ranges::count(text_.substr(counted, row - counted), '\n'));
            counted = std::exchange(row, nextRow(row + 1));
            if (RifStream single(text_.substr(counted, row - counted)); single.nextElement()) {
                visit(single);
            }
        }
        return fault;
    }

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
                                .info = infoOf(attributes),
                                .keepsEveryMove = true};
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
    int linesBeforeText_;
    // Those before the stream that is being read.
    int linesBefore_ = 0;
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
