#include "app/engines/process_family.h"

#ifdef Q_OS_WIN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif
#endif

namespace tictactoe {

#ifdef Q_OS_WIN

// A job object. Windows kills its members when the last handle closes, and only we hold one.
struct ProcessFamily::Handles {
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
};

ProcessFamily::~ProcessFamily() {
    if (handles_->job != nullptr) {
        CloseHandle(handles_->job);
    }
}

bool ProcessFamily::start(QProcess& process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    // The second flag spares the player a crash dialog that would look like a hang.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (handles_->job == nullptr ||
        !SetInformationJobObject(handles_->job, JobObjectExtendedLimitInformation, &limits,
                                 sizeof limits)) {
        return false;
    }
    // Suspended, so that it can start nothing before it is in the job.
    PROCESS_INFORMATION* started = nullptr;
    process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        started = arguments->processInformation;
    });
    process.start();
    process.setCreateProcessArgumentsModifier({});
    if (process.state() == QProcess::NotRunning) {
        return true;
    }
    if (!AssignProcessToJobObject(handles_->job, started->hProcess)) {
        process.kill();
        return false;
    }
    ResumeThread(started->hThread);
    return true;
}

#else

// A process group, and in it a guard that waits on a pipe which only we can write to. When the
// pipe closes, for whatever reason, the guard kills the group. A parent-death signal alone would
// spare the program's children, and macOS has none.
struct ProcessFamily::Handles {
    int lifeline = -1;
};

namespace {

// These three run between fork and exec, where only system calls are safe.

void closeAllButInput(int descriptorLimit) {
#ifdef SYS_close_range
    if (syscall(SYS_close_range, 1U, ~0U, 0U) == 0) {
        return;
    }
#endif
    for (int descriptor = 1; descriptor < descriptorLimit; ++descriptor) {
        close(descriptor);
    }
}

[[noreturn]] void guardGroup(int lifeline, int descriptorLimit) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
#ifdef Q_OS_LINUX
    // So that killing the game by name spares the guard.
    prctl(PR_SET_NAME, "engine-guard");
#endif
    dup2(lifeline, STDIN_FILENO);
    closeAllButInput(descriptorLimit);
    for (char byte = 0; read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR;) {
    }
    kill(0, SIGKILL);
    _exit(EXIT_FAILURE);
}

void foundGroup(int lifeline, int descriptorLimit) {
    if (setsid() < 0) {
        _exit(EXIT_FAILURE);
    }
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    // Through a go-between, so that the program has no child that it does not know of.
    const pid_t between = fork();
    if (between == 0) {
        const pid_t guard = fork();
        if (guard == 0) {
            guardGroup(lifeline, descriptorLimit);
        }
        _exit(guard < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    int status = 0;
    while (between > 0 && waitpid(between, &status, 0) < 0 && errno == EINTR) {
    }
    if (between < 0 || status != 0) {
        _exit(EXIT_FAILURE);
    }
}

} // namespace

ProcessFamily::~ProcessFamily() {
    if (handles_->lifeline >= 0) {
        close(handles_->lifeline);
    }
}

bool ProcessFamily::start(QProcess& process) {
    std::array<int, 2> ends = {};
    if (pipe(ends.data()) != 0) {
        return false;
    }
    for (const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    handles_->lifeline = ends[1];
    const int descriptorLimit = std::clamp(getdtablesize(), 1024, 65'536);
    process.setChildProcessModifier(
        [lifeline = ends[0], descriptorLimit] { foundGroup(lifeline, descriptorLimit); });
    process.start();
    close(ends[0]);
    return true;
}

#endif

ProcessFamily::ProcessFamily() : handles_(std::make_unique<Handles>()) {}

} // namespace tictactoe
