"""Sums over every way in which a cross can fall, for one hole.

Cards come in kinds, of which the deck holds `count[kind]`, and an arm is a pair of kinds. Sums are
whole dollars times ways. Loops over Down arms are innermost, so that they vectorise.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridpoker._core.kernel_cache import inlined, kernel
from gridpoker.crisscross._engine.kernels.outcomes import Bytes, Ints

# Worse than any fold, and safe to add to.
UNAFFORDABLE = -(1 << 40)


class Deals(NamedTuple):
    """The arms and middles that may come, with each hand's outcome by `[middle, arm]`."""

    stock: Ints
    across: Ints
    down: Ints
    middles: Ints
    across_outcomes: Bytes
    down_outcomes: Bytes


class Payouts(NamedTuple):
    """`cuts[across outcome, down outcome, bets]` is what the maximum payout withholds."""

    ante: int
    odds: Ints
    cuts: Ints


class DownRows(NamedTuple):
    """By `[middle, down arm]`: the Down bet's odds, its ante's, and middles that the arm holds."""

    odds: NDArray[np.int32]
    ante: NDArray[np.int32]
    held: NDArray[np.int32]


@inlined
def _ways(left: Ints, first: int, second: int) -> int:
    ways: int = left[first] * left[second]
    return (ways - left[first]) // 2 if first == second else ways


@inlined
def _without(stock: Ints, first: int, second: int) -> Ints:
    left = stock.copy()
    left[first] -= 1
    left[second] -= 1
    return left


@kernel
def sum_middles(deals: Deals, rows: DownRows, payouts: Payouts, arm: int, sums: Ints) -> None:
    """Fill `sums[bets, down arm]` for one Across arm. `bets` is 0 for 1,1,1, and 26 for 3,3,3."""
    left = _without(deals.stock, deals.across[arm, 0], deals.across[arm, 1])
    width = len(deals.down)
    # Without the maximum a round's result is linear in its bets, so four sums give all 27.
    parts = np.zeros((4, width), np.int32)
    antes, across, down, middle = parts[0], parts[1], parts[2], parts[3]
    for m in range(len(deals.middles)):
        outcome = deals.across_outcomes[m, arm]
        odds, ante = np.int32(payouts.odds[outcome]), np.int32(min(outcome, 2) - 1)
        copies = np.int32(left[deals.middles[m]])
        down_odds, down_ante, held = rows.odds[m], rows.ante[m], rows.held[m]
        for n in range(width):
            antes[n] += (copies - held[n]) * (ante + down_ante[n])
            across[n] += (copies - held[n]) * odds
        for n in range(width):
            down[n] += (copies - held[n]) * down_odds[n]
            middle[n] += (copies - held[n]) * max(odds, down_odds[n])
    for bets in range(27):
        a, d, b, row = bets // 9 + 1, bets // 3 % 3 + 1, bets % 3 + 1, sums[bets]
        for n in range(width):
            row[n] = payouts.ante * (antes[n] + a * across[n] + d * down[n] + b * middle[n])

    # Where the largest bets are not cut, none are.
    cuts = payouts.cuts
    for m in range(len(deals.middles) if len(cuts) else 0):
        outcome, copies = deals.across_outcomes[m, arm], left[deals.middles[m]]
        for n in range(width):
            other = deals.down_outcomes[m, n]
            if cuts[outcome, other, 26]:
                for bets in range(27):
                    sums[bets, n] -= (copies - rows.held[m, n]) * cuts[outcome, other, bets]


@kernel
def sum_crosses(
    deals: Deals, rows: DownRows, payouts: Payouts, budget: int, sums: Ints, picks: Bytes
) -> None:
    """Fill `sums[across arm, bets]`, given the best last decision, and `picks[..., down arm]`.

    Here `bets` is 0 for 1,1 and 8 for 3,3. Of tied actions the smallest is picked.
    """
    width = len(deals.down)
    last, ways = np.empty((27, width), np.int64), np.empty(width, np.int64)
    draws = 46 if len(deals.middles) > 1 else 1
    for arm in range(len(deals.across)):
        sum_middles(deals, rows, payouts, arm, last)
        left = _without(deals.stock, deals.across[arm, 0], deals.across[arm, 1])
        for n in range(width):
            ways[n] = _ways(left, deals.down[n, 0], deals.down[n, 1])
        for bets in range(9):
            staked = bets // 3 + bets % 3 + 2
            fold = -(2 + staked) * payouts.ante * draws
            bar_two = 0 if staked + 2 <= budget else UNAFFORDABLE
            bar_three = 0 if staked + 3 <= budget else UNAFFORDABLE
            ones, twos, threes = last[3 * bets], last[3 * bets + 1], last[3 * bets + 2]
            picked, total = picks[arm, bets], 0
            for n in range(width):
                one, two, three = ones[n], twos[n] + bar_two, threes[n] + bar_three
                best = max(max(fold, one), max(two, three))
                picked[n] = 0 if fold == best else 1 if one == best else 2 if two == best else 3
                total += ways[n] * best
            sums[arm, bets] = total


@kernel
def count_endings(deals: Deals, held: NDArray[np.int32], seconds: Ints, thirds: Bytes) -> Ints:
    """Deals by `[down bet, middle bet, across outcome, down outcome]`, for given decisions.

    A fold is bet 0, and leaves the later indexes at 0.
    """
    endings = np.zeros((4, 4, 11, 11), np.int64)
    draws = 46 if len(deals.middles) > 1 else 1
    for arm in range(len(deals.across)):
        first, second = deals.across[arm, 0], deals.across[arm, 1]
        left, across_ways = _without(deals.stock, first, second), _ways(deals.stock, first, second)
        bet = seconds[arm]
        for n in range(len(deals.down)):
            ways = across_ways * _ways(left, deals.down[n, 0], deals.down[n, 1])
            third = thirds[arm, n]
            if bet == 0 or third == 0:
                endings[bet, 0, 0, 0] += ways * draws
            elif ways:
                for m in range(len(deals.middles)):
                    across, down = deals.across_outcomes[m, arm], deals.down_outcomes[m, n]
                    endings[bet, third, across, down] += ways * (
                        left[deals.middles[m]] - held[m, n]
                    )
    return endings
