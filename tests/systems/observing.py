"""Ways to see and hear a real program on the private desktop."""

import array
import collections
import os
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PATIENCE_SECONDS = 60
LIGHT, DARK, WHITE, BLACK = "f1efea", "1b1e26", "ffffff", "000000"


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True,
                          errors="replace", timeout=5 * PATIENCE_SECONDS, **options).stdout


class Observer(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="Моя игра ", ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def launch(self, *command, **options):
        process = subprocess.Popen(list(map(str, command)), **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def wait_for(self, observe, wanted=True):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (seen := observe()) != wanted and time.monotonic() < deadline:
            time.sleep(0.05)  # Between looks; nothing depends on its length.
        self.assertEqual(seen, wanted)

    @staticmethod
    def windows():
        """The game's, oldest first."""
        listed = re.findall(r"0x\w+", run("xprop", "-root", "_NET_CLIENT_LIST"))
        return [window for window in listed if "tictactoe" in subprocess.run(
            ["xprop", "-id", window, "WM_CLASS"], capture_output=True, text=True).stdout]

    def open_game(self, *command, **options):
        count = len(self.windows())
        game = self.launch(*command, **options)
        self.wait_for(lambda: len(self.windows()), count + 1)
        self.focus(self.windows()[-1])
        return game

    @staticmethod
    def focus(window):
        run("xdotool", "windowactivate", "--sync", window)

    @staticmethod
    def press(*keys):
        run("xdotool", "key", *keys)

    def left_edge(self):
        """The window's colours there, from the top."""
        picture = self.folder / "window.ppm"
        run("scrot", "--focused", "--overwrite", picture)
        header = re.match(rb"P6\s+(?:#.*\n)*(\d+)\s+\d+\s+255\s", data := picture.read_bytes())
        rows = range(header.end() + 3 * 4, len(data), 3 * int(header[1]))
        return [data[at:at + 3].hex() for at in rows]

    def paper(self):
        return collections.Counter(self.left_edge()).most_common(1)[0][0]

    def listen(self):
        """Starts a sound server. Returns a function that tells whether anything has sounded."""
        socket = Path(os.environ["XDG_RUNTIME_DIR"], "sound")
        self.sound = {**os.environ, "PULSE_SERVER": f"unix:{socket}"}
        del self.sound["SDL_AUDIODRIVER"]
        self.launch("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
                    "-L", "module-null-sink norewinds=1",
                    "-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}",
                    stderr=subprocess.DEVNULL)
        self.wait_for(lambda: subprocess.run(["pactl", "info"], env=self.sound,
                                             capture_output=True).returncode, 0)
        tape = self.folder / "tape"
        with tape.open("wb") as file:
            self.launch("parec", "--device=null.monitor", "--format=s16le", "--latency-msec=20",
                        env=self.sound, stdout=file)
        self.wait_for(lambda: tape.stat().st_size > 0)

        def has_sounded():
            data = tape.read_bytes()
            return max(array.array("h", data[:len(data) // 2 * 2])) > 1000
        return has_sounded
