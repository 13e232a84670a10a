"""The rack of the player to move, and what the cards kept after a move are worth.

That worth is a sum of learnt weights. They describe how near the cards are to a flush, a straight
and a full house, and how many cards will be drawn to them.
"""

import numpy as np
from numpy.typing import NDArray

from gridpoker._core.kernel_cache import kernel
from gridpoker.crosscards._engine.kernels.bits import count, lowest
from gridpoker.crosscards._engine.kernels.board import rack_pips
from gridpoker.crosscards._engine.kernels.hands import pips_of
from gridpoker.crosscards._engine.kernels.state import (
    END_TERMS,
    JOKER,
    KEPT_TERMS,
    POINT,
    RACK,
    RANKS,
    SUIT_FLAG,
    Game,
    Workspace,
)

# These say where each table of weights starts, and what its rows and columns count.
_CARD = 0  # first, second or later copy x rank
_SIZE = _CARD + 3 * 14  # jokers x cards kept
_SUIT = _SIZE + 3 * 8  # jokers x longest suit
_SECOND_SUIT = _SUIT + 3 * 7  # jokers x second suit
_GROUPS = _SECOND_SUIT + 3 * 4  # jokers x pairs and better
_RUN = _GROUPS + 3 * 6  # jokers x most cards of one straight
_SUITED_RUN = _RUN + 3 * 6  # the same within the longest suit
_RUN_WAYS = _SUITED_RUN + 3 * 6  # cards of one straight x such straights
_FLUSH_DRAW = _RUN_WAYS + 6 * 3  # cards missing x cards kept
_HOUSE_DRAW = _FLUSH_DRAW + 5 * 8
_STRAIGHT_DRAW = _HOUSE_DRAW + 5 * 8
_DRAWS = _STRAIGHT_DRAW + 5 * 8  # cards missing from each of the three
_TWINS = _DRAWS + 5 * 5 * 5
SUIT_PIPS = _TWINS + 10  # for each pip of the longest suit, by cards missing
assert SUIT_PIPS + 6 == KEPT_TERMS

# With an empty bag there is a table for each of four sizes of the shortest rival rack.
_END_SIZE = -1  # plus the cards kept, from 1 to 8
_END_JOKERS, _END_PAIRS, _END_SUIT, _END_PIPS, _END_RIVAL_PIPS = 8, 9, 10, 11, 12
_END_TABLE = END_TERMS // 4
# The cost of each card that the bag can no longer replace.
_NOT_DRAWN = 16 * POINT
# A suit's pips are measured from those of average cards.
_AVERAGE_PIPS = 8


def _straight_draws() -> NDArray[np.int8]:
    """How near each set of ranks is to a straight.

    An entry is 4 times the most cards that it has of one straight, plus the number of other
    straights that are as near, counted up to 2.
    """
    ranks = np.arange(1 << 13)
    held = np.bitwise_count([ranks >> low & 31 for low in range(9)])
    most = held.max(axis=0)
    return np.asarray(4 * most + np.minimum((held == most).sum(axis=0), 3) - 1, np.int8)


_STRAIGHT_DRAWS = _straight_draws()


@kernel
def weighted(work: Workspace, index: int, amount: int) -> int:
    """A weight times an amount. Training traces the amounts, to learn the weights."""
    if work.tracing:
        work.terms[index] += amount
    return work.weights[index] * amount


@kernel
def _weight(work: Workspace, index: int) -> int:
    if work.tracing:
        work.terms[index] += 1
    return work.weights[index] + 0


@kernel
def _sort_key(card: int) -> int:
    return (card & 15) << 2 | card >> 4 & 3


@kernel
def index_rack(work: Workspace, game: Game) -> None:
    """Sort the rack of the player to move, highest first, and index it."""
    seat = game.turn
    held = game.held[seat]
    for slot in range(held):
        card, place = game.racks[seat, slot] + 0, slot
        while place and _sort_key(work.rack[place - 1]) < _sort_key(card):
            work.rack[place] = work.rack[place - 1]
            place -= 1
        work.rack[place] = card
    for rank in range(16):
        work.of_rank[rank] = 0
    for suit in range(4):
        work.of_suit[suit] = work.kept_known[suit] = 0
    work.all_slots = (1 << held) - 1
    work.jokers = work.twins = work.natural_cards = 0
    for slot in range(held):
        card = game.racks[seat, slot] = work.rack[slot]
        work.pips[slot] = pips_of(card)
        if slot and card == work.rack[slot - 1]:
            work.twins |= 1 << slot
        if card == JOKER:
            work.jokers |= 1 << slot
        else:
            work.natural_cards |= 1 << card
            work.of_rank[card & 15] |= 1 << slot
            work.of_suit[card >> 4] |= 1 << slot
    work.of_rank[0] = work.of_rank[13]
    _count_supply(work)
    work.in_bag, work.rival_pips, work.rival_cards = game.in_bag, 0, RACK
    if not game.in_bag:
        # The other racks together are then just the unseen cards, so this is no secret.
        for other in range(game.players):
            if other != seat:
                work.rival_pips += rack_pips(game, other)
                work.rival_cards = min(work.rival_cards, game.held[other])
        work.rival_pips = work.rival_pips * game.players // (game.players - 1)


@kernel
def _count_supply(work: Workspace) -> None:
    jokers = count(work.jokers)
    for times in range(6):
        work.supply[times] = -1 if times <= jokers else 0
    for slot in range(count(work.all_slots) - jokers):
        rank, suit = work.rack[slot] & 15, work.rack[slot] >> 4
        upto = (2 << slot) - 1
        work.supply[min(count(work.of_rank[rank] & upto) + jokers, 5)] |= 1 << rank
        work.supply[min(count(work.of_suit[suit] & upto) + jokers, 5)] |= SUIT_FLAG << 16 * suit


@kernel
def weigh_kept(work: Workspace, kept: int) -> int:
    """What these slots of the rack add to later turns, while the bag lasts."""
    size, jokers = min(count(kept), 7), min(count(kept & work.jokers), 2)
    value = cards = ones = twos = threes = fours = 0
    slots = kept & ~work.jokers
    while slots:
        card = work.rack[lowest(slots)]
        slots &= slots - 1
        rank = card & 15
        value += _weight(work, _CARD + 14 * ((ones >> rank & 1) + (twos >> rank & 1)) + rank)
        fours |= threes & 1 << rank
        threes |= twos & 1 << rank
        twos |= ones & 1 << rank
        ones |= 1 << rank
        cards |= 1 << card

    longest = second = best_suit = 0
    for suit in range(4):
        length = count(kept & work.of_suit[suit])
        if length > longest:
            longest, second, best_suit = length, longest, suit
        else:
            second = max(second, length)
    slots, suit_pips = kept & work.of_suit[best_suit], 0
    while slots:
        suit_pips += work.pips[lowest(slots)]
        slots &= slots - 1

    pairs = min(count(twos), 2)
    groups = 5 if fours else pairs + 2 if threes else pairs
    run = _STRAIGHT_DRAWS[ones >> 1]
    suited_run = _STRAIGHT_DRAWS[(cards >> 16 * best_suit & RANKS) >> 1] >> 2
    to_flush = min(max(5 - longest - jokers, 0), 4)
    to_straight = min(max(5 - (run >> 2) - jokers, 0), 4)
    to_house = min(max(5 - min(count(ones), 2) - pairs - (threes != 0) - jokers, 0), 4)
    twins = min(count(kept & ~work.jokers) - count(cards), 2)
    return (
        value
        + _weight(work, _SIZE + 8 * jokers + size)
        + _weight(work, _SUIT + 7 * jokers + min(longest, 6))
        + _weight(work, _SECOND_SUIT + 4 * jokers + min(second, 3))
        + _weight(work, _GROUPS + 6 * jokers + groups)
        + _weight(work, _RUN + 6 * jokers + (run >> 2))
        + _weight(work, _SUITED_RUN + 6 * jokers + suited_run)
        + _weight(work, _RUN_WAYS + 3 * (run >> 2) + (run & 3))
        + _weight(work, _FLUSH_DRAW + 8 * to_flush + size)
        + _weight(work, _HOUSE_DRAW + 8 * to_house + size)
        + _weight(work, _STRAIGHT_DRAW + 8 * to_straight + size)
        + _weight(work, _DRAWS + 25 * to_flush + 5 * to_house + to_straight)
        + _weight(work, _TWINS + twins)
        + _weight(work, _TWINS + 3 + min(count(kept & work.jokers), 6))
        + weighted(work, SUIT_PIPS + to_flush, suit_pips - _AVERAGE_PIPS * longest)
    )


@kernel
def weigh_kept_at_end(work: Workspace, kept: int) -> int:
    """What the rest of the game adds to the lead, with these slots left and the bag empty."""
    if not kept:
        return work.rival_pips * POINT
    table = KEPT_TERMS + _END_TABLE * (max(work.rival_cards - 1, 0) >> 1)
    pips = ranks = longest = 0
    slots = kept & ~work.jokers
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        pips += work.pips[slot]
        ranks |= 1 << work.pips[slot]
        longest = max(longest, count(kept & work.of_suit[work.rack[slot] >> 4]))
    return (
        _weight(work, table + _END_SIZE + count(kept))
        + weighted(work, table + _END_JOKERS, count(kept & work.jokers))
        + weighted(work, table + _END_PAIRS, count(kept & ~work.jokers) - count(ranks))
        + weighted(work, table + _END_SUIT, longest)
        + weighted(work, table + _END_PIPS, pips)
        + weighted(work, table + _END_RIVAL_PIPS, work.rival_pips)
    )


@kernel
def kept_value(work: Workspace, used: int) -> int:
    """The worth of the rack without these slots, worked out once a turn."""
    if not work.style.weighs_kept:
        return 0
    if not work.kept_known[used >> 6] >> (used & 63) & 1:
        kept = work.all_slots ^ used
        if work.in_bag:
            not_drawn = max(count(used) - work.in_bag, 0)
            work.kept_values[used] = weigh_kept(work, kept) - not_drawn * _NOT_DRAWN
        else:
            work.kept_values[used] = weigh_kept_at_end(work, kept)
        work.kept_known[used >> 6] |= 1 << (used & 63)
    return work.kept_values[used]
