#pragma once

#include <QProcess>

#include <memory>

namespace tictactoe {

// A program and all that it starts. They are killed when this object goes, and also when we are
// killed ourselves.
class ProcessFamily {
public:
    ProcessFamily();
    ProcessFamily(const ProcessFamily&) = delete;
    ProcessFamily& operator=(const ProcessFamily&) = delete;
    ~ProcessFamily();

    // Once only. False, with nothing started, if the system will not keep the family together.
    [[nodiscard]] bool start(QProcess& process);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace tictactoe
