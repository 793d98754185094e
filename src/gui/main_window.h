#pragma once

#include "app/command_line.h"
#include "app/session.h"

#include <QMainWindow>
#include <QTimer>

namespace tictactoe {

class Commands;

// Wires the session to the widgets, and draws what it reports. It holds no rule.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Session& session, const LaunchOptions& options);
    ~MainWindow() override;

    [[nodiscard]] Commands& commands() const;

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct Parts;

    void connectControls();
    void connectSession();
    void showGame();
    void showBoard();
    void showScores();
    void showTroubles();
    void showEverything();
    void storeGeometry();
    void speak(const QString& text);

    Session& session_;
    std::unique_ptr<Parts> parts_;
    QTimer geometryTimer_;
    bool greeted_ = false;
    bool mayLoseGame_ = false;
};

} // namespace tictactoe
