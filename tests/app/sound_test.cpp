#include "app/sound/mixer.h"
#include "app/sound/sounds.h"
#include "app/sound/speaker.h"

#include "support/boards.h"
#include "support/null_sink.h"

#include <QDir>
#include <QStandardPaths>

#include <gmock/gmock.h>

#include <algorithm>
#include <complex>
#include <csignal>
#include <numbers>
#include <set>
#include <utility>

namespace tictactoe {
namespace {

constexpr std::array everySound = {Sound::MarkX, Sound::MarkO,  Sound::Refusal,
                                   Sound::Edge,  Sound::Win,    Sound::Loss,
                                   Sound::Draw,  Sound::Solved, Sound::LowClock};

double energyOf(const StereoWave& wave, std::size_t channel) {
    double sum = 0;
    for (std::size_t index = channel; index < wave.size(); index += 2) {
        sum += double{wave[index]} * wave[index];
    }
    return sum;
}

// How much of one frequency the wave's first 50 ms hold.
double strengthAt(const StereoWave& wave, double hertz) {
    const auto turn = std::polar(1.0, 2 * std::numbers::pi * hertz / framesPerSecond);
    std::complex<double> sum;
    for (std::size_t frame = 0; frame < framesPerSecond / 20; ++frame) {
        sum = sum * turn + double{wave.at(2 * frame) + wave.at(2 * frame + 1)};
    }
    return std::abs(sum);
}

// The strongest note, in semitones above middle C.
int pitchOfWave(const StereoWave& wave) {
    std::vector<double> strengths;
    for (int pitch = 0; pitch <= 40; ++pitch) {
        strengths.push_back(strengthAt(wave, 261.63 * std::exp2(pitch / 12.0)));
    }
    return static_cast<int>(std::max_element(strengths.begin(), strengths.end()) -
                            strengths.begin());
}

TEST(Synthesis, EachSoundIsItsOwnAndIsShortAudibleAndFreeOfClicks) {
    std::set<StereoWave> waves;
    for (const Sound sound : everySound) {
        SCOPED_TRACE(static_cast<int>(sound));
        const StereoWave wave = synthesise(sound);
        EXPECT_LT(wave.size() / 2, std::size_t{framesPerSecond});
        const auto [lowest, highest] = std::minmax_element(wave.begin(), wave.end());
        EXPECT_THAT(std::max(-*lowest, *highest),
                    testing::AllOf(testing::Gt(0.1), testing::Lt(0.6)));
        EXPECT_NEAR(wave.front(), 0, 1e-4);
        EXPECT_NEAR(wave.back(), 0, 1e-4);
        waves.insert(wave);
    }
    EXPECT_EQ(waves.size(), everySound.size());
}

TEST(Synthesis, ByEarThePitchGivesTheRowAndThePlaceTheColumn) {
    for (const Mark mark : {Mark::X, Mark::O}) {
        double rightShare = -1;
        for (int index = 0; index < 15; ++index) {
            const StereoWave wave = synthesiseByEar(mark, rulesOf(15, 5), {index, index});
            EXPECT_EQ(pitchOfWave(wave), 28 - 2 * index);
            const double share = energyOf(wave, 1) / (energyOf(wave, 0) + energyOf(wave, 1));
            EXPECT_GT(share, std::exchange(rightShare, share));
        }
        EXPECT_NEAR(rightShare, 1, 1e-6);
    }
}

TEST(Synthesis, ByEarXIsBrighterThanO) {
    const auto overtone = [](Mark mark) {
        return strengthAt(synthesiseByEar(mark, Rules(), {1, 1}), 3 * 587.33);
    };
    EXPECT_GT(overtone(Mark::X), 10 * overtone(Mark::O));
}

TEST(Mixer, SoundsFollowByABeatAndAFloodNeitherLagsNorOverflows) {
    constexpr std::size_t beat = std::size_t{2} * framesPerSecond / 10;
    Mixer mixer;
    StereoWave heard(5 * beat);
    mixer.add(StereoWave(2 * beat, 0.25F));
    mixer.add(StereoWave(2 * beat, 0.5F));
    mixer.take(heard);
    EXPECT_THAT((std::array{heard[0], heard[beat], heard[2 * beat], heard[3 * beat]}),
                testing::ElementsAre(0.25F, 0.75F, 0.5F, 0));

    for (int count = 0; count < 50; ++count) {
        mixer.add(StereoWave(2 * beat, 0.5F));
    }
    mixer.take(heard);
    EXPECT_THAT((std::array{heard[0], heard[3 * beat], heard[4 * beat]}),
                testing::ElementsAre(0.5F, 1, 0));
}

#ifdef Q_OS_LINUX

class Loudspeaker : public testing::Test {
protected:
    void SetUp() override {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty() &&
            !qEnvironmentVariableIsSet("CI")) {
            GTEST_SKIP() << "pulseaudio is not installed";
        }
    }

    // However slow the machine, no sound is dropped or cut off.
    static SoundOptions unhurried() {
        return {.linger = std::chrono::minutes(1), .patience = std::chrono::minutes(1)};
    }
    static qsizetype threadCount() {
        return QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
    }

    NullSink sink;
};

TEST_F(Loudspeaker, PlaysWhatWasAskedForAtItsVolumeAndNothingWhileMuted) {
    sink.start();
    Sounds sounds(unhurried());
    sounds.setVolume(0);
    sounds.warmUp();
    sounds.play(Sound::Win);
    sounds.setVolume(50);
    sounds.playMark(Mark::X, Rules(), {0, 0}, true);
    const StereoWave byEar = sink.recordSound();
    const double whole = energyOf(synthesiseByEar(Mark::X, Rules(), {0, 0}), 0);
    EXPECT_NEAR(energyOf(byEar, 0) / whole, 1.0 / 16, 0.01);
    EXPECT_NEAR(energyOf(byEar, 1), 0, 1e-6);

    sounds.setVolume(100);
    sounds.playMark(Mark::O, Rules(), {0, 0}, false);
    const StereoWave plain = sink.recordSound();
    EXPECT_EQ(pitchOfWave(plain), 7);
    EXPECT_NEAR(energyOf(plain, 1) / energyOf(synthesise(Sound::MarkO), 1), 1, 0.1);
}

TEST_F(Loudspeaker, HoldsTheServerWhileOpenAndLeavesSignalsAlone) {
    sink.start();
    Sounds sounds(unhurried());
    sounds.play(Sound::Edge);
    sink.awaitSound();
    EXPECT_TRUE(NullSink::hasGame());
    struct sigaction action = {};
    sigaction(SIGTERM, nullptr, &action);
    EXPECT_EQ(action.sa_handler, SIG_DFL);
}

TEST_F(Loudspeaker, LetsGoWhenIdleAndComesBackForTheNextSound) {
    sink.start();
    SoundOptions options = unhurried();
    options.linger = std::chrono::seconds(1);
    Sounds sounds(options);
    sounds.warmUp();
    const qsizetype threads = threadCount();
    sounds.play(Sound::Edge);
    sink.recordSound();
    EXPECT_TRUE(QTest::qWaitFor([&] { return threadCount() <= threads; }, 30'000));
    EXPECT_TRUE(QTest::qWaitFor([] { return !NullSink::hasGame(); }, 30'000));
    sounds.play(Sound::MarkX);
    EXPECT_EQ(pitchOfWave(sink.recordSound()), 12);
}

TEST_F(Loudspeaker, WithoutALibraryOrADeviceItSaysNothingAndFindsADeviceLater) {
    Mixer mixer;
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    EXPECT_FALSE(Speaker("no-such-library").open(mixer));
    EXPECT_FALSE(Speaker("libm.so.6").open(mixer));
    Speaker speaker({});
    EXPECT_FALSE(speaker.open(mixer));
    EXPECT_EQ(testing::internal::GetCapturedStdout() + testing::internal::GetCapturedStderr(), "");
    sink.start();
    EXPECT_TRUE(speaker.open(mixer));
}

TEST_F(Loudspeaker, ItOutlivesARestartOfTheServer) {
    Mixer mixer;
    Speaker speaker({});
    sink.start();
    ASSERT_TRUE(speaker.open(mixer));
    sink.stop();
    EXPECT_TRUE(QTest::qWaitFor([&] { return !speaker.open(mixer); }, 30'000));
    sink.start();
    ASSERT_TRUE(speaker.open(mixer));
    mixer.add(synthesise(Sound::MarkX));
    EXPECT_EQ(pitchOfWave(sink.recordSound()), 12);
}

// Were any of these calls to wait for the server, the test would never end.
TEST_F(Loudspeaker, AServerThatHangsHoldsUpNeitherPlayingNorQuitting) {
    sink.start();
    auto sounds = std::make_unique<Sounds>(SoundOptions{.patience = std::chrono::milliseconds(50)});
    sounds->warmUp();
    const qsizetype threads = threadCount();
    ASSERT_EQ(kill(static_cast<pid_t>(sink.serverId()), SIGSTOP), 0);
    for (int count = 0; count < 100; ++count) {
        sounds->play(Sound::Win);
    }
    sounds.reset();
    sink.stop();
    EXPECT_TRUE(QTest::qWaitFor([&] { return threadCount() < threads; }, 30'000));
}

#endif

} // namespace
} // namespace tictactoe
