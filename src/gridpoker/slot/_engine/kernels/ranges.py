"""Deals in which the opponents hold what their betting suggests, and what a seat wins in them."""

from collections.abc import Mapping, Sequence
from math import prod
from random import Random

import numpy as np
from numpy.typing import NDArray

from gridpoker.slot._engine.clues import Clue
from gridpoker.slot._engine.kernels import dealing, deals, rating
from gridpoker.slot._engine.kernels.rating import CardArray
from gridpoker.slot._rules.layouts import HOLE_CARDS
from gridpoker.slot._rules.view import View

Floats = NDArray[np.float64]
Stays = NDArray[np.bool_]

_RANGE = 512
_STEPS = (np.arange(_RANGE) + 0.5) / _RANGE
_HOLE: tuple[None, ...] = (None,) * HOLE_CARDS
# The odds that somebody at the table bets anything. Raise upon raise makes it the likelier story.
_RECKLESS = 0.1


class Outlook:
    """A sample of the ways in which a hand may end, as one seat sees it.

    `trust` is how far the clues are believed, from 0 to 1. `effort` is the number of deals.
    """

    def __init__(
        self,
        view: View,
        clues: Mapping[int, Sequence[Clue]],
        trust: float,
        effort: int,
        rng: Random,
    ) -> None:
        options, seats = view.options, [player.seat for player in view.opponents]
        own = (*view.board, *view.hole)
        deck = deals.deck_without(own)
        # Later rounds have narrower ranges, and so need more hands to tell them apart.
        pool = _drawn(deck, effort * (2 + view.round) // 8, HOLE_CARDS, rng)
        rounds = {view.round} | {clue.round for seat in seats for clue in clues[seat]}
        orders = {round: _worst_first(view, round, pool, effort, rng) for round in sorted(rounds)}
        order = orders[view.round]
        ranges = np.empty((len(seats), _RANGE, HOLE_CARDS), np.uint8)
        for place, seat in enumerate(seats):
            reckless = _RECKLESS / len(view.players) * prod(clue.reckless for clue in clues[seat])
            reached = np.cumsum((_likelihoods(clues[seat], orders)[order] + reckless) ** trust)
            ranges[place] = pool[order[np.searchsorted(reached, _STEPS * reached[-1])]]
        block = deals.copies(own + _HOLE * len(seats), effort)
        self._drawn = np.empty((effort, len(seats)), np.int64)
        seed = rng.getrandbits(63)
        dealing.deal_from_ranges(block, deals.gaps_in(view.board), ranges, deck, seed, self._drawn)
        self._highs = deals.strengths(options, block)
        self._lows = deals.strengths(options, block, low=True) if options.hilo else self._highs
        self._least_low = deals.least_low(options)

    def staying(self, parts: Sequence[float]) -> Stays:
        """Who stays in each deal, if each opponent goes on with the best part of their range."""
        stays: Stays = self._drawn >= (1 - np.array(parts)) * _RANGE
        return stays

    def shares(self, stays: Stays) -> Floats:
        """The seat's share of a pot in each deal, against those who stay."""
        found = np.empty(len(stays))
        rating.first_shares(self._highs, self._lows, self._least_low, stays, found)
        return found

    def winnings(self, stays: Stays, own: int, paid: Sequence[int], full: Sequence[int]) -> float:
        """The chips that the seat gets back on average, pot by pot, having paid `own` in all.

        `paid` is what the others have paid, opponents first. One who stays makes it `full`.
        """
        chips, floor = 0.0, 0
        for cap in sorted({own, *full}):
            before, after = (np.clip(each, floor, cap) - floor for each in (paid, full))
            pots = cap - floor + before.sum() + stays @ (after - before[: len(full)])
            chips += float((self.shares(stays & (after > 0)) * pots).mean())
            floor = cap
        return chips

    def when_called(self, stays: Stays) -> tuple[float, float]:
        """How often somebody stays, and what the seat then gets back for each chip that it bets."""
        callers = stays @ np.ones(stays.shape[1], np.int64)
        called = int(np.count_nonzero(callers))
        returned = (self.shares(stays) * (callers + 1) * (callers > 0)).sum()
        return called / len(stays), float(returned) / max(called, 1)


def _drawn(deck: CardArray, rows: int, size: int, rng: Random) -> CardArray:
    drawn = np.empty((rows, size), np.uint8)
    dealing.deal_at_random(drawn, np.arange(size, dtype=np.uint8), deck, rng.getrandbits(63))
    return drawn


def _worst_first(
    view: View, round: int, pool: CardArray, effort: int, rng: Random
) -> NDArray[np.intp]:
    """The pool's order by how good each hand looked in a round, over a few ways to go on."""
    options = view.options
    board = options.layout.face_up(view.board, round)
    gaps = deals.gaps_in(board)
    count = (6 if round == view.round else 4) * effort // len(pool) if len(gaps) else 1
    runouts = _drawn(deals.deck_without(board), count, len(gaps) + HOLE_CARDS, rng)
    block = deals.copies(board + _HOLE, count * len(pool))
    dealing.deal_boards_to_all(block, gaps, runouts, pool)
    rivals, standing = min(len(pool), max(32, 512 // count)), np.zeros(len(pool))
    rating.add_standings(deals.strengths(options, block).reshape(count, -1), rivals, standing)
    if options.hilo:
        lows = deals.strengths(options, block, low=True).reshape(count, -1)
        lows[lows < deals.least_low(options)] = 0
        rating.add_standings(lows, rivals, standing)
    # Sorting is stable so that ties fall the same way on every processor.
    return np.argsort(standing, kind="stable")


def _likelihoods(clues: Sequence[Clue], orders: Mapping[int, NDArray[np.intp]]) -> Floats:
    """For each hand of the pool, the chance that it would have been played so."""
    weights = np.ones(len(next(iter(orders.values()))))
    for clue in clues:
        order = orders[clue.round]
        ranked = weights[order]
        reached = np.cumsum(ranked)
        blur = 0.75 * min(clue.edge, 1 - clue.edge)
        rises = (clue.edge - blur, clue.edge + blur)
        weights[order] = ranked * np.interp(reached / reached[-1], rises, (clue.below, clue.above))
    return weights
