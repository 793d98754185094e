#include "gui/commands/settings_commands.h"

#include "app/speech/help_text.h"
#include "app/speech/languages.h"
#include "app/speech/names.h"
#include "gui/dialogs/help_dialog.h"
#include "gui/dialogs/prompts.h"
#include "gui/look/desktop.h"
#include "gui/look/theme.h"

#include <QApplication>

namespace tictactoe {

SettingsCommands::SettingsCommands(const Workspace& workspace, Language language)
    : app_(workspace) {
    connectSwitch(Command::Sound, &Preferences::sound);
    connectSwitch(Command::PitchByEar, &Preferences::pitchByEar);
    connectSwitch(Command::Animations, &Preferences::animations);
    connectSwitch(Command::NumpadShape, &Preferences::numpadShape);
    connectSwitch(Command::MoveList, &Preferences::moveList);
    connectSwitch(Command::MoveNumbers, &Preferences::moveNumbers);
    connectSwitch(Command::RowsAndColumns, &Preferences::rowsAndColumns);
    connectSwitch(Command::BriefSpeech, &Preferences::briefSpeech);
    connectSwitch(Command::ThreatWarnings, &Preferences::threatWarnings);
    connectSwitch(Command::EveryCore, &Preferences::everyCore);
    connectSwitch(Command::Pondering, &Preferences::pondering);
    connectLanguages(language);
    connectThemes();
    app_.commands.on(Command::Help, [this] {
        showHelp(app_.window, HelpText::sections(app_.commands.keyList()));
    });
    app_.commands.on(Command::About, [this] { showAbout(); });
    app_.commands.on(Command::AboutQt, &QApplication::aboutQt);
}

void SettingsCommands::connectSwitch(Command command, bool Preferences::*field) {
    const auto showStored = [this, command, field] {
        app_.commands[command].setChecked(app_.store.data().preferences.*field);
    };
    showStored();
    connect(&app_.store, &Store::changed, this, showStored);
    app_.commands.on(command, [this, command, field](bool on) {
        app_.store.update([field, on](StoredData& data) { data.preferences.*field = on; });
        app_.narrator.mention(app_.commands.stateOf(command));
    });
}

void SettingsCommands::connectLanguages(Language current) {
    app_.commands[Command::SystemLanguage + static_cast<int>(current)].setChecked(true);
    for (int index = 0; index < std::ssize(languageCodes); ++index) {
        const auto language = static_cast<Language>(index);
        app_.commands.on(Command::SystemLanguage + index, [this, language] {
            installLanguage(language);
            app_.store.update(
                [language](StoredData& data) { data.preferences.language = language; });
            // The message on show is still in the old language.
            app_.narrator.say(app_.activity().situation());
        });
    }
}

void SettingsCommands::connectThemes() {
    const Theme current = app_.store.data().preferences.theme;
    app_.commands[Command::SystemTheme + static_cast<int>(current)].setChecked(true);
    for (int index = 0; index < std::ssize(themeCodes); ++index) {
        const auto theme = static_cast<Theme>(index);
        app_.commands.on(Command::SystemTheme + index, [this, theme] {
            applyTheme(theme);
            app_.store.update([theme](StoredData& data) { data.preferences.theme = theme; });
        });
    }
    Desktop::instance().watch(app_.window);
    connect(&Desktop::instance(), &Desktop::changed, this,
            [this] { applyTheme(app_.store.data().preferences.theme); });
}

void SettingsCommands::showAbout() {
    inform(app_.window,
           QStringList{Names::game() + " " TICTACTOE_VERSION,
                       tr("Free software under the MIT licence. It uses Qt %1 under the GNU LGPL, "
                          "version 3.")
                           .arg(qVersion()),
                       tr("The Czech and Russian translations are model-made.")}
               .join("\n\n"));
}

} // namespace tictactoe
