"""Loading is not validating: what was stored under other limits than today's must still open."""

from typing import TypeVar

_T = TypeVar("_T")


def unchecked(kind: type[_T], **fields: object) -> _T:
    """A frozen dataclass, made without the checks that its constructor would run."""
    made = object.__new__(kind)
    for name, value in fields.items():
        object.__setattr__(made, name, value)
    return made
