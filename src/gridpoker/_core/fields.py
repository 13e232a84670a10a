"""Reading JSON that came from outside: an action, a question, a table's options."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from gridpoker._core.text import amount, place, quote
from gridpoker.errors import BadInput

_T = TypeVar("_T")
_REQUIRED: Any = object()


class Fields:
    """A JSON object whose values are checked as they are taken. `null` counts as left out."""

    def __init__(self, data: object, what: str, known: Collection[str] | None = None) -> None:
        if not isinstance(data, Mapping):
            raise BadInput(f"{what} must be a JSON object.")
        for key in data:
            if known is not None and key not in known:
                raise BadInput(f"{what} has no field {quote(key)}. It takes {', '.join(known)}.")
        self._data = {key: value for key, value in data.items() if value is not None}
        self._what = what

    def __contains__(self, key: str) -> bool:
        return key in self._data

    def raw(self, key: str, default: object = _REQUIRED) -> object:
        value = self._data.get(key, default)
        if value is _REQUIRED:
            raise BadInput(f"{self._what} needs '{key}'.")
        return value

    def whole(self, key: str, low: int, high: int, default: int = _REQUIRED) -> int:
        """A whole number in a range, also from text such as `$1,000`."""
        value = self.raw(key, default)
        if isinstance(value, str):
            with place(f"'{key}'"):
                value = amount(value)
        if type(value) is not int or not low <= value <= high:
            raise BadInput(f"'{key}' must be a whole number from {low:,} to {high:,}.")
        return value

    def flag(self, key: str, default: bool = _REQUIRED) -> bool:
        return self._typed(key, default, bool, "true or false")

    def text(self, key: str, default: str = _REQUIRED) -> str:
        return self._typed(key, default, str, "text")

    def items(self, key: str, default: list[Any] = _REQUIRED) -> list[object]:
        return self._typed(key, default, list, "a list")

    def choice(self, key: str, choices: Collection[_T], default: _T = _REQUIRED) -> _T:
        value = self.raw(key, default)
        for choice in choices:
            if choice == value:
                return choice
        raise BadInput(f"'{key}' is {quote(value)}. Choose from {', '.join(map(str, choices))}.")

    def _typed(self, key: str, default: _T, kind: type[_T], name: str) -> _T:
        value = self.raw(key, default)
        if not isinstance(value, kind):
            raise BadInput(f"'{key}' must be {name}.")
        return value
