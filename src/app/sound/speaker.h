#pragma once

#include <QString>

#include <cstdint>
#include <memory>

namespace tictactoe {

class Mixer;

// The system's sound output, through SDL 2. On Linux that is loaded when first
// needed and may be absent. Any call can block for as long as the sound server likes.
class Speaker {
public:
    // On Linux it loads the library, by this name if one is given.
    explicit Speaker(const QString& library);
    ~Speaker();

    // Plays the mixer from now on. False, in silence, without a library or a device.
    bool open(Mixer& mixer);
    // Leaves no thread and no connection behind.
    void close();
    [[nodiscard]] bool isOpen() const { return device_ != 0; }

private:
    struct Sdl;

    std::unique_ptr<Sdl> sdl_;
    std::uint32_t device_ = 0;
};

} // namespace tictactoe
