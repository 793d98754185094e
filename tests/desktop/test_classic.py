"""The 3x3 game by ear."""

from blind_player import PLACE, BlindPlayer


class Classic(BlindPlayer):
    def lose_to_hard(self):
        """Takes the first free cell in an order that leaves every line of the computer's open."""
        free = [2, 4, 6, 8, 1, 3, 7, 9, 5]
        while True:
            self.ask(str(free.pop(0)), "X plays")
            reply = self.hear(rf"O plays {PLACE}\.( O wins with)?")
            if reply[3]:
                return
            free.remove(3 * int(reply[1]) + int(reply[2]) - 3)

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
            self.assertEqual(sum(message in line for line in self.heard()), 1, self.heard())
        self.ask("m", "Row 2, column 2 is taken by O")

    def test_tab_reaches_every_score_and_box(self):
        self.start()
        for spoken in ("New game. Your turn", "X wins: 0", "O wins: 0", "Draws: 0",
                       "Longest unbeaten streak: 0", "Current streak: 0", "Reset score",
                       "Mode.*combo box"):
            self.ask("Tab", spoken)
        self.hear("Against the computer")
        self.ask("Tab", "Difficulty.*combo box")
        self.hear("Medium")
        self.ask("Down", r"Difficulty: Hard \(unbeatable\)")
        self.hear("New game")
        self.ask("Tab", "Play as.*combo box")
        self.ask("Down", r"Play as: O \(the computer starts\)")
        self.hear("X plays")
        self.ask("Tab", "New game")
        self.ask("Tab", "Row 2, column 2")

    def test_hint_loss_review_and_another_try(self):
        self.start("--opponent", "hard")
        self.ask("h", f"Play {PLACE}: it keeps the draw")
        self.lose_to_hard()
        key = self.ask("e", rf"The deciding move: (\d)\. X: {PLACE}\. It loses the game\. "
                            rf"Better was {PLACE}")
        self.ask("Down", rf"{int(key[1]) + 1}\. O: .* O has a forced win")
        self.ask("Up", rf"{key[1]}\. X: .* It loses the game")
        self.ask("Return", f"Trying again from move {key[1]}. Your turn")
        self.ask(str(3 * int(key[4]) + int(key[5]) - 3), f"X plays row {key[4]}, column {key[5]}")
        self.hear("O plays")
        self.ask("s", "X wins: 0. O wins: 1. Draws: 0")

    def test_a_kill_loses_neither_the_score_nor_the_game(self):
        self.start("--opponent", "hard")
        self.lose_to_hard()
        self.ask("n", "New game")
        self.ask("1", "O plays row 2, column 2")
        self.kill(self.game)
        self.start(greeting="Your game goes on after 2 moves")
        self.ask("s", "O wins: 1")
        self.quit()

    def test_czech_and_russian_are_spoken(self):
        self.start("--language", "cs", "--opponent", "hard", greeting="Nová hra")
        self.ask("1", "O hraje řádek 2, sloupec 2")
        self.quit()
        self.start("--language", "ru", greeting="продолжается после 2 ходов")
        self.ask("Up", "Строка 1, столбец 2, пусто")

    def test_help_statistics_and_questions_are_read(self):
        self.start("--opponent", "hard")
        self.lose_to_hard()
        self.ask("F1", "How to play")
        self.ask("Down", "X and O take turns")
        self.ask("Escape", "Row 2, column 2")
        self.ask("F10", "Game")
        for key, item in (("Down", "New game"), ("Up", "Quit"), ("Up", "Reset"), ("Up", "Statis")):
            self.ask(key, item)
        self.ask("Return", "3×3, 3 in a row. Hard. Games: 1. Wins: 0. Draws: 0. Losses: 1")
        self.ask("Escape", "Row 2, column 2")
        self.ask("F10", "Game")
        for key, item in (("Down", "New game"), ("Up", "Quit"), ("Up", "Reset score")):
            self.ask(key, item)
        self.ask("Return", "Set all scores and streaks, on every board, to zero")
