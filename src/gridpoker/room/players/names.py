"""What people and computers are called."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from gridpoker._core.text import visible

UNNAMED = "Guest"

_COMPUTER_NAMES = (
    *("Clover", "Domino", "Ember", "Jinx", "Maple"),
    *("Nova", "Pixel", "Quill", "Rook", "Tango"),
)


def unique_name(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one of the others."""
    taken = set(map(_look, others))
    names = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(each for each in names if _look(each) not in taken)


def computer_name(others: Iterable[str]) -> str:
    taken = set(map(_look, others))
    return next((name for name in _COMPUTER_NAMES if _look(name) not in taken), _COMPUTER_NAMES[0])


def _look(name: str) -> str:
    """What is left of a name when case, spacing and the way that it was typed are set aside."""
    return unicodedata.normalize("NFKC", visible(name)).casefold()
