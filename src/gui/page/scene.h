#pragma once

#include "app/session.h"
#include "gui/board/board_scene.h"

namespace tictactoe {

[[nodiscard]] BoardScene::Mood moodOf(const Match& match);

// What the board shows: the match, and what the coach and the review lay over it.
[[nodiscard]] BoardScene sceneOf(const Session& session);

} // namespace tictactoe
