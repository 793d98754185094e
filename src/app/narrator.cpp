#include "app/narrator.h"

#include "app/speech/names.h"
#include "app/speech/sentences.h"
#include "app/speech/study_text.h"

namespace tictactoe {

Narrator::Narrator(const GameController& controller) : controller_(controller) {
    using Source = GameController;
    const Source* source = &controller;
    connect(source, &Source::started, this,
            [this](Start how) { say(Sentences::start(controller_, how)); });
    connect(source, &Source::moved, this, &Narrator::tellMove);
    connect(source, &Source::stepped, this, &Narrator::tellStep);
    connect(source, &Source::picked, this, [this](Swap2Pick choice, Mark seat) {
        say(paragraph({Sentences::pick(controller_.match(), choice, seat),
                       controller_.awaitsComputer() ? "" : Sentences::situation(controller_)}));
    });
    connect(source, &Source::refused, this,
            [this](Cell cell, Refusal why) { say(Sentences::refusal(controller_, cell, why)); });
    connect(source, &Source::edited, this, [this](TreeEdit what, bool done) {
        say(StudyText::edit(controller_.match(), what, done));
    });
    connect(source, &Source::cellSet, this,
            [this](Cell cell) { say(Names::cell(controller_.board(), cell) + '.'); });
    connect(source, &Source::pauseChanged, this,
            [this](bool paused) { say(Sentences::pause(paused)); });
    connect(source, &Source::moverFailed, this, [this](const QString& cause) {
        const std::optional<Ending> ending = controller_.match().ending();
        ending && ending->reason == EndReason::Forfeit ? beforeNext(cause) : say(cause);
    });
    connect(source, &Source::finished, this, [this] {
        // A move that ends the game has said so itself.
        if (!endingOf(controller_.match().game())) {
            say(Sentences::situation(controller_));
        }
    });
    connect(source, &Source::drawDeclined, this, [this] { say(Sentences::drawDeclined()); });
    connect(source, &Source::timeRunsLow, this,
            [this](Mark mark) { say(Sentences::lowTime(controller_.match(), mark)); });
    connect(source, &Source::thinking, this, [this] {
        if (!brief_ && controller_.match().origin() != Origin::Watched) {
            mention(Sentences::status(controller_));
        }
    });
}

void Narrator::beforeNext(const QString& words) {
    preface_ = paragraph({preface_, words});
}

void Narrator::add(const QString& remark) {
    if (!remark.isEmpty()) {
        lastMessage_ = paragraph({lastMessage_, remark});
        emit messageChanged(lastMessage_);
        emit spoke(remark);
    }
}

void Narrator::say(QString message, QString brief) {
    if (substitute_) {
        brief = message = *std::exchange(substitute_, std::nullopt);
    }
    if (message.isEmpty()) {
        return;
    }
    const QString preface = std::exchange(preface_, {});
    lastMessage_ = paragraph({preface, message});
    emit messageChanged(lastMessage_);
    emit spoke(brief_ ? paragraph({preface, brief}) : lastMessage_);
}

void Narrator::tellMove(Cell cell, Mark mark, bool byComputer) {
    const Match& match = controller_.match();
    const bool explains = match.ending() || (match.swap2Stage() != Swap2Stage::None &&
                                             !match.isStudying() && !match.isComputersTurn());
    const bool warns = byComputer && remarkOnReply && !match.ending();
    // In an exercise, the tutor has the last word.
    const QString more = match.origin() == Origin::Puzzle ? QString()
                         : explains                       ? Sentences::situation(controller_)
                                                          : (warns ? remarkOnReply() : QString());
    say(paragraph({Sentences::move(match.rules(), cell, mark), more}),
        paragraph({Sentences::briefMove(match.rules(), cell, mark), more}));
}

void Narrator::tellStep(const std::vector<NodeId>& nodes, Step how) {
    const Match& match = controller_.match();
    if (nodes.empty() || (how != Step::Jump && !match.isStudying())) {
        say(Sentences::step(controller_, nodes, how == Step::Redo));
        return;
    }
    const QString remark = remarkOnNode ? remarkOnNode(match.current()) : QString();
    const QString state =
        match.ending() || !match.isStudying() ? Sentences::situation(controller_) : QString();
    say(paragraph({StudyText::node(match), remark, StudyText::comment(match), state}));
}

} // namespace tictactoe
