#include "app/storage/settings_versions.h"

#include <algorithm>
#include <array>

namespace tictactoe {
namespace {

QString iniValue(const IniFile& file, const QString& section, const QString& key) {
    const auto found = file.sections.find(section);
    return found == file.sections.end() || !found->second.contains(key)
               ? QString()
               : unquotedFromIni(found->second.at(key)).toLower();
}

// Version 1 has no end mark, but it always wrote every key, in alphabetical order. A cut at the
// end of a tally cannot be told from fewer games, unless a streak is left without its own.
bool versionOneLooksCut(const IniFile& file) {
    const QStringList start = {"choices", "counted", "format"};
    if (file.order.mid(0, start.size()) != start) {
        // Written by hand, so any key may be left out.
        return false;
    }
    const QString& last = file.order.back();
    const QString kind = last.section('.', 0, 0);
    const std::map<QString, QString> lastKeys = {
        {"preferences", "theme"}, {"streak", "longest"}, {"tally", "x-wins"}};
    const bool appended =
        !std::is_sorted(file.order.begin(), file.order.end()) || file.order.count(last) > 1;
    if (!file.sections.contains("preferences") ||
        (!appended && lastKeys.contains(kind) &&
         iniValue(file, last, lastKeys.at(kind)).isEmpty())) {
        return true;
    }
    return std::any_of(file.order.begin(), file.order.end(), [&](const QString& section) {
        const QString tally = "tally." + section.section('.', 1);
        return section.startsWith("streak.") && tally > last && !appended &&
               !file.sections.contains(tally + ".x") && !file.sections.contains(tally + ".o");
    });
}

// Its boards name no rule, which still means freestyle. The Keeper moves its games to their files.
void fromSettingsOne(IniFile& file) {
    if (!versionOneLooksCut(file)) {
        file.sections[settingsEnd]["whole"] = "true";
    }
}

// The step from each older version to the next.
constexpr std::array settingsMigrations = {fromSettingsOne};
static_assert(settingsMigrations.size() == settingsVersion - 1);

} // namespace

qlonglong versionOfSettings(const IniFile& file) {
    return std::max(iniValue(file, "format", "version").toLongLong(), 0LL);
}

void migrateSettings(IniFile& file) {
    for (qlonglong version = versionOfSettings(file); version >= 1 && version < settingsVersion;
         ++version) {
        settingsMigrations.at(static_cast<std::size_t>(version - 1))(file);
    }
}

bool hasSettingsEnd(const IniFile& file) {
    return iniValue(file, settingsEnd, "whole") == "true";
}

} // namespace tictactoe
