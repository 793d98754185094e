"""Start-up time, memory and idle CPU of the game, a one-label Qt window and KDE Bovo.

Usage: tests/desktop/private-desktop python3 tests/bench/startup.py BIN_FOLDER [RUNS]
       [--data-dir FOLDER]

The programs take turns on an X server of their own with no window manager, so the first damage
to the screen is the program's first paint. With a data folder, the game is also timed on that.
"""

import argparse
import ctypes
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple


class Screen:
    def __init__(self, name: str) -> None:
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(name.encode()))
        root = ctypes.c_ulong(self.x11.XDefaultRootWindow(self.display))
        every_rectangle = 0
        ctypes.CDLL("libXdamage.so.1").XDamageCreate(self.display, root, every_rectangle)

    def forget_damage(self) -> None:
        self.x11.XSync(self.display, True)

    def await_damage(self) -> None:
        self.x11.XNextEvent(self.display, ctypes.create_string_buffer(256))


def status_total(pid: int, field: str) -> int:
    return sum(int(value) for status in Path(f"/proc/{pid}/task").glob("*/status")
               for value in re.findall(rf"{field}:\s+(\d+)", status.read_text()))


def resident_megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


class Program(NamedTuple):
    command: list[str]
    environment: dict[str, str] | None = None


def measure(screen: Screen, started: Program, idle_seconds: int) -> tuple[float, float, int]:
    """Milliseconds to first paint, resident megabytes, and times woken while idle."""
    screen.forget_damage()
    start = time.perf_counter()
    with subprocess.Popen(started.command, env=started.environment,
                          stderr=subprocess.DEVNULL) as program:
        try:
            screen.await_damage()
            painted = time.perf_counter()
            time.sleep(0.6 + idle_seconds)
            before = status_total(program.pid, "ctxt_switches")
            time.sleep(idle_seconds)
            woken = status_total(program.pid, "ctxt_switches") - before
            return 1000 * (painted - start), resident_megabytes(program.pid), woken
        finally:
            program.kill()
            program.wait()
            time.sleep(0.15)


def compare(screen: Screen, commands: dict[str, Program], runs: int) -> None:
    results: dict[str, list[tuple[float, float, int]]] = {name: [] for name in commands}
    for _ in range(runs):
        for name, command in commands.items():
            results[name].append(measure(screen, command, 0))
    label = statistics.median(row[0] for row in results["one label"])
    for name, rows in results.items():
        paint = statistics.median(row[0] for row in rows)
        memory = statistics.median(row[1] for row in rows)
        print(f"{name:14} first paint {paint:6.1f} ms, {paint / label:4.2f} times the label's"
              f"   resident {memory:5.1f} MB")
    print("game: woken", measure(screen, commands["game"], 12)[2], "times in 12 idle seconds")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("runs", type=int, nargs="?", default=21)
    parser.add_argument("--data-dir", type=Path, help="stored games, which the game may change")
    options = parser.parse_args()
    if options.data_dir and not options.data_dir.is_dir():
        parser.error(f"there is no folder {options.data_dir}")
    folder = options.folder
    game = str(folder / "tictactoe")
    commands = {"one label": Program([str(folder / "bench_one_label")]), "game": Program([game]),
                "game, 100x100": Program([game, "--size", "100"])}
    if bovo := shutil.which("bovo", path=os.environ["PATH"] + ":/usr/games"):
        commands["Bovo"] = Program([bovo])
    with (subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten",
                            "tcp", "-noreset"], stdout=subprocess.PIPE, text=True) as server,
          tempfile.TemporaryDirectory() as home):
        try:
            assert server.stdout
            os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
            if options.data_dir:
                # In its usual place, as a double click finds it.
                Path(home, "tictactoe").symlink_to(options.data_dir.resolve())
                commands["game, stored"] = Program([game], {**os.environ, "XDG_CONFIG_HOME": home})
            compare(Screen(os.environ["DISPLAY"]), commands, options.runs)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
