// Wine lacks high contrast. In a program that loads this, Windows 11's Aquatic theme is on for as
// long as the file C:\high-contrast exists.

#include <windows.h>

namespace {

bool isOn() {
    return GetFileAttributesW(LR"(C:\high-contrast)") != INVALID_FILE_ATTRIBUTES;
}

BOOL WINAPI systemParameter(UINT action, UINT size, void* answer, UINT flags) {
    if (action != SPI_GETHIGHCONTRAST || !isOn()) {
        return SystemParametersInfoW(action, size, answer, flags);
    }
    static_cast<HIGHCONTRASTW*>(answer)->dwFlags = HCF_AVAILABLE | HCF_HIGHCONTRASTON;
    return TRUE;
}

DWORD WINAPI systemColour(int part) {
    if (isOn() && (part == COLOR_WINDOW || part == COLOR_BTNFACE)) {
        return 0x202020;
    }
    return isOn() && (part == COLOR_WINDOWTEXT || part == COLOR_BTNTEXT) ? 0xffffff
                                                                         : GetSysColor(part);
}

// Changes the program's table of imported functions.
bool redirect(const char* name, void* replacement) {
    auto* program = reinterpret_cast<BYTE*>(GetModuleHandleW(nullptr));
    const auto* headers = reinterpret_cast<IMAGE_NT_HEADERS*>(
        program + reinterpret_cast<IMAGE_DOS_HEADER*>(program)->e_lfanew);
    const IMAGE_DATA_DIRECTORY table =
        headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    auto* imports = reinterpret_cast<void**>(program + table.VirtualAddress);
    DWORD protection = 0;
    if (VirtualProtect(imports, table.Size, PAGE_READWRITE, &protection) == 0) {
        return false;
    }
    auto* original = reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"user32"), name));
    for (size_t index = 0; index < table.Size / sizeof(void*); ++index) {
        imports[index] = imports[index] == original ? replacement : imports[index];
    }
    return VirtualProtect(imports, table.Size, protection, &protection) != 0;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): Windows names it.
extern "C" BOOL WINAPI DllMain(HINSTANCE /*library*/, DWORD reason, void* /*reserved*/) {
    return static_cast<BOOL>(
        reason != DLL_PROCESS_ATTACH ||
        (redirect("SystemParametersInfoW", reinterpret_cast<void*>(&systemParameter)) &&
         redirect("GetSysColor", reinterpret_cast<void*>(&systemColour))));
}
