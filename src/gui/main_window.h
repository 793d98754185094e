#pragma once

#include "app/cli/command_line.h"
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
    // Something is being worked out or read that will change what is shown.
    [[nodiscard]] bool isBusy() const;
    // The window can be smaller only on a screen that is.
    [[nodiscard]] static QSize leastSize();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct Parts;

    void connectParts();
    void greet();
    void scaleText();
    void storeGeometry();
    void speak(const QString& text);

    Session& session_;
    std::unique_ptr<Parts> parts_;
    QTimer geometryTimer_;
    // About the file on the command line. It waits until the window has its place on the screen.
    QString firstNotice_;

    bool greeted_ = false;
    bool mayClose_ = false;
};

} // namespace tictactoe
