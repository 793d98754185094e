"""Shows that folders.py fails on a circle, and only then."""

import contextlib
import io
import tempfile
import unittest
from pathlib import Path

import folders


def check(files: dict[str, str]) -> tuple[int, str]:
    """Each file includes the one header that is named for it."""
    with tempfile.TemporaryDirectory() as root, contextlib.redirect_stdout(io.StringIO()) as out:
        for name, included in files.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(f'#include "{included}"\n')
        return folders.main(root), out.getvalue()


class Folders(unittest.TestCase):
    def test_one_direction_passes(self) -> None:
        self.assertEqual(check({"a/1.h": "b/2.h", "b/2.h": "b/3.h", "b/3.h": "vector"}), (0, ""))

    def test_a_long_circle_fails_though_no_file_includes_itself(self) -> None:
        status, words = check({"a/1.h": "b/2.h", "b/2.h": "b/c/3.h", "b/c/3.h": "vector",
                               "b/c/4.cpp": "../../a/1.h"})
        self.assertEqual(status, 1)
        self.assertIn("b/2.h includes b/c/3.h", words)


if __name__ == "__main__":
    unittest.main()
