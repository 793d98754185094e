// Stands in for Windows' UI Automation under Wine. It writes each notification, which is what NVDA
// and Narrator speak, as a line of UTF-16 to the file that UIA_TRANSCRIPT names.

#include <windows.h>

// NOLINTBEGIN(readability-identifier-naming): Windows names these.
extern "C" {

__declspec(dllexport) BOOL WINAPI UiaClientsAreListening() {
    return TRUE;
}

__declspec(dllexport) HRESULT WINAPI
    UiaRaiseNotificationEvent(IUnknown* provider, int /*kind*/, int processing, BSTR text,
                              BSTR /*activity*/) {
    // The other ways let a later message drop this one.
    constexpr int speakAll = 2;
    static WCHAR path[MAX_PATH]; // NOLINT(modernize-avoid-c-arrays)
    if (provider == nullptr || processing != speakAll ||
        GetEnvironmentVariableW(L"UIA_TRANSCRIPT", path, MAX_PATH) == 0) {
        return E_INVALIDARG;
    }
    HANDLE file = CreateFileW(path, FILE_APPEND_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                              OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    DWORD count = 0;
    const bool written = WriteFile(file, text, SysStringByteLen(text), &count, nullptr) != 0 &&
                         WriteFile(file, L"\n", sizeof(WCHAR), &count, nullptr) != 0;
    CloseHandle(file);
    return written ? S_OK : E_FAIL;
}
}
// NOLINTEND(readability-identifier-naming)
