"""Studying by ear."""

import os

from blind_player import BUTTON, CELL, CELLS, BlindPlayer, xdotool


class Study(BlindPlayer):
    def test_a_lost_game_is_found_after_a_restart_and_a_better_move_is_heard(self):
        self.start("--opponent", "hard")
        self.ask("h", "Play in the centre. From there, a line can grow in 4 directions")
        self.lose_to_hard()
        self.quit()
        self.start()
        self.ask("j", "You against Hard. Lost")
        self.walk_to("shift+Tab", "Search")
        self.ask("Return", "You against Hard. Lost")
        self.ask("Return", "Opened a game of .* O wins")
        key = self.ask("e", r"where the game turned\. (\d)\. X: .* It loses the game\. .*"
                            r"(?:play|blocked) in the ([a-z ]+)\.")
        self.ask("shift+Right", rf"{int(key[1]) + 1}\. O: .* O has a forced win")
        self.ask("b", r"Row 1: .* Row 3: ")
        self.ask("shift+Left", rf"{key[1]}\. X: .* It loses the game")
        self.ask("shift+e", f"the position before move {key[1]}")
        self.ask(str(CELLS.index(key[2]) + 1), "That is better than the move of the game")
        self.ask("shift+Up", rf"{key[1]}\. X: .* Line 1 of 2")
        self.assertEqual(self.times_heard("where the game turned"), 1)
        self.ask("Escape", "New game")
        self.ask("s", "X wins: 0. O wins: 1. Draws: 0")

    def test_the_analysis_a_comment_and_a_set_up(self):
        self.start("--size", "15", "--opponent", "human")
        self.ask("Return", "X plays h8")
        self.ask("v", "The analysis is on")
        self.hear(f"Best move: {CELL} ", patience=180)  # Sanitizers slow a whole analysis tenfold.
        self.walk_to("Tab", "Best moves")
        best = self.hear(f"({CELL}): estimated at")[1]
        self.ask("Right", f"In this line: O plays {best}")
        self.ask("b", f"O has 1 mark: {best}")
        self.ask("Escape", "O's turn")
        self.ask("shift+c", "Comment on this move")
        self.press(*"mine")
        self.ask("Escape", "h8, X")
        self.ask("shift+Home", "The start of the game")
        self.ask("shift+Right", r"1\. X: h8\. Comment: mine\. O's turn")
        self.ask("shift+s", "Set up a position")
        self.ask("Return", r"h8, O\.")
        self.ask("shift+Return", "The position is set up. Studying: O to move")

    def test_the_analysis_is_asked_for_wins_and_for_every_defence(self):
        path = os.path.join(self.folder, "three.txt")
        with open(path, "w", encoding="utf-8") as file:
            file.write("c1 h8 d1 i9 e1")
        self.start(path, greeting="Opened")
        self.ask("v", "The analysis is on")
        self.ask("shift+y", "Only a free cell can be left out")
        self.walk_to("Tab", "Look for")
        self.ask("Down", "There is no win by fours")
        self.ask("Down", "A win by threats")
        self.ask("Down", "Every defence")
        self.hear("Moves that lose: 218. Defences: 2. The best: [bf]1", patience=180)
        self.walk_to("Tab", "Every defence")
        self.hear("[bf]1: estimated at")

    def test_a_file_is_imported_a_game_is_found_and_the_explorer_is_followed(self):
        path = os.path.join(self.folder, "club.bdt")
        with open(path, "w", encoding="utf-8") as file:
            file.write("Cup=[Ann,Bob,+,8899AA7798,,,]\nCup=[Cy,Ann,-,8897A67989,,,]\n"
                       "Cup=[Dan,Bob,=,888967,,,]\n")
        self.start()
        self.ask("ctrl+i", "File name")
        xdotool("type", "--delay", 100, path)  # A busy desktop loses faster keys.
        self.ask("Return", "Into the collection")
        self.ask("Return", "Games added: 3")
        self.ask("Escape", "Ann against Bob")
        self.walk_to("shift+Tab", "Search")
        self.press(*"cy")
        self.hear("1 game")
        self.ask("Return", "Cy against Ann. White wins")
        self.ask("Return", "Opened a game of 5 moves.*Black: Cy")
        self.ask("shift+Home", "The start of the game")
        self.ask("shift+j", "3 games reached this position. The commonest move: h8")
        self.ask("Return", "Black plays h8")
        self.hear("3 games reached this position. The commonest move: i9: 2 games. Score: 50%")
        self.ask("Down", "h9: 1 game")
        self.ask("Up", "i9: 2 games")
        self.ask("Return", "White plays i9. The study has this position turned or mirrored")
        self.hear("2 games reached this position. The commonest move: j10")
        self.ask("Return", "Black plays j10")
        self.hear("2 games reached this position. The commonest move: g7")
        self.ask("shift+g", "The next letter")
        self.ask("Return", "label A")

    def test_what_is_left_or_deleted_comes_back(self):
        self.start("--opponent", "hard")
        self.ask("u", "There is no move to undo")
        self.lose_to_hard()
        self.ask("n", "New game")
        self.ask("u", "The game that you left is back. O wins")
        self.ask("j", "You against Hard. Lost")
        self.ask("Delete", "You against Hard")
        self.hear(f"Cancel {BUTTON}")
        self.ask("Tab", f"Delete {BUTTON}")
        self.ask("space", "trash")
        self.choose("Game", "^Trash")
        self.hear("Deleted.*You against Hard")
        self.ask("Return", "It is back")
        self.ask("Escape", "You against Hard. Lost")
        self.assertEqual(self.times_heard("It is back"), 1)

    def test_every_text_field_is_named_on_entry(self):
        self.start("--opponent", "human")
        self.choose("Game", "Names")
        self.hear("First player")
        self.ask("Tab", "Second player")
        self.ask("Escape", BUTTON)
        self.ask("ctrl+k", "Search")
        self.ask("Tab", "List with")
        self.ask("shift+Tab", "Search")
