"""The package $NEW_DEB replaces $OLD_DEB, of the last release, and keeps the player's data."""

import os
from configparser import ConfigParser
from pathlib import Path

from observing import Observer, run
from play_game import games_in, use_files

GAME = "/usr/games/tictactoe"
DATA = Path(os.environ["XDG_CONFIG_HOME"], "tictactoe")


def wins_of_x():
    settings = ConfigParser(interpolation=None)
    settings.read(DATA / "tictactoe.ini", encoding="utf-8")
    return sum(section.getint("x-wins", 0) for section in settings.values())


class Upgrade(Observer):
    def play(self, *keys):
        game = self.open_game(GAME, "--opponent", "human")
        self.press(*keys, "ctrl+q")
        self.assertEqual(game.wait(60), 0)
        self.wait_for(self.windows, [])

    def test_the_scores_and_the_unfinished_game_go_on(self):
        run("apt-get", "install", "-y", "-qq", "--allow-downgrades", os.environ["OLD_DEB"])
        self.assertIn("1.1.0", run(GAME, "--version"))
        self.play(*"14253", "n", *"7485")
        self.assertEqual(wins_of_x(), 1)

        run("apt-get", "install", "-y", "-qq", os.environ["NEW_DEB"])
        self.assertNotIn("1.1.0", run(GAME, "--version"))
        self.play("9")
        self.assertEqual((wins_of_x(), games_in(DATA).count("result=x")), (2, 2))
        use_files(lambda *arguments: run(GAME, *arguments), self.folder)
