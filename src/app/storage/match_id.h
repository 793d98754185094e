#pragma once

#include <QUuid>

#include <string>

namespace tictactoe {

[[nodiscard]] inline std::string newMatchId() {
    return QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

} // namespace tictactoe
