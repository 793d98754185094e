"""The 3x3 game by ear."""

import re

from blind_player import BUTTON, MESSAGE, BlindPlayer, xdotool


class Classic(BlindPlayer):
    def test_arrows_enter_and_space_play_and_each_message_comes_once(self):
        self.start("--opponent", "hard")
        self.ask("Up", "Row 1, column 2, empty")
        self.ask("Left", "Row 1, column 1, empty")
        self.ask("Return", "X plays row 1, column 1")
        self.hear("O plays row 2, column 2")
        self.ask("Down", "Row 2, column 1, empty")
        self.ask("Right", "Row 2, column 2, O")
        self.ask("space", "Row 2, column 2 is taken by O")
        self.ask("Left", "Row 2, column 1, empty")
        for message in ("X plays", "O plays", "is taken", "Row 1, column 1, "):
            self.assertEqual(self.times_heard(message), 1, self.heard())
        self.ask("m", "Row 2, column 2 is taken by O")

    def test_tab_reaches_every_score_and_box(self):
        self.start(greeting="New game.*Press F1")
        for spoken in ("New game. Your turn", f"Undo {BUTTON}", f"Hint {BUTTON}",
                       f"New game {BUTTON}", "X wins: 0", "O wins: 0", "Draws: 0",
                       "Longest unbeaten streak: 0", "Current streak: 0",
                       "You against Medium: won 0", "Reset score", f"Play {BUTTON}"):
            self.ask("Tab", spoken)
        self.ask("Tab", "Against the computer")
        self.ask("Tab", "Medium")
        self.ask("h", r"Difficulty:? Hard \(unbeatable\)")
        self.hear("New game")
        self.ask("Tab", "Play as.*combo box")
        self.ask("Down", r"Play as:? O \(second\)")
        self.hear("X plays")
        self.ask("Tab", f"Classic: 3×3, 3 in a row {BUTTON}")
        self.ask("Tab", "Row 2, column 2")
        self.assertRegex(" ".join(self.heard()), "Mode.*combo box.*Difficulty.*combo box.*Play as")
        self.assertEqual(self.times_heard("<"), 0, self.heard())
        for value in ("Against the computer", "Hard (unbeatable)", "O (second)"):
            self.assertEqual(self.times_heard(value), 1, self.heard())

    def test_messages_and_the_position_reach_the_braille_line(self):
        self.start("--opponent", "human")
        self.ask("5", "X plays")
        self.feel("X plays row 2, column 2.")
        self.ask("b", "Row 1: ")
        self.feel("Row 1: empty, empty, empty. Row 2: empty, X, empty.")
        self.ask("shift+b", "The position as text")
        self.hear("Classic: 3×3")
        for line in ("1 2 3", "1 - - -", "2 - x -", "3 - - -", "The moves", "1. X: the centre"):
            self.press("Down")
            self.feel(line)

    def test_the_keys_can_be_searched(self):
        self.start()
        self.ask("ctrl+k", "Search")
        self.press(*"task")
        self.hear("F2: Repeat the task")
        self.ask("Return", "F2: Repeat the task")
        self.ask("Return", "Classic: 3×3, 3 in a row. Your turn")

    def test_a_new_name_at_the_focus_is_said_only_on_request(self):
        for size, cell in (("3", "Row 2, column 2"), ("15", "h8")):
            self.start("--opponent", "human", "--size", size)
            self.ask("Return", "X plays")
            self.ask("KP_Enter", f"{cell}, X")
            self.ask("s", "X wins")
            self.assertEqual(self.times_heard(f"{cell}, X"), 1, self.heard())
            self.quit()

    def test_a_kill_loses_neither_the_score_nor_the_game(self):
        self.start("--opponent", "hard")
        self.lose_to_hard()
        self.ask("n", "New game")
        self.ask("1", "O plays row 2, column 2")
        self.kill(self.game)
        self.start(greeting="Your game goes on after 2 moves")
        self.ask("s", "O wins: 1")
        self.assertEqual(self.times_heard("Press F1"), 1)
        self.quit()

    def test_czech_and_russian_are_spoken(self):
        self.start("--language", "cs", "--opponent", "hard", greeting="Nová hra")
        self.ask("1", "O hraje .*řádek 2, sloupec 2")
        self.quit()
        self.start("--language", "ru", greeting="продолжается после 2 ходов")
        self.ask("Up", "Строка 1, столбец 2, пусто")

    def test_help_statistics_and_questions_are_read(self):
        self.start("--opponent", "hard")
        self.lose_to_hard()
        self.ask("F1", "How to play")
        self.ask("Down", "X and O take turns")
        self.ask("Escape", "Row 2, column 2")
        self.choose("Game", "^Statistics")
        self.hear("3×3, 3 in a row. Hard. Games: 1. Wins: 0. Draws: 0. Losses: 1")
        self.ask("Escape", "Row 2, column 2")
        self.assertEqual([line for line in self.heard() if re.fullmatch(r"[\d .]+", line)], [])
        self.choose("Game", "^Reset score")
        self.hear("Set the scores and streaks to zero on this board")

    def test_switches_say_their_state_and_the_edge_is_heard(self):
        self.start()
        self.ask("z", "Sound: off")
        self.prefer("Brief speech")
        self.ask("5", MESSAGE + r"X 2 2\.")
        self.ask("Down", "^3 2")
        self.ask("Down", "Edge")

    def test_a_dialog_keeps_the_keyboard_when_the_window_is_clicked(self):
        self.start("--size", "30")
        window = xdotool("getactivewindow").strip()
        self.ask("g", "Row.*spin")
        xdotool("mousemove", "--window", window, 60, 200, "click", 1)
        # Had the window kept the focus, this would not close the dialog.
        self.wait_for(lambda: xdotool("getwindowfocus").strip() != window)
        self.ask("Escape", "Row 16, column 16, empty")
