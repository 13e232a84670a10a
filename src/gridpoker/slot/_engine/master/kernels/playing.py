"""Playing hands to their end from books."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridpoker._core.kernel_cache import lean_kernel
from gridpoker.slot._engine.master.kernels.betting import (
    ACTIONS,
    CALL,
    NOBODY,
    Spot,
    Spots,
    pay,
    total_for,
    winnings,
)
from gridpoker.slot._engine.master.kernels.situations import Book, fill_shares, row_of, situation_of

# Each deal has this many numbers of a seed's sequence to itself.
NUMBERS_A_DEAL = 1 << 16


class Deals(NamedTuple):
    """Cards as the books see them."""

    # These run by deal, player and round: for the hero's book, and for the others'.
    own_buckets: NDArray[np.uint8]
    buckets: NDArray[np.uint8]
    # These run by deal and round.
    textures: NDArray[np.uint8]
    # These run by deal, player and half of the pot.
    strengths: NDArray[np.int32]


@lean_kernel
def uniform(seed: int, count: int) -> float:
    """The `count`th number from 0 to 1 of a seed's sequence, by Steele's SplitMix64."""
    mixed = np.uint64(seed) + np.uint64(count) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return float(np.int64(mixed >> np.uint64(11))) / (1 << 53)


@lean_kernel
def luck_of(spot: Spot, seed: int, deal: int) -> tuple[float, float]:
    """Numbers to dither a price and to draw an action.

    A player has the same ones at like moments of a deal, so two lines of play differ by less luck.
    """
    moment = (spot.bets[spot.round] * 4 + spot.round) * 16 + spot.turn
    drawn = uniform(seed, deal * NUMBERS_A_DEAL + moment)
    return drawn * 4096 - int(drawn * 4096), drawn


@lean_kernel
def draw_action(shares: NDArray[np.float64], luck: float) -> int:
    drawn = CALL
    for action in range(ACTIONS):
        if 0 <= luck < shares[action]:
            drawn = action
        luck -= shares[action]
    return drawn


@lean_kernel
def look_up(book: Book, situation: int, menu: int, out: NDArray[np.float64]) -> None:
    """Each action's share for every bucket."""
    row = row_of(book, situation)
    for bucket in range(len(out)):
        fill_shares(book, row, bucket, menu, out[bucket])


def play_out(
    starts: Spots, deals: Deals, hero: int, own: Book, others: Book, seed: int
) -> NDArray[np.float64]:
    """For each start and deal, the hero's winnings less all that the hero paid in the hand."""
    out = np.empty((len(starts), len(deals.textures)))
    _play_out(starts, deals, hero, own, others, seed, starts[:1].copy(), np.empty(ACTIONS), out)
    return out


@lean_kernel
def _play_out(
    starts: Spots,
    deals: Deals,
    hero: int,
    own: Book,
    others: Book,
    seed: int,
    spots: Spots,
    shares: NDArray[np.float64],
    out: NDArray[np.float64],
) -> None:
    spot: Spot = spots[0]
    for deal in range(len(deals.textures)):
        for start in range(len(starts)):
            spots[0] = starts[start]
            while spot.turn != NOBODY and spot.live >> hero & 1:
                book = own if spot.turn == hero else others
                buckets = deals.own_buckets if spot.turn == hero else deals.buckets
                dither, luck = luck_of(spot, seed, deal)
                # Given bytes, the helpers would be compiled a second time.
                texture = int(np.int64(deals.textures[deal, spot.round]))
                bucket = int(np.int64(buckets[deal, spot.turn, spot.round]))
                situation, menu = situation_of(spot, texture, dither)
                fill_shares(book, row_of(book, situation), bucket, menu, shares)
                pay(spot, total_for(spot, draw_action(shares, luck), book.sizes))
            out[start, deal] = winnings(spot, hero, deals.strengths[deal]) - spot.paid[hero]
