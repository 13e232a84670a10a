"""The file of learnt weights, in thousandths of a point. `training.py` says how they are learnt."""

import json
from concurrent.futures import Executor
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from gridpoker._core.jobs import Progress

if TYPE_CHECKING:
    from gridpoker.crosscards._engine.kernels.records import Int32s


class WeightsFile(NamedTuple):
    text: str
    weights: int
    same_as_built_in: bool


@cache
def learnt_weights() -> "Int32s":
    """The built-in weights, which `gridpoker crosscards train` made."""
    import numpy as np

    data = json.loads(files(__package__).joinpath("weights.json").read_text("utf-8"))
    return np.array([*data["kept"], *data["last"], *data["threat"]], np.int32)


def learn_weights(
    rounds: int, games: int, seed: int, made_by: str, executor: Executor, progress: Progress
) -> WeightsFile:
    """Train from nothing. The file names the command that it was `made_by`."""
    from gridpoker.crosscards._engine.kernels.state import KEPT_TERMS, THREAT_START
    from gridpoker.crosscards._engine.training import train

    weights = train(rounds, games, seed, executor, progress)
    parts = {
        "version": 1,
        "made_by": made_by,
        "kept": weights[:KEPT_TERMS].tolist(),
        "last": weights[KEPT_TERMS:THREAT_START].tolist(),
        "threat": weights[THREAT_START:].tolist(),
    }
    text = "{\n" + ",\n".join(f'  "{k}": {json.dumps(v)}' for k, v in parts.items()) + "\n}\n"
    return WeightsFile(text, len(weights), bool((weights == learnt_weights()).all()))
