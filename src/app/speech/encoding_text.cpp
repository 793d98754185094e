#include "app/speech/encoding_text.h"

namespace tictactoe {

EncodingText::Choices EncodingText::choices() {
    Choices all;
    const auto add = [&](const QString& name, const QString& line) {
        all.names << name;
        all.lines << line.arg(name);
    };
    add("UTF-8", tr("Unicode (%1)"));
    add("GB18030", tr("Simplified Chinese (%1)"));
    add("BIG5", tr("Traditional Chinese (%1)"));
    add("SHIFT_JIS", tr("Japanese (%1)"));
    add("EUC-JP", tr("Japanese (%1)"));
    add("EUC-KR", tr("Korean (%1)"));
    add("WINDOWS-1251", tr("Cyrillic (%1)"));
    add("KOI8-R", tr("Cyrillic (%1)"));
    add("WINDOWS-1250", tr("Central European (%1)"));
    add("ISO-8859-2", tr("Central European (%1)"));
    add("WINDOWS-1252", tr("Western European (%1)"));
    add("WINDOWS-1257", tr("Baltic (%1)"));
    add("WINDOWS-1254", tr("Turkish (%1)"));
    add("WINDOWS-1258", tr("Vietnamese (%1)"));
    return all;
}

} // namespace tictactoe
