// From asking for a sound until a recorder hears it, and what silence costs. Linux only.

#include "app/sound/sounds.h"
#include "bench/timing.h"
#include "support/null_sink.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <cstdio>

using namespace tictactoe;

namespace {

void printDelays(const char* name, NullSink& sink, Sounds& sounds, int runs, int pauseMs) {
    std::vector<double> calls;
    std::vector<double> delays;
    for (int run = 0; run < runs; ++run) {
        QTest::qWait(pauseMs);
        delays.push_back(millisecondsOf([&] {
            calls.push_back(millisecondsOf([&] { sounds.play(Sound::MarkX); }));
            sink.awaitSound();
        }));
        sink.recordSound();
    }
    std::printf("%s: median %.0f ms, worst %.0f ms; the call takes %.3f ms\n", name, median(delays),
                *std::max_element(delays.begin(), delays.end()), median(calls));
}

// Of all threads but the main one.
int wakeUpCount() {
    int count = 0;
    const QDir threads("/proc/self/task");
    for (const QString& id : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile status(threads.filePath(id + "/status"));
        if (id.toLongLong() != QCoreApplication::applicationPid() && status.open(QFile::ReadOnly)) {
            const QRegularExpression line("\nvoluntary_ctxt_switches:\\s*(\\d+)");
            count += line.match(status.readAll()).captured(1).toInt();
        }
    }
    return count;
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a benchmark may abort
    const QCoreApplication application(argc, argv);
    NullSink sink;
    sink.start();
    Sounds sounds({.linger = std::chrono::seconds(1)});
    std::printf("Warming up holds the caller for %.2f ms\n",
                millisecondsOf([&] { sounds.warmUp(); }));
    printDelays("The first sound", sink, sounds, 1, 500);
    printDelays("Device open", sink, sounds, 15, 7);
    printDelays("Device let go", sink, sounds, 15, 600);
    QTest::qWait(1000);
    const int before = wakeUpCount();
    QTest::qWait(5000);
    std::printf("Wake-ups in 5 idle seconds: %d\n", wakeUpCount() - before);
}
