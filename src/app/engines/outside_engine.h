#pragma once

#include "app/engines/engine_commands.h"
#include "app/engines/engine_failure.h"
#include "app/engines/engine_limits.h"
#include "app/engines/engine_reports.h"
#include "core/coach/analysis.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tictactoe {

class EngineProcess;

// Another program that speaks the Gomocup protocol. Nothing here waits, the destructor included.
//
// The program starts with the first request, and again after a failure. A request replaces the one
// before it, and gets exactly one answer: its own signal or `failed`, never from within the call.
// A slot may make the next request, or delete this object.
class OutsideEngine : public QObject {
    Q_OBJECT

public:
    explicit OutsideEngine(const QString& program, EnginePatience patience = {},
                           QObject* parent = nullptr);
    ~OutsideEngine() override;

    // One short line of plain text: what the engine calls itself, or until then its file's name.
    [[nodiscard]] QString name() const { return name_; }
    [[nodiscard]] bool isBusy() const { return request_.has_value(); }

    // Finds out whether the program is an engine, and ends it again. Answers with `identified`.
    void probe();
    // For the side to move, in any unfinished position. Answers with `moved`.
    void requestMove(const Board& board, const EngineLimits& limits);
    // Needs 0, 3 or 5 marks. Answers with `swap2Answered`.
    void requestSwap2(const Board& board, const EngineLimits& limits);
    // No signal follows for the request.
    void cancel();

signals:
    void identified(const QString& name);
    // Always a legal cell.
    void moved(tictactoe::Cell cell);
    // The marks to add, in turn, or none for a swap. After 0 marks: three. After 3: none (it takes
    // X), one (it takes O) or two (the other side chooses). After 5: none (X) or one (O).
    void swap2Answered(const std::vector<tictactoe::Cell>& marks);
    // During requestMove, from engines whose reports we can read. Never empty; every line is legal.
    void progressed(const tictactoe::Analysis& analysis);
    void failed(const tictactoe::EngineFailure& failure);

private:
    enum class Task : std::uint8_t { Probe, Move, Swap2 };
    // What the program is doing. Stopping is a search whose move nobody wants any more.
    enum class Stage : std::uint8_t { Absent, Starting, Idle, Restarting, Thinking, Stopping };

    struct Request {
        Task task;
        Board board;
        EngineLimits limits;
    };

    void take(Request request);
    void proceed();
    void launch();
    void ask(const Request& request);
    void hear(const std::vector<std::string>& lines);
    void hearIntroduction(std::string_view line);
    void hearStartReply(std::string_view line);
    void hearAnswer(const Request& request, std::string_view line);
    void carryOn(bool obeyed);
    [[nodiscard]] EngineFailure::Cause causeOfRefusal(Task task, std::string_view words) const;
    void accept(const Request& request, const std::vector<Cell>& marks, std::string_view line);
    void lose(EngineFailure::Cause cause, const QString& detail);
    void fail(EngineFailure::Cause cause, const QString& detail = {});
    void dismiss();

    QString program_;
    EnginePatience patience_;
    QString name_;
    QPointer<EngineProcess> process_;
    Stage stage_ = Stage::Absent;
    // These five are about the present process.
    Rules rules_;
    gomocup::Dialect dialect_ = gomocup::Dialect::Plain;
    bool knowsAbout_ = false;
    bool hasAnswered_ = false;
    bool holdsMarks_ = false;
    std::optional<Request> request_;
    // The position after the engine's latest move, if a TURN can go on from it.
    std::optional<Board> known_;
    // The first line of a starting program that was not of the protocol.
    QString babble_;
    EngineReports reports_;
    QTimer deadline_;
};

} // namespace tictactoe
