#include "gui/page/scene.h"

namespace tictactoe {

BoardScene::Mood moodOf(const Match& match) {
    const std::optional<Ending> ending = match.ending();
    if (!ending) {
        return BoardScene::Mood::Playing;
    }
    if (ending->outcome == Outcome::Draw) {
        return BoardScene::Mood::Drawn;
    }
    const std::optional<Mark> yours = match.isStudying() ? std::nullopt : match.personsMark();
    return yours && ending->outcome != winFor(*yours) ? BoardScene::Mood::Lost
                                                      : BoardScene::Mood::Won;
}

BoardScene sceneOf(const Session& session) {
    const Match& match = session.controller.match();
    const bool settingUp = session.controller.isSettingUp();
    BoardScene scene{.board = match.board(),
                     .winningLines = match.game().winningLines(),
                     .notes = session.coach.notes(),
                     .moveNumbers = session.store.data().preferences.moveNumbers,
                     .inviting = !match.ending() && !match.isComputersTurn() &&
                                 !match.awaitsPick() && !settingUp,
                     .setUpCount = match.game().setUpCount(),
                     .mood = settingUp ? BoardScene::Mood::Playing : moodOf(match)};
    session.tutor.addNotes(scene.notes);
    const std::vector<Cell> refutation = session.tutor.refutation();
    for (const Cell cell : refutation.empty() ? session.coach.preview() : refutation) {
        if (scene.board.isFree(cell)) {
            scene.board.play(cell);
            ++scene.previewCount;
            scene.inviting = false;
        }
    }
    if (scene.previewCount == 0) {
        session.reviewer.addNotes(scene.notes);
    }
    return scene;
}

} // namespace tictactoe
