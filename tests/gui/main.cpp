#include "app/speech/languages.h"
#include "gui/look/game_style.h"
#include "gui/look/theme.h"

#include <QApplication>

#include <gmock/gmock.h>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
#ifndef Q_OS_WIN
    // On Windows that platform has no fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qputenv("SDL_AUDIODRIVER", "dummy");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
    const QApplication application(argc, argv);
    QApplication::setStyle(new tictactoe::GameStyle);
    tictactoe::installLanguage(tictactoe::Language::English);
    tictactoe::applyTheme(tictactoe::Theme::Light);
    return RUN_ALL_TESTS();
}
