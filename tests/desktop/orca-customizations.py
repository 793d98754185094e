"""Orca reads this file as it starts."""

import orca.settings
from gi.repository import Atspi

orca.settings.speechServerFactory = "transcript"

# For a minute after a program has ended, Orca 48 remembers its parts by their addresses, and takes
# new parts at those addresses for them. The tests restart the game at once, so no part is freed.
address_of = Atspi.Accessible.__hash__
kept = {}


def keep(part):
    kept[address_of(part)] = part
    return address_of(part)


Atspi.Accessible.__hash__ = keep
