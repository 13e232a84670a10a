"""The rack of the player to move, and what the cards kept after a move are worth.

That worth is a sum of learnt weights. They describe how near the cards are to a flush, a straight
and a full house, and how many cards will be drawn to them.
"""

import numpy as np

from gridpoker._core.kernel_cache import kernel
from gridpoker.crosscards._engine.kernels.bits import count, lowest
from gridpoker.crosscards._engine.kernels.board import rack_pips
from gridpoker.crosscards._engine.kernels.hands import pips_of
from gridpoker.crosscards._engine.kernels.state import (
    JOKER,
    KEPT_TERMS,
    LAST_TERMS,
    POINT,
    RACK,
    RANKS,
    Game,
    Mind,
)

# Where each table of weights starts.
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
_LAST_SIZE, _LAST_JOKERS, _LAST_PAIRS, _LAST_SUIT, _LAST_PIPS, _LAST_RIVAL_PIPS = (
    -1,
    8,
    9,
    10,
    11,
    12,
)
_LAST_TABLE = LAST_TERMS // 4
# The cost of each card that the bag can no longer replace.
_NOT_DRAWN = 16 * POINT


def _straight_draws() -> np.ndarray:
    """For each set of ranks: 4 x the most cards it has of one straight + how often, less 1."""
    ranks = np.arange(1 << 13)
    held = np.bitwise_count([ranks >> low & 31 for low in range(9)])
    most = held.max(axis=0)
    return np.asarray(4 * most + np.minimum((held == most).sum(axis=0), 3) - 1, np.int8)


_STRAIGHT_DRAWS = _straight_draws()


@kernel
def term(mind: Mind, index: int, amount: int) -> int:
    if mind.tracing:
        mind.terms[index] += amount
    value: int = mind.weights[index] * amount
    return value


@kernel
def _once(mind: Mind, index: int) -> int:
    if mind.tracing:
        mind.terms[index] += 1
    value: int = mind.weights[index] + 0
    return value


@kernel
def _order(card: int) -> int:
    return (card & 15) << 2 | card >> 4 & 3


@kernel
def pick_up(mind: Mind, game: Game) -> None:
    """Sort the rack of the player to move, highest first, and index it."""
    seat = game.turn
    held = game.held[seat]
    for slot in range(held):
        card, place = game.racks[seat, slot] + 0, slot
        while place and _order(mind.rack[place - 1]) < _order(card):
            mind.rack[place] = mind.rack[place - 1]
            place -= 1
        mind.rack[place] = card
    for rank in range(16):
        mind.of_rank[rank] = 0
    for suit in range(4):
        mind.of_suit[suit] = mind.kept_known[suit] = 0
    mind.whole = (1 << held) - 1
    mind.jokers = mind.twins = mind.naturals = 0
    for slot in range(held):
        card = game.racks[seat, slot] = mind.rack[slot]
        mind.pips[slot] = pips_of(card)
        if slot and card == mind.rack[slot - 1]:
            mind.twins |= 1 << slot
        if card == JOKER:
            mind.jokers |= 1 << slot
        else:
            mind.naturals |= 1 << card
            mind.of_rank[card & 15] |= 1 << slot
            mind.of_suit[card >> 4] |= 1 << slot
    mind.of_rank[0] = mind.of_rank[13]
    _count_supply(mind)
    mind.in_bag, mind.rival_pips, mind.rival_cards = game.in_bag, 0, RACK
    if not game.in_bag:
        # The other racks together are then just the unseen cards, so this is no secret.
        for other in range(game.players):
            if other != seat:
                mind.rival_pips += rack_pips(game, other)
                mind.rival_cards = min(mind.rival_cards, game.held[other])
        mind.rival_pips = mind.rival_pips * game.players // (game.players - 1)


@kernel
def _count_supply(mind: Mind) -> None:
    jokers = count(mind.jokers)
    for times in range(6):
        mind.enough[times] = -1 if times <= jokers else 0
    for slot in range(count(mind.whole) - jokers):
        rank, suit = mind.rack[slot] & 15, mind.rack[slot] >> 4
        upto = (2 << slot) - 1
        mind.enough[min(count(mind.of_rank[rank] & upto) + jokers, 5)] |= 1 << rank
        mind.enough[min(count(mind.of_suit[suit] & upto) + jokers, 5)] |= 0x4000 << 16 * suit


@kernel
def weigh(mind: Mind, kept: int) -> int:
    """What these slots of the rack add to later turns, while the bag lasts."""
    size, jokers = min(count(kept), 7), min(count(kept & mind.jokers), 2)
    value = cards = ones = twos = threes = fours = 0
    slots = kept & ~mind.jokers
    while slots:
        card = mind.rack[lowest(slots)]
        slots &= slots - 1
        rank = card & 15
        value += _once(mind, _CARD + 14 * ((ones >> rank & 1) + (twos >> rank & 1)) + rank)
        fours |= threes & 1 << rank
        threes |= twos & 1 << rank
        twos |= ones & 1 << rank
        ones |= 1 << rank
        cards |= 1 << card

    longest = second = best_suit = 0
    for suit in range(4):
        length = count(kept & mind.of_suit[suit])
        if length > longest:
            longest, second, best_suit = length, longest, suit
        else:
            second = max(second, length)
    slots, suit_pips = kept & mind.of_suit[best_suit], 0
    while slots:
        suit_pips += mind.pips[lowest(slots)]
        slots &= slots - 1

    pairs = min(count(twos), 2)
    groups = 5 if fours else pairs + 2 if threes else pairs
    run = _STRAIGHT_DRAWS[ones >> 1]
    suited_run = _STRAIGHT_DRAWS[(cards >> 16 * best_suit & RANKS) >> 1] >> 2
    to_flush = min(max(5 - longest - jokers, 0), 4)
    to_straight = min(max(5 - (run >> 2) - jokers, 0), 4)
    to_house = min(max(5 - min(count(ones), 2) - pairs - (threes != 0) - jokers, 0), 4)
    twins = min(count(kept & ~mind.jokers) - count(cards), 2)
    return (
        value
        + _once(mind, _SIZE + 8 * jokers + size)
        + _once(mind, _SUIT + 7 * jokers + min(longest, 6))
        + _once(mind, _SECOND_SUIT + 4 * jokers + min(second, 3))
        + _once(mind, _GROUPS + 6 * jokers + groups)
        + _once(mind, _RUN + 6 * jokers + (run >> 2))
        + _once(mind, _SUITED_RUN + 6 * jokers + suited_run)
        + _once(mind, _RUN_WAYS + 3 * (run >> 2) + (run & 3))
        + _once(mind, _FLUSH_DRAW + 8 * to_flush + size)
        + _once(mind, _HOUSE_DRAW + 8 * to_house + size)
        + _once(mind, _STRAIGHT_DRAW + 8 * to_straight + size)
        + _once(mind, _DRAWS + 25 * to_flush + 5 * to_house + to_straight)
        + _once(mind, _TWINS + twins)
        + _once(mind, _TWINS + 3 + min(count(kept & mind.jokers), 6))
        + term(mind, SUIT_PIPS + to_flush, suit_pips - 8 * longest)
    )


@kernel
def weigh_last(mind: Mind, kept: int) -> int:
    """What the rest of the game adds to the lead, with these slots left and the bag empty."""
    if not kept:
        going_out: int = mind.rival_pips * POINT
        return going_out
    table = KEPT_TERMS + _LAST_TABLE * (max(mind.rival_cards - 1, 0) >> 1)
    pips = ranks = longest = 0
    slots = kept & ~mind.jokers
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        pips += mind.pips[slot]
        ranks |= 1 << mind.pips[slot]
        longest = max(longest, count(kept & mind.of_suit[mind.rack[slot] >> 4]))
    return (
        _once(mind, table + _LAST_SIZE + count(kept))
        + term(mind, table + _LAST_JOKERS, count(kept & mind.jokers))
        + term(mind, table + _LAST_PAIRS, count(kept & ~mind.jokers) - count(ranks))
        + term(mind, table + _LAST_SUIT, longest)
        + term(mind, table + _LAST_PIPS, pips)
        + term(mind, table + _LAST_RIVAL_PIPS, mind.rival_pips)
    )


@kernel
def kept_value(mind: Mind, used: int) -> int:
    """The worth of the rack without these slots, worked out once a turn."""
    if not mind.style.weighs_kept:
        return 0
    if not mind.kept_known[used >> 6] >> (used & 63) & 1:
        kept = mind.whole ^ used
        if mind.in_bag:
            not_drawn = max(count(used) - mind.in_bag, 0)
            mind.kept_values[used] = weigh(mind, kept) - not_drawn * _NOT_DRAWN
        else:
            mind.kept_values[used] = weigh_last(mind, kept)
        mind.kept_known[used >> 6] |= 1 << (used & 63)
    value: int = mind.kept_values[used]
    return value
