#include "app/sound/speaker.h"

#include "app/sound/mixer.h"

#include <QLibrary>

#include <bit>
#include <mutex>
#include <utility>

#ifdef TICTACTOE_LINKED_SDL
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <map>
#include <string_view>
#endif

namespace tictactoe {

// The few parts of SDL 2's binary interface that we use, so that building needs no SDL.
constexpr std::uint32_t sdlAudio = 0x10;
constexpr std::uint16_t sdlFloats = std::endian::native == std::endian::little ? 0x8120 : 0x9120;
constexpr int sdlPlaying = 1;

struct SdlAudioSpec {
    int frequency = framesPerSecond;
    std::uint16_t format = sdlFloats;
    std::uint8_t channels = 2;
    std::uint8_t silence = 0;
    // 11 ms.
    std::uint16_t frames = 512;
    std::uint16_t padding = 0;
    std::uint32_t bytes = 0;
    void (*callback)(void* context, std::uint8_t* buffer, int bytes) = nullptr;
    void* context = nullptr;
};

namespace {

// SDL starts and stops for the whole process, and not safely from two threads.
std::mutex sdlMutex;

void feedDevice(void* mixer, std::uint8_t* buffer, int bytes) {
    static_cast<Mixer*>(mixer)->take(
        {reinterpret_cast<float*>(buffer), static_cast<std::size_t>(bytes) / sizeof(float)});
}

#if defined(Q_OS_WIN)
constexpr const char* sdlFile = "SDL2.dll";
#elif defined(Q_OS_MACOS)
constexpr const char* sdlFile = "libSDL2-2.0.0.dylib";
#else
constexpr const char* sdlFile = "libSDL2-2.0.so.0";
#endif

#ifdef TICTACTOE_LINKED_SDL
QFunctionPointer linkedSdlFunction(std::string_view name) {
#define TICTACTOE_ENTRY(function)                                                                  \
    { #function, reinterpret_cast < QFunctionPointer>(&(function)) }
    static const std::map<std::string_view, QFunctionPointer> functions = {
        TICTACTOE_ENTRY(SDL_SetHint),
        TICTACTOE_ENTRY(SDL_InitSubSystem),
        TICTACTOE_ENTRY(SDL_QuitSubSystem),
        TICTACTOE_ENTRY(SDL_WasInit),
        TICTACTOE_ENTRY(SDL_Quit),
        TICTACTOE_ENTRY(SDL_OpenAudioDevice),
        TICTACTOE_ENTRY(SDL_PauseAudioDevice),
        TICTACTOE_ENTRY(SDL_GetAudioDeviceStatus),
        TICTACTOE_ENTRY(SDL_CloseAudioDevice)};
#undef TICTACTOE_ENTRY
    return functions.at(name);
}
#endif

QFunctionPointer sdlFunction(const QString& file, const char* name) {
#ifdef TICTACTOE_LINKED_SDL
    if (file.isEmpty()) {
        return linkedSdlFunction(name);
    }
#endif
    // The library stays loaded for good.
    return QLibrary::resolve(file.isEmpty() ? sdlFile : file, name);
}

#ifdef Q_OS_LINUX
void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

// Without a sound card, ALSA would print a dozen lines at each try.
void quietenAlsa() {
    using Handler = decltype(&ignoreAlsaError);
    if (const auto set = QLibrary::resolve("libasound.so.2", "snd_lib_error_set_handler")) {
        reinterpret_cast<int (*)(Handler)>(set)(ignoreAlsaError);
    }
}
#endif

} // namespace

struct Speaker::Sdl {
    bool load(const QString& file) {
        const auto find = [&]<typename Function>(Function& function, const char* name) {
            function = reinterpret_cast<Function>(sdlFunction(file, name));
            return function != nullptr;
        };
        return find(setHint, "SDL_SetHint") && find(initSubSystem, "SDL_InitSubSystem") &&
               find(quitSubSystem, "SDL_QuitSubSystem") && find(wasInit, "SDL_WasInit") &&
               find(quit, "SDL_Quit") && find(openDevice, "SDL_OpenAudioDevice") &&
               find(pauseDevice, "SDL_PauseAudioDevice") &&
               find(deviceStatus, "SDL_GetAudioDeviceStatus") &&
               find(closeDevice, "SDL_CloseAudioDevice");
    }

    // SDL forgets its hints when it quits. The environment's variables of these names come first.
    [[nodiscard]] bool start() const {
        // Or SDL would swallow Ctrl+C and the signal to end.
        setHint("SDL_NO_SIGNAL_HANDLERS", "1");
        setHint("SDL_APP_NAME", "Tic-Tac-Toe");
#ifdef Q_OS_LINUX
        // PipeWire serves both. The other drivers print their failures.
        setHint("SDL_AUDIODRIVER", "pulseaudio,alsa");
#endif
        return initSubSystem(sdlAudio) == 0;
    }

    void stop() const {
        quitSubSystem(sdlAudio);
        quitIfUnused();
    }

    void quitIfUnused() const {
        if (wasInit(sdlAudio) == 0) {
            quit();
        }
    }

    int (*setHint)(const char*, const char*) = nullptr;
    int (*initSubSystem)(std::uint32_t) = nullptr;
    void (*quitSubSystem)(std::uint32_t) = nullptr;
    std::uint32_t (*wasInit)(std::uint32_t) = nullptr;
    void (*quit)() = nullptr;
    std::uint32_t (*openDevice)(const char*, int, const SdlAudioSpec*, SdlAudioSpec*,
                                int) = nullptr;
    void (*pauseDevice)(std::uint32_t, int) = nullptr;
    int (*deviceStatus)(std::uint32_t) = nullptr;
    void (*closeDevice)(std::uint32_t) = nullptr;
};

Speaker::Speaker(const QString& library) : sdl_(std::make_unique<Sdl>()) {
    const std::lock_guard lock(sdlMutex);
    if (!sdl_->load(library)) {
        sdl_.reset();
        return;
    }
#ifdef Q_OS_LINUX
    quietenAlsa();
#endif
}

Speaker::~Speaker() {
    close();
}

bool Speaker::open(Mixer& mixer) {
    if (!sdl_) {
        return false;
    }
    if (isOpen() && sdl_->deviceStatus(device_) == sdlPlaying) {
        return true;
    }
    // The device may have been unplugged, or its server restarted.
    close();
    mixer.clear();
    const std::lock_guard lock(sdlMutex);
    if (!sdl_->start()) {
        sdl_->quitIfUnused();
        return false;
    }
    const SdlAudioSpec wanted{.callback = feedDevice, .context = &mixer};
    device_ = sdl_->openDevice(nullptr, 0, &wanted, nullptr, 0);
    if (isOpen()) {
        sdl_->pauseDevice(device_, 0);
    } else {
        sdl_->stop();
    }
    return isOpen();
}

void Speaker::close() {
    if (isOpen()) {
        const std::lock_guard lock(sdlMutex);
        sdl_->closeDevice(std::exchange(device_, 0));
        sdl_->stop();
    }
}

} // namespace tictactoe
