// Does under Wine what other programs do on Windows.
//   bystander listen      asks about each window that comes to the front, as a screen reader does
//   bystander scheme      says that the setting for dark mode has changed
//   bystander contrast    says that high contrast has been switched
//   bystander hold FILE   keeps the file open for reading, until the input ends

#include <windows.h>

namespace {

[[noreturn]] void askAboutWindows() {
    constexpr LPARAM automationRoot = -25;
    for (HWND known = nullptr;; Sleep(50)) {
        if (HWND front = GetForegroundWindow(); front != known) {
            known = front;
            SendMessageW(front, WM_GETOBJECT, 0, automationRoot);
        }
    }
}

bool tellAll(UINT message, const WCHAR* topic = nullptr) {
    return SendMessageTimeoutW(HWND_BROADCAST, message, 0, reinterpret_cast<LPARAM>(topic),
                               SMTO_NORMAL, 10'000, nullptr) != 0;
}

bool hold(const WCHAR* path) {
    DWORD count = 0;
    char byte = 0;
    if (CreateFileW(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING,
                    0, nullptr) == INVALID_HANDLE_VALUE ||
        WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), "held\n", 5, &count, nullptr) == 0) {
        return false;
    }
    ReadFile(GetStdHandle(STD_INPUT_HANDLE), &byte, 1, &count, nullptr);
    return true;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): Windows names it.
int wmain(int count, WCHAR** words) {
    const auto asks = [&](const WCHAR* task) { return count > 1 && lstrcmpW(words[1], task) == 0; };
    if (asks(L"listen")) {
        askAboutWindows();
    }
    const bool done = (asks(L"scheme") && tellAll(WM_SETTINGCHANGE, L"ImmersiveColorSet")) ||
                      (asks(L"hold") && count == 3 && hold(words[2])) ||
                      (asks(L"contrast") && tellAll(WM_SYSCOLORCHANGE));
    return done ? 0 : 1;
}
