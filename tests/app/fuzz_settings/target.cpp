#include "app/fuzz_settings/target.h"

#include "app/storage/settings_format.h"
#include "fuzz/targets/targets.h"

namespace tictactoe::fuzz {

bool settingsTarget(const QByteArray& bytes) {
    using State = DecodedSettings::State;
    const DecodedSettings read = decodeSettings(bytes);
    const QByteArray written = encodeSettings(read.data);
    const DecodedSettings again = decodeSettings(written);
    require(again.state == State::Sound, "what is written is sound");
    require(again.data == read.data, "what is written reads back equal");

    const DecodedSettings cut =
        decodeSettings(written.left(bytes.size() % written.trimmed().size()),
                       [&]() -> const QByteArray& { return written; });
    require(cut.state == State::Restored && cut.data == read.data, "a cut file is restored whole");
    return read.state == State::Sound;
}

} // namespace tictactoe::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    tictactoe::fuzz::settingsTarget(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
