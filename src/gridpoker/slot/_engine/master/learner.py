"""A book while it is being learnt: its regrets, and the detailed rows that it gains on the way."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridpoker._core.jobs import chunk_seed
from gridpoker.slot._engine.master.books import Packed
from gridpoker.slot._engine.master.kernels import situations
from gridpoker.slot._engine.master.kernels.betting import (
    ACTIONS,
    CALL,
    FIXED,
    SIZES,
    SMALL,
    Spots,
)
from gridpoker.slot._engine.master.kernels.learning import learn
from gridpoker.slot._engine.master.kernels.playing import Deals
from gridpoker.slot._engine.master.kernels.situations import (
    LEVELS,
    OUTLINES,
    Book,
)

_MOST_STEPS, _FEWEST_STEPS, _STEPS_PER_EFFORT = 200, 4, 4000
# Rows are added for this part of the steps, so that the last still have time to be learnt.
_GROWING_PART = 0.5
# A situation gets a row when it has been met so often for each bucket: an outline, or a detail.
_VISITS_FOR_OUTLINE, _VISITS_FOR_DETAIL = 1, 250
# A best response is learnt from fewer visits, since its opponent stands still.
_VISITS_FOR_RESPONSE = 60
# An outline met less often than this for each bucket borrows the row of one like it.
_VISITS_TO_KEEP = 60
_SITUATIONS_COUNTED = 1 << 19
# A careless player adds this much to every action's share.
_SLIPS = 0.1
# Smaller shares than this are mostly sampling noise.
_LEAST_SHARE = 0.06


class Learner:
    """Learns in self-play or, given an `opponent`, a best response to it.

    For each hand of self-play it also plays `careless` hands against a self who makes random
    slips. Of the many strategies that are about equally safe, that picks one that punishes errors.

    In the `reckless` part of the deals, about half the opponents raise whatever they hold. Among
    careful players, raise after raise means the best hand, so nothing else would learn to call.
    """

    def __init__(
        self,
        starts: Spots,
        deals: Deals,
        hands: int,
        steps: int,
        seed: int,
        opponent: Book | None = None,
        careless: float = 0.0,
        reckless: float = 0.0,
    ) -> None:
        self._starts, self._deals, self._seed, self._careless = starts, deals, seed, careless
        self._hands, self._steps = -(-hands // steps), steps
        self._opponent = opponent and opponent._replace(weights=opponent.weights.astype(np.float32))
        self._buckets = int(deals.own_buckets.max()) + 1
        actions = SMALL + 1 if starts[0]["limit"] == FIXED else ACTIONS
        if reckless:
            # The others see a reckless player's hand as one more bucket, which always raises.
            rng, shape = np.random.default_rng(seed), deals.buckets.shape
            chosen = (rng.random((shape[0], 1, 1)) < reckless) & (rng.random((*shape[:2], 1)) < 0.5)
            self._deals = deals._replace(buckets=np.where(chosen, self._buckets, deals.buckets))
        # Row 0 serves every outline that has none of its own yet.
        self._regrets = np.zeros((1, self._buckets + bool(reckless), actions), np.float32)
        self._averages = self._regrets.copy()
        self._rows: dict[int, int] = {}
        self._visits: dict[int, float] = {}
        self._book = self._index()

    def take_step(self, step: int) -> None:
        """Learn from the next hands. Each step, from 1, counts for more than the last."""
        self._regrets[:, self._buckets :, SMALL] = 1
        book, seen = self._book._replace(weights=self._regrets), np.empty(_SITUATIONS_COUNTED, int)
        unkept = self._averages[..., :0].copy()
        if hands := round(self._careless * self._hands):
            totals = np.maximum(self._averages.sum(axis=2, keepdims=True), np.float32(1e-9))
            slipping = book._replace(weights=self._averages / totals + np.float32(_SLIPS))
            seed = chunk_seed(self._seed, step, "careless")
            learn(self._starts, self._deals, book, slipping, unkept, seen, hands, seed)
        averages = unkept if self._opponent else self._averages
        others, seed = self._opponent or book, chunk_seed(self._seed, step)
        decisions = learn(
            self._starts, self._deals, book, others, averages, seen, self._hands, seed
        )
        self._regrets *= step / (step + 1)
        self._averages *= (step / (step + 1)) ** 2
        if step <= _GROWING_PART * self._steps:
            self._grow(seen[:decisions], max(1, decisions / len(seen)))

    def packed(self) -> Packed:
        """The average strategy or, against a fixed opponent, the actions with most regret."""
        regrets, averages = self._regrets[:, : self._buckets], self._averages[:, : self._buckets]
        best = regrets == regrets.max(axis=2, keepdims=True)
        # An action that was never on the menu has a regret of exactly 0.
        best &= regrets != 0
        best[..., CALL] |= ~best.any(axis=2)
        met = averages.sum(axis=2, keepdims=True) >= 1
        shares = _shares(np.where(met, averages, best))
        shares = _shares(np.where(shares < _LEAST_SHARE, 0, shares))
        outlines = [key for key in self._rows if key < OUTLINES]
        most = max(self._visits[key] for key in outlines)
        least = min(_VISITS_TO_KEEP * self._buckets, most / 100)
        outlines = [key for key in outlines if self._visits[key] >= least]
        keys = sorted(outlines + [key for key in self._rows if key >= OUTLINES])
        return Packed.of(keys, shares[[self._rows[key] for key in keys]])

    def _grow(self, seen: NDArray[np.int64], visits_each: float) -> None:
        """Give rows to the situations that have earned them, each starting from its parent's."""
        whole, counts = np.unique(seen, return_counts=True)
        parents, parts = list(range(len(self._regrets))), [1.0] * len(self._regrets)
        detail = _VISITS_FOR_RESPONSE if self._opponent else _VISITS_FOR_DETAIL
        for level in range(LEVELS):
            keys, places = np.unique(situations.at_level(whole, level), return_inverse=True)
            visits = np.bincount(places, counts) * visits_each
            above = situations.at_level(keys, max(level - 1, 0))
            needed = (detail if level else _VISITS_FOR_OUTLINE) * self._buckets
            for key, parent, more in zip(
                keys.tolist(), above.tolist(), visits.tolist(), strict=True
            ):
                if level and parent not in self._rows:
                    continue
                self._visits[key] = self._visits.get(key, 0) + more
                if key not in self._rows and self._visits[key] >= needed:
                    row = self._rows[parent] if level else 0
                    self._rows[key] = len(parents)
                    parents.append(parents[row])
                    part = self._visits[key] / self._visits[parent] if level else 0
                    parts.append(parts[row] * part)
        scale = np.array(parts, np.float32)[:, None, None]
        self._regrets = self._regrets[parents] * scale
        self._averages = self._averages[parents] * scale
        self._book = self._index()

    def _index(self) -> Book:
        outline_rows = np.zeros(OUTLINES, np.int32)
        outlines = [key for key in self._rows if key < OUTLINES]
        outline_rows[outlines] = [self._rows[key] for key in outlines]
        details = {key: row for key, row in self._rows.items() if key >= OUTLINES}
        return Book(outline_rows, situations.hash_table(details), self._regrets, SIZES)


def steps_for(effort: float) -> int:
    return max(_FEWEST_STEPS, min(_MOST_STEPS, round(_STEPS_PER_EFFORT * effort)))


def _shares(weights: NDArray[Any]) -> NDArray[np.float64]:
    return np.asarray(weights / weights.sum(axis=2, keepdims=True), np.float64)
