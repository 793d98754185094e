#pragma once

#include "app/sound/synthesis.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <array>
#include <cmath>
#include <map>
#include <stdexcept>

namespace tictactoe {

// While it lives, this process knows no sound card, desktop or bus, and only the PulseAudio server
// that `start` runs in a temporary folder. That server's one output is recorded.
class NullSink {
public:
    NullSink() {
        const QByteArray folder = QFile::encodeName(folder_.path());
        setVariable("HOME", folder);
        setVariable("XDG_CONFIG_HOME", folder);
        setVariable("XDG_RUNTIME_DIR", folder);
        setVariable("PULSE_SERVER", "unix:" + folder + "/socket");
        setVariable("ALSA_CONFIG_PATH", folder + "/none");
        setVariable("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + folder + "/none");
        setVariable("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + folder + "/none");
        for (const char* name : {"DISPLAY", "PULSE_SINK", "SDL_AUDIODRIVER"}) {
            setVariable(name, {});
        }
    }

    ~NullSink() {
        stop();
        for (const auto& [name, value] : formerVariables_) {
            putVariable(name.constData(), value);
        }
    }

    void start() {
        QFile::remove(folder_.filePath("socket"));
        server_.start(
            "pulseaudio",
            {"-n", "--daemonize=no", "--exit-idle-time=60", "--use-pid-file=no", "--realtime=no",
             "--high-priority=no", "--disable-shm=yes", "-L",
             "module-null-sink sink_name=ear format=float32 rate=48000 norewinds=1", "-L",
             "module-native-protocol-unix auth-anonymous=1 socket=" + folder_.filePath("socket")});
        require(server_.waitForStarted(), "pulseaudio is not installed");
        require(
            QTest::qWaitFor([this] { return QFile::exists(folder_.filePath("socket")); }, timeout),
            "pulseaudio did not start");
        recorder_.start("parec", {"--device=ear.monitor", "--format=float32ne", "--rate=48000",
                                  "--channels=2", "--latency-msec=5", "--raw"});
        require(recorder_.waitForReadyRead(timeout), "parec records nothing");
    }

    void stop() {
        for (QProcess* process : {&recorder_, &server_}) {
            process->kill();
            process->waitForFinished();
        }
        recorder_.readAll();
    }

    [[nodiscard]] qint64 serverId() const { return server_.processId(); }

    // Returns at the first frame that is not silent.
    void awaitSound() {
        for (const QDeadlineTimer deadline(timeout); isSilent(nextFrame(false));) {
            recorder_.skip(frameBytes);
            require(!deadline.hasExpired(), "nothing was heard");
        }
    }

    // The next sound, until half a second of silence, and without the gaps that a busy machine
    // leaves in it.
    StereoWave recordSound() {
        awaitSound();
        StereoWave wave;
        int silentFrames = 0;
        while (silentFrames < framesPerSecond / 2) {
            const Frame frame = nextFrame(true);
            silentFrames = isSilent(frame) ? silentFrames + 1 : 0;
            if (silentFrames == 0) {
                wave.insert(wave.end(), frame.begin(), frame.end());
            }
        }
        return wave;
    }

    // Whether the game is connected to the server.
    [[nodiscard]] static bool hasGame() {
        QProcess list;
        list.start("pactl", {"list", "clients"});
        require(list.waitForFinished(timeout) && list.exitCode() == 0, "pactl failed");
        return list.readAll().contains("\"Tic-Tac-Toe\"");
    }

private:
    using Frame = std::array<float, 2>;
    static constexpr qint64 frameBytes = sizeof(Frame);
    static constexpr int timeout = 30'000;

    static void require(bool condition, const char* failure) {
        if (!condition) {
            throw std::runtime_error(failure);
        }
    }
    static bool isSilent(Frame frame) { return std::abs(frame[0]) + std::abs(frame[1]) < 1e-6F; }
    static void putVariable(const char* name, const QByteArray& value) {
        static_cast<void>(value.isNull() ? qunsetenv(name) : qputenv(name, value));
    }

    void setVariable(const char* name, const QByteArray& value) {
        formerVariables_[name] = qgetenv(name);
        putVariable(name, value);
    }

    Frame nextFrame(bool consume) {
        while (recorder_.bytesAvailable() < frameBytes) {
            require(recorder_.waitForReadyRead(timeout), "the recording stopped");
        }
        Frame frame{};
        char* bytes = reinterpret_cast<char*>(frame.data());
        static_cast<void>(consume ? recorder_.read(bytes, frameBytes)
                                  : recorder_.peek(bytes, frameBytes));
        return frame;
    }

    QTemporaryDir folder_;
    std::map<QByteArray, QByteArray> formerVariables_;
    QProcess server_;
    QProcess recorder_;
};

} // namespace tictactoe
