"""Plays the real program as a blind person does: real keys in, Orca's speech out."""

import os
import re
import subprocess
import tempfile
import time
import unittest

PATIENCE_SECONDS = 30

# X11 key codes, which name a key's position whatever the layout.
KEY_CODES = {
    **{str(digit): 9 + digit for digit in range(1, 10)}, "0": 19,
    **dict(zip("qwertyuiop", range(24, 34))),
    **dict(zip("asdfghjkl", range(38, 47))),
    **dict(zip("zxcvbnm", range(52, 59))),
    **dict(zip((f"KP{digit}" for digit in range(1, 10)), (87, 88, 89, 83, 84, 85, 79, 80, 81))),
    "NumLock": 77,
}
PLACE = r"row (\d+), column (\d+)"


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, capture_output=True,
                          text=True, timeout=PATIENCE_SECONDS).stdout


class BlindPlayer(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = folder.name
        self.read = self.first = len(self.transcript())

    def start(self, *options, greeting="New game"):
        self.game = subprocess.Popen(
            [os.environ["TICTACTOE"], "--data-dir", self.folder, "--seed", "1", *options])
        self.addCleanup(self.kill, self.game)
        self.hear(greeting)

    @staticmethod
    def kill(game):
        game.kill()
        game.wait()

    def quit(self):
        self.press("ctrl+q")
        self.assertEqual(self.game.wait(PATIENCE_SECONDS), 0)

    @staticmethod
    def transcript():
        with open(os.environ["ORCA_TRANSCRIPT"], encoding="utf-8") as file:
            # The last piece is empty, or a line that Orca is still writing.
            return file.read().split("\n")[:-1]

    def heard(self):
        return self.transcript()[self.first:]

    def press(self, *keys):
        for key in keys:
            xdotool("key", "+".join(str(KEY_CODES.get(part, part)) for part in key.split("+")))

    def hear(self, pattern):
        """Waits for the next utterance that matches, and skips those before it."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            for index, line in enumerate(self.transcript()[self.read:], self.read):
                if found := re.search(pattern, line):
                    self.read = index + 1
                    return found
            time.sleep(0.01)  # Between looks at the file; nothing depends on its length.
        self.fail(f"Orca never said {pattern!r}. It said:\n" + "\n".join(self.heard()[-30:]))

    def ask(self, key, pattern):
        self.press(key)
        return self.hear(pattern)

    def go_to(self, row, column):
        self.ask("g", "Row.*spin")
        self.press(*str(row))
        self.ask("Tab", "Column.*spin")
        self.press(*str(column))
        return self.ask("Return", rf"Row {row}, column {column}, (\w+)")
