"""What people and computers are called."""

from collections.abc import Iterable
from itertools import count

UNNAMED = "Guest"

_COMPUTER_NAMES = (
    *("Clover", "Domino", "Ember", "Jinx", "Maple"),
    *("Nova", "Pixel", "Quill", "Rook", "Tango"),
)


def unique_name(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if one of the others has it already."""
    taken = {other.casefold() for other in others}
    names = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(each for each in names if each.casefold() not in taken)


def computer_name(others: Iterable[str]) -> str:
    taken = set(others)
    return next((name for name in _COMPUTER_NAMES if name not in taken), _COMPUTER_NAMES[0])
