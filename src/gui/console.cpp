#include "gui/console.h"

#ifdef _WIN32
#include <cstdio>
#include <io.h>
#include <windows.h>
#endif

namespace tictactoe {

void attachToConsole() {
#ifdef _WIN32
    // A stream that already goes to a file or a pipe must stay there.
    const bool hasOutput = _fileno(stdout) >= 0 && _get_osfhandle(_fileno(stdout)) >= 0;
    const bool hasErrors = _fileno(stderr) >= 0 && _get_osfhandle(_fileno(stderr)) >= 0;
    if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) {
        return;
    }
    SetConsoleOutputCP(CP_UTF8);
    if (!hasOutput) {
        (void)std::freopen("CONOUT$", "w", stdout);
    }
    if (!hasErrors) {
        (void)std::freopen("CONOUT$", "w", stderr);
    }
#endif
}

} // namespace tictactoe
