"""The clubs' rules by ear."""

import re

from blind_player import CELL, MESSAGE, BlindPlayer


class Club(BlindPlayer):
    def test_a_swap2_opening_and_a_forbidden_cell(self):
        self.start("--size", "15", "--rule", "renju", "--opponent", "human")
        self.another_game()
        self.walk_to("Tab", "Opening")
        self.ask("Down", "Swap2")
        self.ask("Return", "Swap2 starts with three stones")
        self.ask("i", "Your move")
        self.type_cell("f8", "The first player places a white stone")
        self.type_cell("a1", "The first player places a black stone")
        self.type_cell("g8", "The second player chooses a side. Press 1 to take Black, 2 to take")
        self.type_cell("3", "The second player adds two stones")
        self.type_cell("a3", "White plays a3")
        self.type_cell("h10", "The first player chooses a side")
        self.ask("Escape", "h8, empty")
        self.ask("1", r"The first player takes Black\. White's turn")
        self.ask("i", "Your move")
        for mark, cell in (("White", "a5"), ("Black", "h9"), ("White", "a7")):
            self.type_cell(cell, f"{mark} plays {cell}")
        self.type_cell("b", "Forbidden to Black: h8")
        self.ask("Return", "renju, Swap2")
        self.ask("Escape", "h8, empty, forbidden: two open threes")
        self.ask("Return", "h8 is forbidden to Black: two open threes")

    def start_soosorv(self, side):
        self.start("--size", "15", "--rule", "renju", "--opponent", "hard", "--strength", "7.3",
                   "--side", side)
        self.another_game()
        self.walk_to("Tab", "Opening")
        for name in ("Swap2", "Taraguchi-10", "Soosõrv-8"):
            self.ask("Down", name)

    def finish_opening(self, words, stones):
        """Does whatever each message asks for, from these words on, and returns all that it did."""
        done = []
        while (stones := stones + words.count(" plays ")) < 5:
            if "Choose your side" in words:
                answer = "2" if stones == 3 else "1"
            elif "Name how many" in words:
                answer = "3"
            elif offer := re.search(r"Offer fifth move (\d) of", words):
                answer = "a" + offer[1]
            elif keep := re.search(rf"Keep one of the fifth moves\. Offered: ({CELL})", words):
                answer = keep[1]
            else:
                answer = f"{'e' if stones == 3 else 'c'}5" if "Place a" in words else ""
            if answer:
                done.append(answer)
                self.press(*answer, "Return")
            words = self.hear(MESSAGE + "(.*)")[1]
        return done

    def test_a_soosorv_opening_in_the_first_seat(self):
        self.start_soosorv("x")
        self.ask("Return", "Place a black stone at h8")
        self.ask("Return", r"Black plays h8\. Place a white stone within the central 3×3")
        self.ask("Up", "h9, empty, allowed")
        self.ask("Up", "h10, empty(?!, allowed)")
        self.ask("Return", r"This move must be played within the central 3×3 \(g7 to i9\)")
        self.ask("i", "Your move")
        self.type_cell("h9", "White plays h9")
        self.type_cell("h6", "This is direct opening 11, Zuisei")
        self.hear(r"The computer takes")
        self.read -= 1
        self.assertGreaterEqual(len(self.finish_opening("", 3)), 2)

    def test_a_soosorv_opening_in_the_second_seat(self):
        self.start_soosorv("o")
        self.ask("Return",
                 r"This is (in)?direct opening.* Choose your side\. Press 1 to take Black")
        self.ask("2", r"You play White\. Place a white stone")
        self.ask("i", "Your move")
        self.type_cell("e5", "Name how many fifth moves Black must offer")
        self.type_cell("3", "You name the number 3")
        self.assertIn(len(self.finish_opening("", 4)), (1, 3))

    def test_the_clocks_speak_and_pause(self):
        self.start("--opponent", "human")
        self.another_game()
        self.walk_to("Tab", "[Cc]lock.* combo box")
        self.ask("Down", "3 minutes")
        self.ask("Return", "New game")
        self.ask("5", "X plays")
        self.ask("p", "The game is paused")
        self.ask("q", r"X: 3 minutes\. O: [23] minutes.* The game is paused")
