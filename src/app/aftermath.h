#pragma once

#include <QObject>

#include <string>

namespace tictactoe {

class Session;

// What follows a finished game: the series goes on, the Learner learns, and after a clear run the
// player hears of a better suited opponent.
class Aftermath : public QObject {
    Q_OBJECT

public:
    explicit Aftermath(Session& session);

private:
    void follow();
    void teachLearner();
    void suggestRival();
    void remark(const std::string& matchId, const QString& words);

    Session& session_;
    std::string counted_;
};

} // namespace tictactoe
