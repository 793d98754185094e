#include "app/speech/languages.h"

#include <QCoreApplication>

#include <gmock/gmock.h>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    const QCoreApplication application(argc, argv);
    tictactoe::installLanguage(tictactoe::Language::English);
    return RUN_ALL_TESTS();
}
