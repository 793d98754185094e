#pragma once

#include <QApplication>

#include <optional>

namespace tictactoe {

// X11 repeats a held key as a release and a press at the same instant. Qt marks the pair as a
// repeat only if both have arrived when it looks, so on a busy machine a held key would play again.
// This drops the presses that Qt missed, before a screen reader's bridge strips their times.
class GameApplication : public QApplication {
public:
    GameApplication(int& argc, char** argv) : QApplication(argc, argv) {}

    bool notify(QObject* receiver, QEvent* event) override;

private:
    // The key and the time.
    std::optional<std::pair<quint32, quint64>> lastRelease_;
};

} // namespace tictactoe
