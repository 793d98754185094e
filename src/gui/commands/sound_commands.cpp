#include "gui/commands/sound_commands.h"

#include <algorithm>

namespace tictactoe {

SoundCommands::SoundCommands(const Workspace& workspace) : app_(workspace) {
    constexpr int notch = 20;
    app_.commands.on(Command::Louder, [this] { changeVolume(notch); });
    app_.commands.on(Command::Quieter, [this] { changeVolume(-notch); });
    connect(&app_.board, &BoardView::edgeReached, this,
            [this] { app_.session.soundtrack.play(Sound::Edge); });
}

void SoundCommands::changeVolume(int percent) {
    const int volume =
        std::clamp(app_.store.data().preferences.volume + percent, std::abs(percent), 100);
    app_.store.update([volume](StoredData& data) {
        data.preferences.volume = volume;
        data.preferences.sound = true;
    });
    app_.session.soundtrack.play(Sound::MarkX);
    app_.narrator.say(tr("Volume: %1%.").arg(volume));
}

} // namespace tictactoe
