"""A policy that was trained in an environment, as one of the library's strategies."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any, SupportsIndex, TypeAlias

from gridpoker import crisscross, crosscards, slot
from gridpoker._core.encoding import Encoding, Mask, Observation, Steps, checked_action
from gridpoker._core.text import quote
from gridpoker.crisscross._engine.encoding import RoundEncoding
from gridpoker.crosscards._engine.encoding import GameEncoding
from gridpoker.errors import BadInput, IllegalAction
from gridpoker.slot._engine.encoding import HandEncoding

Policy: TypeAlias = Callable[[Observation, Mask], SupportsIndex]

_ROUND_ENCODING = RoundEncoding()
_game_encoding, _hand_encoding = lru_cache(GameEncoding), lru_cache(HandEncoding)


class _PolicyStrategy:
    """It is a class and no closure, so that it pickles for other processes if its policy does."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)

    def __call__(self, view: object, rng: Random | None = None) -> Any:
        encoding = _encoding_for(view)
        steps: Steps = ()
        while (mask := encoding.mask(view, steps)).any():
            action = self._policy(encoding.observe(view, steps), mask.copy())
            steps += (checked_action(action, mask),)
            if (move := encoding.move(view, steps)) is not None:
                return move
        raise IllegalAction("It is not this player's turn.")


def as_strategy(policy: Policy) -> Callable[..., Any]:
    """A `Strategy` for any of the games, from a function of an observation's array and a mask."""
    if not callable(policy):
        raise BadInput(f"{quote(policy)} is not a function of an observation and a mask.")
    return _PolicyStrategy(policy)


def _encoding_for(view: object) -> Encoding[Any, Any]:
    match view:
        case crisscross.Position():
            return _ROUND_ENCODING
        case crosscards.View():
            return _game_encoding(view.rules, len(view.scores))
        case slot.View():
            return _hand_encoding(view.options, len(view.players))
    raise BadInput(f"{quote(view)} is not a View, nor a Position of Criss Cross Poker.")
