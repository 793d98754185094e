#include "gui/look/font_settings.h"

#ifdef TICTACTOE_FONTCONFIG
#include <fontconfig/fontconfig.h>

#include <clocale>
#endif

namespace tictactoe {

std::future<void> readFontSettingsAhead() {
#ifdef TICTACTOE_FONTCONFIG
    // Qt is about to do this, and the decimal point must not change while numbers are being read.
    std::setlocale(LC_ALL, "");
    return std::async([] { FcInit(); });
#else
    return std::async(std::launch::deferred, [] {});
#endif
}

} // namespace tictactoe
