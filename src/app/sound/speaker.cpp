#include "app/sound/speaker.h"

#include "app/sound/mixer.h"

#include <QLibrary>

// Otherwise SDL would take over main().
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <mutex>
#include <utility>

#ifdef Q_OS_LINUX
// There SDL needs dozens of other libraries, and loading them at start would delay the window.
#define TICTACTOE_SDL(name) reinterpret_cast<decltype(&(name))>(QLibrary::resolve(file, #name))
#else
#define TICTACTOE_SDL(name) (&(name))
#endif

namespace tictactoe {
namespace {

// SDL starts and stops for the whole process, and not safely from two threads.
std::mutex sdlMutex;

void SDLCALL feedDevice(void* mixer, std::uint8_t* buffer, int bytes) {
    static_cast<Mixer*>(mixer)->take(
        {reinterpret_cast<float*>(buffer), static_cast<std::size_t>(bytes) / sizeof(float)});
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
    [[nodiscard]] bool isLoaded() const {
        return setHint && initSubSystem && quitSubSystem && wasInit && quit && openDevice &&
               pauseDevice && deviceStatus && closeDevice;
    }

    // SDL forgets its hints when it quits. The environment's variables come first.
    [[nodiscard]] bool start() const {
        // Or SDL would swallow Ctrl+C and the signal to end.
        setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        setHint(SDL_HINT_APP_NAME, "Tic-Tac-Toe");
#ifdef Q_OS_LINUX
        // PipeWire serves both. The other drivers print their failures.
        setHint(SDL_HINT_AUDIODRIVER, "pulseaudio,alsa");
#endif
        return initSubSystem(SDL_INIT_AUDIO) == 0;
    }

    void stop() const {
        quitSubSystem(SDL_INIT_AUDIO);
        quitIfUnused();
    }

    void quitIfUnused() const {
        if (wasInit(SDL_INIT_AUDIO) == 0) {
            quit();
        }
    }

    // The library stays loaded for good.
    QString file;
    decltype(&SDL_SetHint) setHint = TICTACTOE_SDL(SDL_SetHint);
    decltype(&SDL_InitSubSystem) initSubSystem = TICTACTOE_SDL(SDL_InitSubSystem);
    decltype(&SDL_QuitSubSystem) quitSubSystem = TICTACTOE_SDL(SDL_QuitSubSystem);
    decltype(&SDL_WasInit) wasInit = TICTACTOE_SDL(SDL_WasInit);
    decltype(&SDL_Quit) quit = TICTACTOE_SDL(SDL_Quit);
    decltype(&SDL_OpenAudioDevice) openDevice = TICTACTOE_SDL(SDL_OpenAudioDevice);
    decltype(&SDL_PauseAudioDevice) pauseDevice = TICTACTOE_SDL(SDL_PauseAudioDevice);
    decltype(&SDL_GetAudioDeviceStatus) deviceStatus = TICTACTOE_SDL(SDL_GetAudioDeviceStatus);
    decltype(&SDL_CloseAudioDevice) closeDevice = TICTACTOE_SDL(SDL_CloseAudioDevice);
};

Speaker::Speaker(const QString& library) {
    const std::lock_guard lock(sdlMutex);
    const Sdl sdl{library.isEmpty() ? "libSDL2-2.0.so.0" : library};
    if (!sdl.isLoaded()) {
        return;
    }
    sdl_ = std::make_unique<Sdl>(sdl);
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
    if (isOpen() && sdl_->deviceStatus(device_) == SDL_AUDIO_PLAYING) {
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
    SDL_AudioSpec wanted{};
    wanted.freq = framesPerSecond;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    // 11 ms.
    wanted.samples = 512;
    wanted.callback = feedDevice;
    wanted.userdata = &mixer;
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
