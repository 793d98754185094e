"""Lessons, puzzles and the Learner by ear."""

import re

from blind_player import BUTTON, CELL, MESSAGE, PLACE, BlindPlayer


class Learn(BlindPlayer):
    def solve_by_hints(self):
        """Returns the last thing said."""
        while True:
            for _ in range(3):
                hint = self.ask("h", MESSAGE + "(.*)")[1]
            place = re.search(PLACE, hint)
            self.ask("i", "Your move")
            self.type_cell([*place[1], "space", *place[2]] if place else re.search(CELL, hint)[0],
                           "[XO] plays")
            answer = self.hear(MESSAGE + ".*(Well done|Good move|faster way).*")[0]
            self.ask("Escape", BUTTON)
            if "Well done" in answer:
                return answer

    def test_a_lesson_and_a_puzzle(self):
        self.start("--opponent", "hard")
        self.ask("5", "O plays")
        self.ask("ctrl+l", "You are X")
        self.hear("Three in a row.* Row 1: ")
        self.solve_by_hints()
        while not self.times_heard("The lesson is finished"):
            self.ask("n", "You are")
            self.hear("Row 1: ")
            self.solve_by_hints()
        self.ask("ctrl+u", "You are [XO]")
        self.hear("Puzzle")
        self.solve_by_hints()
        self.ask("Escape", "Your game goes on after 2 moves")

    def test_training_ends_with_its_result(self):
        self.start()
        self.choose("Learn", "Train the Learner")
        self.hear("Games learned")
        self.ask("Tab", "Games to play")
        self.ask("Tab", f"Train {BUTTON}")
        self.ask("space", "Training has ended")
        self.ask("Escape", "Row 2, column 2")
        ending = self.heard()[[("has ended" in line) for line in self.heard()].index(True):]
        self.assertEqual([line for line in ending if "percent" in line], [])
