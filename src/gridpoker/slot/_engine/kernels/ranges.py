"""Deals in which the opponents hold what their betting suggests, and what a seat wins in them."""

from collections.abc import Mapping, Sequence
from math import prod
from random import Random

import numpy as np
from numpy.typing import NDArray

from gridpoker.slot._engine.clues import Clue
from gridpoker.slot._engine.kernels import dealing, rating, showdowns
from gridpoker.slot._engine.kernels.arrays import CardBytes, Flags, Floats
from gridpoker.slot._rules.layouts import HOLE_CARDS
from gridpoker.slot._rules.view import View

# A range is this many hands, worst first, taken at even steps through a player's likely hands.
_RANGE_SIZE = 512
_STEPS = (np.arange(_RANGE_SIZE) + 0.5) / _RANGE_SIZE
_UNKNOWN_HOLE: tuple[None, ...] = (None,) * HOLE_CARDS
# These are the odds that somebody at the table bets whatever they hold. With each raise that a
# player makes, that becomes a likelier explanation than a still better hand.
_RECKLESS_ODDS = 0.1
# Ranges are drawn from a pool of this many hands for each unit of effort. A later round has
# narrower ranges, and needs more hands to tell them apart.
_POOL_BY_ROUND = (0.25, 0.375, 0.5, 0.625)
# Ordering the pool takes this many deals for each unit of effort, in this round or an earlier one.
_ORDERING_NOW, _ORDERING_EARLIER = 6, 4
# A hand of the pool is compared with about this many others in all, and some on every runout.
_COMPARISONS, _FEWEST_RIVALS = 512, 32
# Nobody's threshold is sharp, so a clue's edge is spread over this part of the room around it.
_EDGE_BLUR = 0.75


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
        deck = dealing.deck_without(own)
        pool = _random_cards(deck, int(effort * _POOL_BY_ROUND[view.round]), HOLE_CARDS, rng)
        rounds = {view.round} | {clue.round for seat in seats for clue in clues[seat]}
        orders = {round: _worst_first(view, round, pool, effort, rng) for round in sorted(rounds)}
        order = orders[view.round]
        ranges = np.empty((len(seats), _RANGE_SIZE, HOLE_CARDS), np.uint8)
        for place, seat in enumerate(seats):
            given = clues[seat]
            reckless = _RECKLESS_ODDS / len(view.players) * prod(clue.reckless for clue in given)
            reached = np.cumsum((_likelihoods(given, orders)[order] + reckless) ** trust)
            ranges[place] = pool[order[np.searchsorted(reached, _STEPS * reached[-1])]]
        block = dealing.copies(own + _UNKNOWN_HOLE * len(seats), effort)
        # This records where in each opponent's range their hand in each deal came from.
        self._places = np.empty((effort, len(seats)), np.int64)
        seed = rng.getrandbits(63)
        dealing.deal_from_ranges(
            block, dealing.gaps_in(view.board), ranges, deck, seed, self._places
        )
        self._highs = showdowns.strengths(options, block)
        self._lows = showdowns.strengths(options, block, low=True) if options.hilo else self._highs
        self._least_low = showdowns.least_low(options)

    def staying(self, parts: Sequence[float]) -> Flags:
        """Who stays in each deal, if each opponent goes on with the best part of their range."""
        stays: Flags = self._places >= (1 - np.array(parts)) * _RANGE_SIZE
        return stays

    def shares(self, stays: Flags) -> Floats:
        """The seat's share of a pot in each deal, against those who stay."""
        found = np.empty(len(stays))
        rating.first_player_shares(self._highs, self._lows, self._least_low, stays, found)
        return found

    def winnings(self, stays: Flags, own: int, paid: Sequence[int], full: Sequence[int]) -> float:
        """The chips that the seat gets back on average, pot by pot, having paid `own` in all.

        `paid` is what each of the others has paid so far, the opponents before those who folded.
        `full` is what each opponent will have paid if they stay.
        """
        chips, floor = 0.0, 0
        for cap in sorted({own, *full}):
            before, after = (np.clip(each, floor, cap) - floor for each in (paid, full))
            pots = cap - floor + before.sum() + stays @ (after - before[: len(full)])
            chips += float((self.shares(stays & (after > 0)) * pots).mean())
            floor = cap
        return chips

    def when_called(self, stays: Flags) -> tuple[float, float]:
        """How often somebody stays, and what the seat then gets back for each chip that it bets."""
        callers = stays @ np.ones(stays.shape[1], np.int64)
        called = int(np.count_nonzero(callers))
        returned = (self.shares(stays) * (callers + 1) * (callers > 0)).sum()
        return called / len(stays), float(returned) / max(called, 1)


def _random_cards(deck: CardBytes, rows: int, size: int, rng: Random) -> CardBytes:
    drawn = np.empty((rows, size), np.uint8)
    dealing.deal_at_random(drawn, np.arange(size, dtype=np.uint8), deck, rng.getrandbits(63))
    return drawn


def _worst_first(
    view: View, round: int, pool: CardBytes, effort: int, rng: Random
) -> NDArray[np.intp]:
    """The pool's order by how good each hand looked in a round, over a few random runouts."""
    options = view.options
    board = options.layout.face_up(view.board, round)
    gaps = dealing.gaps_in(board)
    work = effort * (_ORDERING_NOW if round == view.round else _ORDERING_EARLIER)
    count = work // len(pool) if len(gaps) else 1
    runouts = _random_cards(dealing.deck_without(board), count, len(gaps) + HOLE_CARDS, rng)
    block = dealing.copies(board + _UNKNOWN_HOLE, count * len(pool))
    dealing.deal_runouts(block, gaps, runouts, pool)
    rivals = min(len(pool), max(_FEWEST_RIVALS, _COMPARISONS // count))
    standing = np.zeros(len(pool))
    rating.add_standings(showdowns.strengths(options, block).reshape(count, -1), rivals, standing)
    if options.hilo:
        lows = showdowns.strengths(options, block, low=True).reshape(count, -1)
        lows[lows < showdowns.least_low(options)] = 0
        rating.add_standings(lows, rivals, standing)
    # Sorting is stable so that ties fall the same way on every processor.
    return np.argsort(standing, kind="stable")


def _likelihoods(clues: Sequence[Clue], orders: Mapping[int, NDArray[np.intp]]) -> Floats:
    """For each hand of the pool, the chance that it would have given these clues."""
    weights = np.ones(len(next(iter(orders.values()))))
    for clue in clues:
        order = orders[clue.round]
        ranked = weights[order]
        reached = np.cumsum(ranked)
        blur = _EDGE_BLUR * min(clue.edge, 1 - clue.edge)
        rises = (clue.edge - blur, clue.edge + blur)
        weights[order] = ranked * np.interp(reached / reached[-1], rises, (clue.below, clue.above))
    return weights
