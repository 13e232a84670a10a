"""Setting the kernels up for a hole and the cards known with it.

Suits matter only to a flush, which needs a suited hole. So the unseen cards are 13 kinds, one a
rank, or up to 24 where those of the hole's suit are told apart. A known card is a kind of its own.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb

import numpy as np

from gridpoker.cards import Card
from gridpoker.crisscross._engine.kernels.outcomes import Bytes, Ints, fill_outcomes
from gridpoker.crisscross._engine.kernels.sums import (
    UNAFFORDABLE,
    Deals,
    DownRows,
    Payouts,
    count_endings,
    sum_crosses,
    sum_middles,
)

# A kind is a rank and whether it is of the hole's suit, with its copies in a full deck.
_KINDS = {(rank, False): 4 for rank in range(2, 15)}
_KINDS_WITH_SUIT = {(r, fits): 1 if fits else 3 for r in range(2, 15) for fits in (False, True)}


def payouts(odds: tuple[int, ...], ante: int, max_payout: int | None) -> Payouts:
    """`odds` is what a dollar bet nets on each outcome."""
    cuts = np.zeros((0, 11, 27), np.int64)
    if max_payout is not None:
        across, down, bets = np.ogrid[:11, :11, :27]
        wins = np.maximum(odds, 0)
        winnings = (bets // 9 + 1) * wins[across] + (bets // 3 % 3 + 1) * wins[down]
        winnings += (bets % 3 + 1) * np.maximum(wins[across], wins[down])
        winnings = winnings + (across > 1) + (down > 1)
        cuts = np.maximum(ante * winnings - max_payout, 0)
    return Payouts(ante, np.array(odds, np.int64), cuts)


class Future:
    """Every way to complete a cross around the known cards."""

    def __init__(
        self,
        hole: Sequence[Card],
        across: Sequence[Card] = (),
        down: Sequence[Card] = (),
        middle: Sequence[Card] = (),
    ) -> None:
        known = (*across, *down, *middle)
        suit = hole[0].suit
        arms = (across, down)
        flush = any(all(c.suit == suit for c in (*hole, *arm, *middle)) for arm in arms)
        dealt = [(card.rank, flush and card.suit == suit) for card in (*hole, *known)]
        unseen = dict(_KINDS_WITH_SUIT if flush else _KINDS)
        for kind in dealt:
            unseen[kind] -= 1
        unseen = {kind: copies for kind, copies in unseen.items() if copies}
        kinds = [*unseen, *dealt[len(hole) :]]
        self.hole = tuple(hole)
        self.rank, self.suited = np.array(kinds, np.int64).T.copy()

        plain = len(unseen)
        stock = (*unseen.values(), *[1] * len(known))
        across_arms, self.across_ways = _arms(stock, plain, plain, len(across))
        down_arms, _ = _arms(stock, plain, plain + len(across), len(down))
        middles = np.arange(len(kinds) - 1, len(kinds)) if middle else np.arange(plain)
        self.deals = Deals(
            np.array(stock, np.int64),
            across_arms,
            down_arms,
            middles,
            self._outcomes(across_arms, middles),
            self._outcomes(down_arms, middles),
        )
        self._held = np.add(*(down_arms.T[:, None] == middles[:, None]), dtype=np.int32)

        after_across = 50 - len(known) - (2 - len(across))
        # The deals that follow each Across arm, and the deals in all.
        self.each_arm = comb(after_across, 2 - len(down)) * (1 if middle else 46)
        self.total = int(self.across_ways.sum()) * self.each_arm

    def middle_sums(self, pays: Payouts) -> Ints:
        """With both arms known: the sum over the middles, by the three bets less one."""
        sums = np.empty((27, 1), np.int64)
        sum_middles(self.deals, self._rows(pays), pays, 0, sums)
        return sums.reshape(3, 3, 3)

    def down_sums(self, pays: Payouts, budget: int) -> tuple[Ints, Bytes]:
        """Sums by `[across arm, across bet - 1, down action]`, and the best last decisions."""
        arms, width = len(self.deals.across), len(self.deals.down)
        played, picks = np.empty((arms, 9), np.int64), np.empty((arms, 9, width), np.int8)
        sum_crosses(self.deals, self._rows(pays), pays, budget, played, picks)
        sums = np.empty((arms, 3, 4), np.int64)
        sums[:, :, 0] = np.array([-3, -4, -5]) * pays.ante * self.each_arm
        sums[:, :, 1:] = played.reshape(arms, 3, 3)
        for first, second in product((1, 2, 3), repeat=2):
            if first + second + 1 > budget:
                sums[:, first - 1, second] = UNAFFORDABLE
        return sums, picks.reshape(arms, 3, 3, width)

    def across_sums(self, pays: Payouts, down_sums: Ints) -> list[int]:
        """The sum for each first action, with best play after it."""
        bets: list[int] = (self.across_ways @ down_sums.max(axis=2)).tolist()
        return [-2 * pays.ante * self.total, *bets]

    def endings(self, seconds: Ints, thirds: Bytes) -> Ints:
        """See `count_endings`."""
        return count_endings(self.deals, self._held, seconds, thirds)

    def down_outcomes(self) -> list[int]:
        """The deals that give the Down hand each outcome."""
        arms, width = len(self.deals.across), len(self.deals.down)
        endings = self.endings(np.ones(arms, np.int64), np.ones((arms, width), np.int8))
        deals: list[int] = endings[1, 1].sum(axis=0).tolist()
        return deals

    def _outcomes(self, arms: Ints, middles: Ints) -> Bytes:
        outcomes = np.empty((len(middles), len(arms)), np.int8)
        high, low = (card.rank for card in self.hole)
        fill_outcomes(high, low, self.rank, self.suited, arms, middles, outcomes)
        return outcomes

    def _rows(self, pays: Payouts) -> DownRows:
        outcomes = self.deals.down_outcomes
        antes = np.minimum(outcomes, 2, dtype=np.int32) - 1
        return DownRows(pays.odds.astype(np.int32)[outcomes], antes, self._held)


@lru_cache(maxsize=4096)
def _arms(stock: tuple[int, ...], plain: int, first_known: int, known: int) -> tuple[Ints, Ints]:
    """The pairs of kinds that an arm can be, and the ways to deal each."""
    fixed = range(first_known, first_known + known)
    arms = [(*fixed, *rest) for rest in combinations_with_replacement(range(plain), 2 - known)]
    ways = np.array([comb(stock[i], 2) if i == j else stock[i] * stock[j] for i, j in arms])
    return np.array(arms, np.int64)[ways > 0], ways[ways > 0]
