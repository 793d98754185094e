#include "gui/commands/settings_commands.h"

#include "app/speech/help_text.h"
#include "app/speech/languages.h"
#include "app/speech/names.h"
#include "app/speech/stones.h"
#include "gui/dialogs/help_dialog.h"
#include "gui/dialogs/keys_dialog.h"
#include "gui/dialogs/preferences_dialog.h"
#include "gui/dialogs/prompts.h"
#include "gui/look/desktop.h"
#include "gui/look/theme.h"

#include <QApplication>
#include <QEvent>

#include <algorithm>
#include <utility>

namespace tictactoe {

SettingsCommands::SettingsCommands(const Workspace& workspace, Language language)
    : app_(workspace), engines_(workspace), language_(language) {
    connectSwitch(Command::Sound, &Preferences::sound);
    connectSwitch(Command::MoveList, &Preferences::moveList);
    connectSwitch(Command::MoveNumbers, &Preferences::moveNumbers);
    app_.commands.on(Command::Stones, [this](bool on) { switchStones(on); });
    connect(&app_.session, &Session::changed, this, &SettingsCommands::followStones);
    Desktop::instance().watch(app_.window);
    connect(&Desktop::instance(), &Desktop::changed, this,
            [this] { applyTheme(app_.store.data().preferences.theme); });

    app_.commands.on(Command::Preferences, [this] { showPreferences(); });
    app_.commands.on(Command::Help, [this] { showHelp(app_.window, HelpText::sections()); });
    app_.commands.on(Command::Keys, [this] { showKeys(); });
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

void SettingsCommands::switchStones(bool on) {
    app_.store.update([field = stonesSwitchFor(app_.match().rules()), on](StoredData& data) {
        data.preferences.*field = on;
    });
    rewordMessage();
    app_.narrator.mention(app_.commands.stateOf(Command::Stones));
}

void SettingsCommands::followStones() {
    app_.commands.setEnabled(Command::Stones,
                             app_.activity().parts().board && canHaveStones(app_.match().rules()));
    app_.commands[Command::Stones].setChecked(showsStones());
    // The menus and the panels keep their texts until the language changes, and so it has.
    if (std::exchange(hadStones_, showsStones()) != showsStones()) {
        QApplication::postEvent(&app_.window, new QEvent(QEvent::LanguageChange));
    }
}

void SettingsCommands::rewordMessage() {
    app_.narrator.tell({{.words = app_.activity().situation(), .spokenWords = QString()}});
}

void SettingsCommands::showPreferences() {
    auto* dialog = new PreferencesDialog(app_.store, language_, &app_.window);
    connect(dialog, &PreferencesDialog::languageChosen, this, [this](Language language) {
        installLanguage(language_ = language);
        app_.store.update([language](StoredData& data) { data.preferences.language = language; });
        rewordMessage();
    });
    connect(dialog, &PreferencesDialog::volumeChosen, this,
            [this] { app_.session.soundtrack.play(Sound::MarkX); });
    connect(dialog, &PreferencesDialog::engineWanted, &engines_, &EngineCommands::choose);
    connect(dialog, &PreferencesDialog::engineUnwanted, &engines_, &EngineCommands::remove);
    present(dialog);
}

void SettingsCommands::showKeys() {
    std::vector<Commands::KeyLine> keys;
    for (const QString& text : HelpText::boardKeys()) {
        keys.push_back({text});
    }
    std::ranges::move(app_.commands.keyList(), std::back_inserter(keys));
    QStringList lines;
    std::ranges::transform(keys, std::back_inserter(lines), &Commands::KeyLine::text);
    KeysDialog::show(app_.window, lines, [this, keys](int index) {
        if (const std::optional<Command> command = keys.at(index).command) {
            app_.commands.invoke(*command);
        }
    });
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
