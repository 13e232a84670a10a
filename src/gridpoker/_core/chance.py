"""Where a game gets its luck."""

from collections.abc import MutableSequence
from typing import Any, Protocol


class Chance(Protocol):
    """A source of shuffles and draws. `random.Random` is one."""

    def shuffle(self, items: MutableSequence[Any], /) -> None: ...

    def randrange(self, stop: int, /) -> int: ...
