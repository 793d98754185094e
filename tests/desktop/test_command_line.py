"""The real program with no display at all."""

import os
import pathlib
import resource
import subprocess
import tempfile
import unittest

SAMPLES = pathlib.Path(__file__).parent.parent / "samples"


def run(*arguments, folder=None, memory=None):
    environment = {**os.environ, "QT_QPA_PLATFORM": "none", "LC_ALL": "C.UTF-8", "LANGUAGE": ""}
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        environment.pop(name, None)
    limit = memory and (lambda: resource.setrlimit(resource.RLIMIT_AS, (memory, memory)))
    done = subprocess.run([os.environ["TICTACTOE"], *arguments], env=environment, cwd=folder,
                          capture_output=True, encoding="utf-8", timeout=120, preexec_fn=limit)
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

    def test_solve_prints_a_line_for_each_game(self):
        with tempfile.TemporaryDirectory() as folder:
            games = pathlib.Path(folder, "games.sgf")
            games.write_text("(;SZ[3]RU[misere])"
                             "(;SZ[3]RU[vanishing];B[aa];W[ba];B[ca];W[ab];B[bb];W[cb])"
                             "(;SZ[9]RU[ultimate];B[ee])(;SZ[3];B[aa];W[ab];B[ba];W[bb];B[ca])")
            self.assertEqual(run("--solve", games, "--seconds", "0.05"),
                             (0, "draw b2\nwin 1 a1\nunknown\nloss 0 -\n", ""))
            games.write_text("(;SZ[9]RU[ultimate];B[ee];W[aa])")
            code, _, errors = run("--solve", games, "--seconds", "0.05")
            self.assertEqual(code, 1)
            self.assertIn("not in play", errors)

    def test_review(self):
        code, text, errors = run("--review", SAMPLES / "game-v1.psq")
        self.assertEqual((code, errors), (0, ""))
        self.assertRegex(text, r"^Board: \d+x\d+, \d+ in a row\nMoves: \d+\nResult: .*\n1\. X: ")
        self.assertEqual(run("--review", SAMPLES / "learner-v1.bin")[:2], (1, ""))

    def test_convert(self):
        with tempfile.TemporaryDirectory() as name:
            folder = pathlib.Path(name)
            source = SAMPLES / "game-v2.psq"
            for target in ("hra č.sgf", "game.txt", "game.psq", "game.png"):
                code, text, errors = run("--convert", source, folder / target)
                self.assertEqual((code, text), (0, ""))
                self.assertRegex(errors, "^Piskvork" if target == "game.psq" else "^$")
                source = folder / target
            self.assertEqual((folder / "game.psq").read_bytes(),
                             (SAMPLES / "game-v2.psq").read_bytes())
            self.assertEqual(source.read_bytes()[:4], b"\x89PNG")
            self.assertEqual(run("--convert", source, folder / "none.sgf")[0], 1)
            self.assertFalse((folder / "none.sgf").exists())

    def test_import_and_export(self):
        with tempfile.TemporaryDirectory() as name:
            out = pathlib.Path(name) / "all.sgf"
            data = ("--data-dir", pathlib.Path(name) / "data")
            games = (SAMPLES / "game-v2.psq", SAMPLES / "properties-v2.sgf")
            self.assertEqual(run(*data, "--import", *games)[0], 0)
            out.write_text("(;SZ[9];B[aa])")
            self.assertEqual(run(*data, "--export", out)[0], 1)
            self.assertEqual(out.read_text(), "(;SZ[9];B[aa])")
            self.assertEqual(run(*data, "--export", out, "--replace")[0], 0)
            self.assertEqual(out.read_text().count("SZ[15]"), 2)
            self.assertIn("BL[598.2]", out.read_text())

    def test_running_out_of_memory_gets_a_message(self):
        memory = 200 << 20
        if run("--version", memory=memory)[0] != 0:
            self.skipTest("A sanitizer needs more address space than that.")
        with tempfile.TemporaryDirectory() as name:
            large = pathlib.Path(name) / "large.sgf"
            large.write_text("(;SZ[15]" + f";B[]C[{'long ' * 20_000}];W[]" * 1000 + ")")
            self.assertEqual(run("--convert", large, large.with_name("out.sgf"), memory=memory),
                             (1, "", "There is not enough memory for this file.\n"))
            self.assertEqual(list(pathlib.Path(name).iterdir()), [large])

    def test_a_name_that_is_not_utf8_does_not_become_another(self):
        with tempfile.TemporaryDirectory() as name:
            odd = os.fsencode(name) + b"/hr\xe1"
            os.mkdir(odd)
            for arguments, folder in ((["--data-dir", odd], None),
                                      (["--data-dir", "data"], odd),
                                      ([odd + b"/game.psq"], None),
                                      (["--convert", SAMPLES / "game-v1.psq", "a.sgf"], odd)):
                code, _, errors = run(*arguments, folder=folder)
                self.assertEqual(code, 2)
                self.assertRegex(errors, r"^[^\n]*not UTF-8[^\n]*\n$")
            self.assertEqual(len(list(pathlib.Path(name).rglob("*"))), 1)
