#pragma once

#include "app/choices.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <map>
#include <vector>

namespace tictactoe {

enum class Language : std::uint8_t { System, English, Czech, Russian };
enum class Theme : std::uint8_t { System, Light, Dark, HighContrast };

// In the order of the enumerators, as stored.
inline constexpr std::array languageCodes = {"system", "en", "cs", "ru"};
inline constexpr std::array themeCodes = {"system", "light", "dark", "contrast"};

struct Preferences {
    Language language = Language::System;
    Theme theme = Theme::System;
    bool animations = true;
    // The numpad's 7 is the top left cell, instead of its 1.
    bool numpadShape = false;
    bool moveList = false;
    bool moveNumbers = false;
    QByteArray geometry = {};

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

// A game in progress.
struct SavedGame {
    Choices choices = {};
    std::vector<Cell> moves = {};
    bool assisted = false;
    // False for a game that came from a file, or whose result is already in the scores.
    bool counts = true;
    // The game with the highest number was played last.
    std::int64_t order = 0;

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

// Everything in the settings file.
struct StoredData {
    Choices choices;
    Preferences preferences;
    Scoreboard scores;
    // By id: one for each window that has, or was closed with, an unfinished game.
    std::map<QString, SavedGame> games;
    // The ids of the latest games in the scores, oldest first.
    QStringList counted;

    friend bool operator==(const StoredData&, const StoredData&) = default;
};

} // namespace tictactoe
