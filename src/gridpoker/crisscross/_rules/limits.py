"""The limits on wagers and pay tables, and the check that holds a number to one."""

from gridpoker._core.text import amount, place, quote
from gridpoker.errors import BadInput

# The least ante applies only at a table. The library and the commands take any from $1.
MIN_ANTE, MAX_ANTE, MAX_BONUS = 5, 500, 100
MAX_PLAYERS = 6
# These keep the kernels' sums well inside 64 bits.
MAX_ODDS, LARGEST_MAX_PAYOUT = 1_000_000, 1_000_000_000


def whole_number(name: str, value: object, low: int, high: int) -> int:
    """A whole number in a range, also from `8.0` or `"$1,000"`."""
    if isinstance(value, str):
        with place(name):
            value = amount(value)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise BadInput(f"{name} must be a whole number, not {quote(value)}.")
    number: int = value.__index__()
    if number < low:
        raise BadInput(f"{name} cannot be {'negative' if low == 0 else f'less than {low:,}'}.")
    if number > high:
        raise BadInput(f"{name} is too large: the most is {high:,}.")
    return number


def checked_ante(ante: int | str) -> int:
    return whole_number("The ante", ante, 1, MAX_ANTE)


def checked_bonus(bonus: int | str) -> int:
    return whole_number("The bonus wager", bonus, 0, MAX_BONUS)
