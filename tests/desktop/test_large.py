"""Large boards by ear."""

from blind_player import PLACE, BlindPlayer


class Large(BlindPlayer):
    def test_a_whole_game_on_15x15(self):
        self.start("--size", "15", "--opponent", "blocker")
        self.go_to(10, 4)
        for column in range(4, 8):
            self.ask("Return", f"X plays row 10, column {column}")
            reply = self.hear(f"O plays {PLACE}")
            self.ask("Right", f"Row 10, column {column + 1}, ")
        # Blocker can close only one end of an open four.
        self.assertIn(reply.groups(), (("10", "3"), ("10", "8")))
        open_end = 11 - int(reply[2])
        self.ask("r", r"Row 10: (2 empty, O|3 empty), X, X, X, X, (O, 7|8) empty")
        self.ask("l", f"Row 10, column {reply[2]}, O")
        self.ask("x", r"Row 10, column 4, X")
        self.ask("c", r"Column 4: .*X, ")
        self.ask("d", r"Down to the right from row 7, column 1: 3 empty, X, ")
        self.ask("a", r"Down to the left from row 1, column 13: 9 empty, X, 3 empty")
        self.ask("b", r"X has 4 marks: row 10, columns 4, 5, 6, 7\. O has 4 marks")
        self.assertEqual(self.go_to(10, open_end)[1], "empty")
        self.ask("space", r"X wins with row 10, columns (3 to 7|4 to 8)")

    def test_a_cursor_move_speaks_one_cell(self):
        self.start("--size", "100")
        self.ask("Down", "Row 52, column 51, empty")
        before = len(self.heard())
        self.ask("Next", "Row 62, column 51, empty")
        self.ask("End", "Row 62, column 100, empty")
        self.ask("ctrl+Home", "Row 1, column 1, empty")
        self.assertEqual(len(self.heard()) - before, 3, self.heard())

    def test_flat_review_and_size_changes_on_100x100(self):
        self.start("--size", "100", "--opponent", "easy")
        self.ask("Return", "O plays")
        self.ask("BackSpace", "Row 51, column 51, X")
        self.ask("KP8", r"Row \d+, column \d+")
        for size in (4, 100, 3, 100, 37, 100):
            # Not Alt+B: typed this fast, Alt comes back from Orca after the B, and shuts the menu.
            self.ask("F10", "Game")
            self.ask("Right", "Board")
            for item in ("Classic", "4×4", "6×6", "15×15", "20×20", "Custom"):
                self.ask("Down", item)
            self.ask("Return", "Board size.*spin")
            self.press(*str(size))
            self.ask("Return", "New game")
            self.ask("Up", f"Row {size // 2}, column {size // 2 + 1}, empty")
        self.ask("KP8", r"Row \d+, column \d+")
        self.quit()
