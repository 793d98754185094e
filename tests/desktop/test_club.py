"""The clubs' rules by ear."""

from blind_player import BlindPlayer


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

    def test_the_clocks_speak_and_pause(self):
        self.start("--opponent", "human")
        self.another_game()
        self.walk_to("Tab", "Clock")
        self.ask("Down", "3 minutes")
        self.ask("Return", "New game")
        self.ask("5", "X plays")
        self.ask("p", "The game is paused")
        self.ask("q", r"X: 3 minutes\. O: [23] minutes.* The game is paused")
