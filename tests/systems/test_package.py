"""An installed Linux package is whole. $TICTACTOE is its game, and $SHARE its folder of data."""

import os
import shutil
from pathlib import Path

from observing import Observer, run

GAME = os.environ["TICTACTOE"]
SHARE = Path(os.environ["SHARE"])
SAMPLES = Path(__file__).parent.parent / "samples"


class Package(Observer):
    def test_a_move_sounds(self):
        has_sounded = self.listen()
        self.open_game(GAME, "--data-dir", self.folder, env=self.sound, cwd="/")
        self.assertFalse(has_sounded())
        self.press("5")
        self.wait_for(has_sounded)

    def test_the_records_that_it_reads_are_known_to_the_desktop_and_no_others(self):
        data = self.folder / "share"
        (data / "mime/packages").mkdir(parents=True)
        shutil.copy(SHARE / "mime/packages/tictactoe.xml", data / "mime/packages")
        known = {**os.environ, "XDG_DATA_HOME": str(data)}
        run("update-mime-database", data / "mime", env=known)
        entry = SHARE / "applications/tictactoe.desktop"
        run("desktop-file-validate", entry)

        def is_offered_for(file):
            kind = run("gio", "info", "-a", "standard::content-type", file, env=known).split()[-1]
            return kind + ";" in entry.read_text()
        for sample in ("game-v2.psq", "game-v2.sgf", "renlib.lib"):
            self.assertTrue(is_offered_for(SAMPLES / sample), sample)
        for content in (b"!<arch>\n", b"A library of parts\n", bytes(range(256))):
            (self.folder / "other.lib").write_bytes(content)
            self.assertFalse(is_offered_for(self.folder / "other.lib"), content)

    def test_the_manual_pages_name_every_option(self):
        for program in (Path(GAME), Path(GAME).with_name("pbrain-tictactoe")):
            page = run("zcat", SHARE / f"man/man6/{program.name}.6.gz").replace("\\-", "-")
            options = [word.strip(",") for word in run(program, "--help").split()
                       if word.startswith("--")]
            self.assertIn("--seed", options)
            self.assertEqual([option for option in options if option not in page], [])

    def test_the_appstream_data_validates(self):
        # A package built without HOMEPAGE has no address to give.
        waived = [] if os.environ.get("HOMEPAGE") else ["--override=url-homepage-missing=info"]
        said = run("appstreamcli", "validate", "--no-net", *waived,
                   SHARE / "metainfo/local.tictactoe.TicTacToe.metainfo.xml")
        self.assertIn("successful", said)
