"""Whole numbers as programs pass them, which are often NumPy's."""

from numbers import Integral
from typing import TypeVar, cast

Value = TypeVar("Value")


def plain(value: Value) -> Value:
    """An integer of another library as an `int`. Anything else is left for its caller to judge."""
    if isinstance(value, int) or not isinstance(value, Integral):
        return value
    return cast(Value, int(value))
