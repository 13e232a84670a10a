"""The records that the kernels share.

Numba passes a record as a bare pointer, so a call costs no reference counting.

A card is `16 * suit + pips - 1`, plus `JOKER` for a joker (a joker in a rack is `JOKER` alone). A
set of cards is then one 64-bit mask with a 16-bit lane for each suit, and bit 0 of a lane is free
for the low ace.

The board is kept twice, as rows (lines 0 to 24) and as columns (lines 25 to 49), so that one piece
of code serves both directions. A set of squares in a line, or of slots in a rack, is a bit mask.
"""

from typing import Any, TypeAlias

import numpy as np

Game: TypeAlias = Any
Mind: TypeAlias = Any
Move: TypeAlias = Any
Array: TypeAlias = np.ndarray[Any, Any]

SIDE = 25
LINES = 2 * SIDE
RACK = 8
SEATS = 4
MOST_CARDS = 256
IDLE_ROUNDS = 6

JOKER = 64
RANKS = 0x3FFE
LANES = 0x0001_0001_0001_0001
ALL_CARDS = RANKS * LANES
SUIT_FLAGS = 0x4000 * LANES

# Values are whole thousandths of a point, so that every machine chooses the same move.
POINT = 1000
LOWEST = -(1 << 40)
# A chance of 1, for what a weak player notices.
SURE = 1024

# The learnt weights: of kept cards, of kept cards once the bag is empty, and of the board.
KEPT_TERMS, LAST_TERMS, THREAT_KINDS = 432, 64, 58
THREAT_START = KEPT_TERMS + LAST_TERMS
TERMS = THREAT_START + 3 * THREAT_KINDS


def _record(**fields: Any) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


# A move of length 0 exchanges the slots in `used`, or passes if there are none.
MOVE = _record(
    value="i8",  # the score and `kept`, less the threat where that is weighed
    kept="i8",
    cards="i8",  # a byte for each square of the hand
    score="i4",
    used="i2",
    line="i1",
    start="i1",
    length="i1",
)

GAME = _record(
    fits=("i8", (LINES, SIDE)),  # the cards that the crossing line allows, or the card lying there
    cards=("i1", (LINES, SIDE)),
    beside=("i1", (LINES, SIDE)),  # the pips of the crossing hand, without this square
    filled=("i4", (LINES,)),
    hooks=("i4", (LINES,)),  # empty squares where a card also joins a crossing hand
    fives=("i4", (LINES,)),  # hooks where that hand has five cards
    threats=("i8", (LINES,)),
    stale="i8",  # the lines whose threat is out of date
    opened="?",
    racks=("i1", (SEATS, RACK)),
    held=("i8", (SEATS,)),
    scores=("i8", (SEATS,)),
    bag=("i1", (MOST_CARDS,)),  # drawn from the end
    in_bag="i8",
    players="i8",
    turn="i8",
    passes="i8",
    idle="i8",
    over="?",
    random="i8",
)

# How a player looks for moves.
STYLE = _record(
    width="i8",  # how many of the best moves to list
    margin="i8",  # leave out moves this far below the best
    every="?",  # list every order and joker name, and not only the best of the same cards
    unranked="?",  # list moves as they are found, and stop when the list is full
    weighs_kept="?",
    weighs_threat="?",
    exchanges="?",  # also with a move in hand
    sees="i8",  # the chance of noticing a place; the next four multiply it
    sees_cross="i8",
    sees_long="i8",
    sees_five="i8",
    sees_joker="i8",
)

# The rules, the learnt values and one thread's working space.
MIND = _record(
    card_times=("i1", (LINES, SIDE)),
    hand_times=("i1", (LINES, SIDE)),
    lengths=("i8", (LINES,)),
    starts=("i4", (LINES,)),
    ace_low="i8",
    bonus_for_hand="?",
    weights=("i4", (TERMS,)),
    tracing="?",  # count in `terms` how often each weight is used
    terms=("i4", (TERMS,)),
    style=STYLE,
    random="i8",
    positions="i8",  # generated so far; one with unusually many moves counts as several
    steps="i8",
    # The rack of the player to move.
    rack=("i8", (RACK,)),
    pips=("i8", (RACK,)),
    whole="i8",
    jokers="i8",
    twins="i8",  # slots that hold the same card as the slot before
    naturals="i8",
    of_rank=("i8", (16,)),
    of_suit=("i8", (4,)),
    enough=("i8", (6,)),  # the shape of the ranks and suits that the rack can supply n times
    in_bag="i8",
    rival_pips="i8",  # with an empty bag: what going out would add to the lead
    rival_cards="i8",  # and the fewest cards that a rival holds
    kept_values=("i8", (1 << RACK,)),
    kept_known=("i8", (4,)),
    # The place being tried: its empty squares, the most valuable first.
    shapes=("i8", (SIDE + 5,)),
    patterns=("i8", (512,)),
    line="i8",
    start="i8",
    length="i8",
    gaps="i8",
    lying="i8",
    lying_suits="i8",
    base="i8",
    cross_bonus="i8",
    pays_bonus="?",
    notices_jokers="?",
    offsets=("i8", (5,)),
    worth=("i8", (5,)),
    fitting=("i8", (5,)),
    allowed=("i8", (5,)),
    untried=("i8", (5,)),
    chosen=("i8", (5,)),
    names=("i8", (5,)),
    names_left=("i8", (5,)),
    found=MOVE,
    listed="i8",
    floor="i8",
    kinds="i8",
    best_of_kind=("i8", (THREAT_KINDS,)),
    trial=GAME,
)

# What the endgame search remembers of a position.
SEEN = _record(key="i8", move="i8", low="i4", high="i4", search="i4", width="i4")

# One ply of the endgame search.
PLY = _record(
    game=GAME,
    key="i8",
    alpha="i8",
    beta="i8",
    best="i8",
    best_move="i8",
    width="i8",
    listed="i8",
    tried="i8",
    partial="?",
)
