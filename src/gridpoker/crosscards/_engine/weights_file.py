"""Training anew, and writing what was learnt in the form of `weights.json`."""

import json
from concurrent.futures import Executor
from typing import NamedTuple

from gridpoker._core.jobs import Progress
from gridpoker.crosscards._engine.weights import learnt_weights


class WeightsFile(NamedTuple):
    text: str
    weights: int
    same_as_built_in: bool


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
