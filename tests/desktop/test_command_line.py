"""The real program with no display at all."""

import os
import pathlib
import subprocess
import unittest

SAMPLES = pathlib.Path(__file__).parent.parent / "samples"


def run(*arguments):
    environment = {**os.environ, "QT_QPA_PLATFORM": "none", "LC_ALL": "C.UTF-8", "LANGUAGE": ""}
    done = subprocess.run([os.environ["TICTACTOE"], *arguments], env=environment,
                          capture_output=True, encoding="utf-8", timeout=120)
    return done.returncode, done.stdout, done.stderr


class CommandLine(unittest.TestCase):
    def test_help_and_version(self):
        self.assertRegex(run("--version")[1], r"^tictactoe \d+\.\d+\.\d+\n$")
        code, text, _ = run("--help", "--language", "cs")
        self.assertEqual(code, 0)
        self.assertRegex(text, "Použití(.|\n)*--data-dir")

    def test_a_bad_value_gets_one_line_and_exit_code_2(self):
        code, text, errors = run("--opponent", "chess")
        self.assertEqual((code, text), (2, ""))
        self.assertRegex(errors, r'^[^\n]*"chess"[^\n]*\n$')

    def test_review(self):
        code, text, errors = run("--review", SAMPLES / "game-v1.psq")
        self.assertEqual((code, errors), (0, ""))
        self.assertRegex(text, r"^Board: \d+x\d+, \d+ in a row\nMoves: \d+\nResult: .*\n1\. X: ")
        self.assertEqual(run("--review", SAMPLES / "learner-v1.bin")[:2], (1, ""))
