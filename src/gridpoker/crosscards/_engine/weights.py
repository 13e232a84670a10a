"""The learnt weights, in thousandths of a point. `training.py` says how they are learnt."""

import json
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gridpoker.crosscards._engine.kernels.records import Int32s


@cache
def learnt_weights() -> "Int32s":
    """The built-in weights, which `gridpoker crosscards train` made."""
    import numpy as np

    data = json.loads(files(__package__).joinpath("weights.json").read_text("utf-8"))
    return np.array([*data["kept"], *data["last"], *data["threat"]], np.int32)
