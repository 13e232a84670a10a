"""Squaring a table's results in the fewest payments.

A group whose results add up to nothing can square itself with one payment fewer than it has
members. So the fewest payments come from splitting everyone into as many such groups as possible.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from gridpoker.room.wire import Debt

# The search looks at every subset. With more people than this, the largest debts are paid first.
_MOST_SEARCHED = 20


def settle_up(nets: Mapping[str, int]) -> list[Debt]:
    owed = {name: net for name, net in nets.items() if net}
    debts: list[Debt] = []
    while pair := _equal_and_opposite(owed) or (len(owed) > _MOST_SEARCHED and list(owed)):
        if not _pay(owed, pair, debts):
            return debts
    names = list(owed)
    for group in _groups([owed[name] for name in names]):
        while _pay(owed, [names[index] for index in group], debts):
            pass
    return sorted(debts, key=lambda debt: -debt["amount"])


def _equal_and_opposite(owed: Mapping[str, int]) -> list[str]:
    """Two people who can square each other. There is always a best split that pairs them."""
    by_net = {net: name for name, net in owed.items()}
    return next(([name, by_net[-net]] for name, net in owed.items() if -net in by_net), [])


def _pay(owed: dict[str, int], group: list[str], debts: list[Debt]) -> bool:
    """The group's biggest loser pays its biggest winner, if it has both."""
    ranked = sorted((name for name in group if name in owed), key=owed.__getitem__)
    if not ranked or (amount := min(-owed[ranked[0]], owed[ranked[-1]])) <= 0:
        return False
    payer, payee = ranked[0], ranked[-1]
    debts.append({"payer": payer, "payee": payee, "amount": amount})
    for name, change in ((payer, amount), (payee, -amount)):
        owed[name] += change
        if not owed[name]:
            del owed[name]
    return True


def _groups(nets: list[int]) -> list[list[int]]:
    """Indexes into `nets`, split into the most groups that each add up to nothing.

    A subset is a number with a bit for each member. Where the house has won or lost, some people
    fit no such group, and they come last.
    """
    sums = np.zeros(1, np.int64)
    for net in nets:
        sums = np.concatenate([sums, sums + net])
    # Entry k of this marks the subsets that split into k groups.
    splits = [np.arange(len(sums)) == 0]
    while (more := (sums == 0) & _strictly_above(splits[-1])).any():
        splits.append(more)
    groups, rest = [], len(sums) - 1
    for marked in reversed(splits):
        subsets = np.flatnonzero(marked)
        inside = subsets[subsets & rest == subsets]
        inner = int(inside[0])
        groups.append([index for index in range(len(nets)) if (rest ^ inner) >> index & 1])
        rest = inner
    return groups[::-1]


def _strictly_above(marked: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The subsets that hold a marked subset and something more."""
    above = np.zeros_like(marked)
    for bit in range(len(marked).bit_length() - 1):
        # The middle axis tells the subsets without this member from those with it.
        halves, marked_halves = above.reshape(-1, 2, 1 << bit), marked.reshape(-1, 2, 1 << bit)
        halves[:, 1] |= halves[:, 0] | marked_halves[:, 0]
    return above
