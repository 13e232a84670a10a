"""The move generator: for each place where a hand could lie, the patterns that the rack may fill.

A pattern is a suit, or a rank for each square (four bits each), with the hand's bonus above them.
"""

from gridpoker._core.kernel_cache import kernel
from gridpoker.crosscards._engine.kernels.arrange import BONUS_SHIFT, arrange
from gridpoker.crosscards._engine.kernels.bits import count, lowest, scramble
from gridpoker.crosscards._engine.kernels.board import next_random, openings
from gridpoker.crosscards._engine.kernels.hands import (
    FIVE_OF_A_KIND,
    FLUSH,
    FULL_HOUSE,
    ROYAL_FLUSH,
    STRAIGHT,
    pips_of,
    rising,
    shape_of,
)
from gridpoker.crosscards._engine.kernels.rack import index_rack
from gridpoker.crosscards._engine.kernels.records import Records
from gridpoker.crosscards._engine.kernels.state import (
    ALL_CARDS,
    CERTAIN,
    LINES,
    LOWEST,
    RANKS,
    SUIT_FLAGS,
    Game,
    Move,
    Workspace,
)

# These are the ranks of five squares, relative to the lowest: alike, rising and falling.
_SAME, _UP, _DOWN = 0x11111, 0x43210, 0x01234
# Counting steps keeps a budget of positions near its usual time with many jokers or a large board.
_STEPS_IN_POSITION = 1500
_STEPS_FOR_PLACE, _STEPS_FOR_PATTERN = 4, 4


@kernel
def generate(work: Workspace, game: Game, moves: Records[Move]) -> int:
    """List placements as `work.style` asks, and return how many."""
    index_rack(work, game)
    work.listed, work.floor, work.steps = 0, LOWEST, 0
    playable = ALL_CARDS if work.jokers else work.natural_cards
    for line in range(LINES):
        filled = game.filled[line] + 0
        anchors = filled | game.hooks[line] if game.opened else work.starts[line] + 0
        if not anchors:
            continue
        free = 0
        for square in range(work.lengths[line]):
            cards = game.fits[line, square] & (playable | -(filled >> square & 1))
            work.shapes[square] = shape_of(cards, work.ace_low)
            free |= (cards != 0) << square
        # Long hands are tried first, because they raise the floor soonest.
        for length in range(5, 1, -1):
            starts = openings(filled, free, anchors, length)
            while starts:
                start = lowest(starts)
                starts &= starts - 1
                gaps = ~filled >> start & ((1 << length) - 1)
                patterns = _list_patterns(work, start, length, gaps)
                work.steps += _STEPS_FOR_PLACE + _STEPS_FOR_PATTERN * patterns
                if patterns and _prepare_place(work, game, line, start, length, gaps):
                    for index in range(patterns):
                        arrange(work, game, moves, work.patterns[index])
    work.positions += 1 + work.steps // _STEPS_IN_POSITION
    return work.listed


@kernel
def _list_patterns(work: Workspace, start: int, length: int, gaps: int) -> int:
    """Fill `work.patterns` with the hands that may fit a place, and return how many."""
    a, b = work.shapes[start], work.shapes[start + 1]
    c = work.shapes[start + 2] if length > 2 else -1
    d = work.shapes[start + 3] if length > 3 else -1
    e = work.shapes[start + 4] if length > 4 else -1
    shared = a & b & c & d & e & work.supply[count(gaps)]
    listed = 0
    ranks = shared & RANKS
    while ranks:
        work.patterns[listed] = lowest(ranks) * _SAME | FIVE_OF_A_KIND << BONUS_SHIFT
        listed += 1
        ranks &= ranks - 1

    for split in range(2, length - 1):
        firsts = a & b & RANKS & work.supply[count(gaps & ((1 << split) - 1))]
        seconds = d & e & RANKS & work.supply[count(gaps >> split)]
        firsts, seconds = (firsts, seconds & c) if split == 2 else (firsts & c, seconds)
        in_first = _SAME & ((1 << 4 * split) - 1)
        while firsts and seconds:
            first = lowest(firsts)
            firsts &= firsts - 1
            ranks = seconds & ~(1 << first)
            while ranks:
                pattern = first * in_first | lowest(ranks) * (_SAME - in_first)
                work.patterns[listed] = pattern | FULL_HOUSE << BONUS_SHIFT
                listed += 1
                ranks &= ranks - 1
    if length < 5:
        return listed

    suits = shared & SUIT_FLAGS
    while suits:
        work.patterns[listed] = lowest(suits) >> 4 | FLUSH << BONUS_SHIFT
        listed += 1
        suits &= suits - 1
    lows = rising(a, b, c, d, e) | rising(e, d, c, b, a) << 16
    while lows:
        low = lowest(lows)
        lows &= lows - 1
        pattern = (low & 15) * _SAME + (_UP if low < 16 else _DOWN)
        missing = 0
        for offset in range(5):
            missing += gaps >> offset & (work.of_rank[pattern >> 4 * offset & 15] == 0)
        if missing <= count(work.jokers):
            work.patterns[listed] = pattern | STRAIGHT << BONUS_SHIFT
            listed += 1
    return listed


@kernel
def _prepare_place(
    work: Workspace, game: Game, line: int, start: int, length: int, gaps: int
) -> bool:
    """Find a place's `base` points and each gap's `worth`, or return False to skip the place."""
    hooks = game.hooks[line] >> start & gaps
    # A single card that makes a hand both ways is one move, so only its row lists it.
    if hooks and count(gaps) == 1 and line >= LINES // 2:
        return False
    work.notices_jokers = True
    if work.style.sees < CERTAIN and not _notices(work, length, count(gaps), hooks):
        return False
    times = 1
    pips = old_cards = suits = 0
    for offset in range(length):
        if gaps >> offset & 1:
            times *= work.hand_times[line, start + offset]
        else:
            card = game.cards[line, start + offset] + 0
            pips += pips_of(card)
            old_cards |= card << 8 * offset
            suits |= 1 << (card >> 4 & 3)
    work.line, work.start, work.length, work.gaps = line, start, length, count(gaps)
    work.old_cards, work.old_suits, work.base = old_cards, suits, pips * times
    work.pays_bonus = length == 5 and (work.bonus_for_hand or gaps == 31)
    work.cross_bonus = (
        ROYAL_FLUSH * count(game.five_hooks[line] >> start & gaps) * work.bonus_for_hand
    )

    for known in range(count(gaps)):
        offset = lowest(gaps)
        gaps &= gaps - 1
        square = start + offset
        worth, fitting = times, work.all_slots
        if hooks >> offset & 1:
            worth += work.hand_times[line, square]
            work.base += game.cross_pips[line, square] * work.hand_times[line, square]
            fitting = work.jokers
            for slot in range(count(work.all_slots ^ work.jokers)):
                fitting |= (game.fits[line, square] >> work.rack[slot] & 1) << slot
        worth *= work.card_times[line, square]
        place = known
        while place and work.worth[place - 1] < worth:
            work.worth[place] = work.worth[place - 1]
            work.offsets[place] = work.offsets[place - 1]
            work.fitting[place] = work.fitting[place - 1]
            place -= 1
        work.worth[place], work.offsets[place], work.fitting[place] = worth, offset, fitting
    return True


@kernel
def _notices(work: Workspace, length: int, placed: int, hooks: int) -> bool:
    """Whether a weak player thinks of this place. The harder the move is to see, the less often."""
    style = work.style
    chance = style.sees
    for _ in range(count(hooks)):
        chance = chance * style.sees_cross // CERTAIN
    if length == 5:
        chance = chance * (style.sees_five if placed == 5 else style.sees_long) // CERTAIN
    work.random = next_random(work.random)
    roll = scramble(work.random) % CERTAIN
    work.notices_jokers = roll < chance * style.sees_joker // CERTAIN
    return roll < chance
