"""A game as learning programs take it: a view is one flat array, and a move is numbered actions.

The layouts are public, so a released one never changes.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from math import prod
from typing import Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridpoker._core.text import quote
from gridpoker.errors import BadInput, IllegalAction

View = TypeVar("View")
Move = TypeVar("Move")

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]
# These are the actions taken so far towards a move. Only CrossCards needs more than one.
Steps: TypeAlias = tuple[int, ...]

# A refusal lists at most this many of the legal actions.
_MOST_LISTED = 12


class Part(NamedTuple):
    """A named stretch of an observation, with the bounds of its values."""

    shape: tuple[int, ...]
    high: float = 1
    low: float = 0


class Encoding(ABC, Generic[View, Move]):
    """It is given only views, so no array can hold a secret."""

    def __init__(self, actions: int, parts: Mapping[str, Part]) -> None:
        self.actions, self.parts = actions, parts
        self.size = 0
        self._stretches = {}
        for name, part in parts.items():
            self._stretches[name] = slice(self.size, self.size + prod(part.shape))
            self.size += prod(part.shape)

    def bounds(self) -> tuple[Observation, Observation]:
        parts = self.parts.values()
        sizes = [prod(part.shape) for part in parts]
        low, high = np.array([(part.low, part.high) for part in parts], np.float32).T
        return low.repeat(sizes), high.repeat(sizes)

    def split(self, observation: ArrayLike) -> dict[str, Observation]:
        """The parts of an observation, or of a batch, in their shapes and without a copy."""
        flat = np.asarray(observation)
        if flat.shape[-1:] != (self.size,):
            given = "a dict" if isinstance(observation, Mapping) else f"the shape {flat.shape}"
            raise BadInput(f"An observation is an array of {self.size:,} numbers, not {given}.")
        return {
            name: flat[..., self._stretches[name]].reshape(flat.shape[:-1] + part.shape)
            for name, part in self.parts.items()
        }

    def observe(self, view: View, steps: Steps = ()) -> Observation:
        observation = np.zeros(self.size, np.float32)
        self._fill(self.split(observation), view, steps)
        return observation

    def mask(self, view: View, steps: Steps = ()) -> Mask:
        """1 for each action that leads on to a legal move. Off the viewer's turn there is none."""
        mask = np.zeros(self.actions, np.int8)
        self._allow(mask, view, steps)
        return mask

    @abstractmethod
    def move(self, view: View, steps: Steps) -> Move | None:
        """The move that legal steps make, or None if it takes more."""

    @abstractmethod
    def steps(self, view: View, move: Move) -> Steps:
        """The steps that make a legal move."""

    @abstractmethod
    def _fill(self, parts: dict[str, Observation], view: View, steps: Steps) -> None: ...

    @abstractmethod
    def _allow(self, mask: Mask, view: View, steps: Steps) -> None: ...


def checked_action(action: object, mask: Mask) -> int:
    """An action that the mask allows, from any kind of integer."""
    given = np.asarray(action, dtype=object if isinstance(action, tuple | list) else None)
    if given.ndim or given.dtype.kind not in "iu":
        raise BadInput(f"An action is one whole number, not {quote(repr(action))}.")
    number = int(given)
    if 0 <= number < len(mask) and mask[number]:
        return number
    legal = np.flatnonzero(mask).tolist()
    listed = ", ".join(map(str, legal[:_MOST_LISTED])) + ", …" * (len(legal) > _MOST_LISTED)
    raise IllegalAction(f"Action {number} is not legal now. The mask allows {listed or 'none'}.")
