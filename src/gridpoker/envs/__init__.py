"""The three games as environments for reinforcement learning. They need the extra `envs`.

Criss Cross Poker is a Gymnasium environment, and the other two are PettingZoo's turn-based kind.
"""

try:
    import gymnasium as _gymnasium  # noqa: F401
    import pettingzoo as _pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "gridpoker.envs needs Gymnasium and PettingZoo: install gridpoker's extra 'envs', "
        "as in: pip install '.[envs]'",
        name=error.name,
    ) from None

from gridpoker.envs._crisscross import crisscross_env
from gridpoker.envs._crosscards import crosscards_env
from gridpoker.envs._policy import as_strategy
from gridpoker.envs._slot import slot_env

__all__ = ["as_strategy", "crisscross_env", "crosscards_env", "slot_env"]
