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
from gridpoker.crosscards._engine.kernels.rack import pick_up
from gridpoker.crosscards._engine.kernels.state import (
    ALL_CARDS,
    LINES,
    LOWEST,
    RANKS,
    SUIT_FLAGS,
    SURE,
    Array,
    Game,
    Mind,
)

_SAME, _UP, _DOWN = 0x11111, 0x43210, 0x01234
# Counting steps keeps a budget of positions near its usual time with many jokers or a large board.
_STEPS_IN_POSITION = 1500


@kernel
def generate(mind: Mind, game: Game, moves: Array) -> int:
    """List placements as `mind.style` asks, and return how many."""
    pick_up(mind, game)
    mind.listed, mind.floor, mind.steps = 0, LOWEST, 0
    supply = ALL_CARDS if mind.jokers else mind.naturals
    for line in range(LINES):
        filled = game.filled[line] + 0
        anchors = filled | game.hooks[line] if game.opened else mind.starts[line] + 0
        if not anchors:
            continue
        free = 0
        for square in range(mind.lengths[line]):
            cards = game.fits[line, square] & (supply | -(filled >> square & 1))
            mind.shapes[square] = shape_of(cards, mind.ace_low)
            free |= (cards != 0) << square
        # Long hands first: they raise the floor soonest.
        for length in range(5, 1, -1):
            starts = openings(filled, free, anchors, length)
            while starts:
                start = lowest(starts)
                starts &= starts - 1
                gaps = ~filled >> start & ((1 << length) - 1)
                patterns = _list_patterns(mind, start, length, gaps)
                mind.steps += 4 + 4 * patterns
                if patterns and _measure(mind, game, line, start, length, gaps):
                    for index in range(patterns):
                        arrange(mind, game, moves, mind.patterns[index])
    mind.positions += 1 + mind.steps // _STEPS_IN_POSITION
    listed: int = mind.listed
    return listed


@kernel
def _list_patterns(mind: Mind, start: int, length: int, gaps: int) -> int:
    a, b = mind.shapes[start], mind.shapes[start + 1]
    c = mind.shapes[start + 2] if length > 2 else -1
    d = mind.shapes[start + 3] if length > 3 else -1
    e = mind.shapes[start + 4] if length > 4 else -1
    shared = a & b & c & d & e & mind.enough[count(gaps)]
    listed = 0
    ranks = shared & RANKS
    while ranks:
        mind.patterns[listed] = lowest(ranks) * _SAME | FIVE_OF_A_KIND << BONUS_SHIFT
        listed += 1
        ranks &= ranks - 1

    for split in range(2, length - 1):
        firsts = a & b & RANKS & mind.enough[count(gaps & ((1 << split) - 1))]
        seconds = d & e & RANKS & mind.enough[count(gaps >> split)]
        firsts, seconds = (firsts, seconds & c) if split == 2 else (firsts & c, seconds)
        in_first = _SAME & ((1 << 4 * split) - 1)
        while firsts and seconds:
            first = lowest(firsts)
            firsts &= firsts - 1
            ranks = seconds & ~(1 << first)
            while ranks:
                pattern = first * in_first | lowest(ranks) * (_SAME - in_first)
                mind.patterns[listed] = pattern | FULL_HOUSE << BONUS_SHIFT
                listed += 1
                ranks &= ranks - 1
    if length < 5:
        return listed

    suits = shared & SUIT_FLAGS
    while suits:
        mind.patterns[listed] = lowest(suits) >> 4 | FLUSH << BONUS_SHIFT
        listed += 1
        suits &= suits - 1
    lows = rising(a, b, c, d, e) | rising(e, d, c, b, a) << 16
    while lows:
        low = lowest(lows)
        lows &= lows - 1
        pattern = (low & 15) * _SAME + (_UP if low < 16 else _DOWN)
        missing = 0
        for offset in range(5):
            missing += gaps >> offset & (mind.of_rank[pattern >> 4 * offset & 15] == 0)
        if missing <= count(mind.jokers):
            mind.patterns[listed] = pattern | STRAIGHT << BONUS_SHIFT
            listed += 1
    return listed


@kernel
def _measure(mind: Mind, game: Game, line: int, start: int, length: int, gaps: int) -> bool:
    """Reduce a place to `base` points and the `worth` of a pip in each gap. False to skip it."""
    hooks = game.hooks[line] >> start & gaps
    # A single card in two hands is one move, which the row lists.
    if hooks and count(gaps) == 1 and line >= LINES // 2:
        return False
    mind.notices_jokers = True
    if mind.style.sees < SURE and not _notices(mind, length, count(gaps), hooks):
        return False
    times = 1
    pips = lying = suits = 0
    for offset in range(length):
        if gaps >> offset & 1:
            times *= mind.hand_times[line, start + offset]
        else:
            card = game.cards[line, start + offset] + 0
            pips += pips_of(card)
            lying |= card << 8 * offset
            suits |= 1 << (card >> 4 & 3)
    mind.line, mind.start, mind.length, mind.gaps = line, start, length, count(gaps)
    mind.lying, mind.lying_suits, mind.base = lying, suits, pips * times
    mind.pays_bonus = length == 5 and (mind.bonus_for_hand or gaps == 31)
    mind.cross_bonus = ROYAL_FLUSH * count(game.fives[line] >> start & gaps) * mind.bonus_for_hand

    for known in range(count(gaps)):
        offset = lowest(gaps)
        gaps &= gaps - 1
        square = start + offset
        worth, fitting = times, mind.whole
        if hooks >> offset & 1:
            worth += mind.hand_times[line, square]
            mind.base += game.beside[line, square] * mind.hand_times[line, square]
            fitting = mind.jokers
            for slot in range(count(mind.whole ^ mind.jokers)):
                fitting |= (game.fits[line, square] >> mind.rack[slot] & 1) << slot
        worth *= mind.card_times[line, square]
        place = known
        while place and mind.worth[place - 1] < worth:
            mind.worth[place] = mind.worth[place - 1]
            mind.offsets[place] = mind.offsets[place - 1]
            mind.fitting[place] = mind.fitting[place - 1]
            place -= 1
        mind.worth[place], mind.offsets[place], mind.fitting[place] = worth, offset, fitting
    return True


@kernel
def _notices(mind: Mind, length: int, placed: int, hooks: int) -> bool:
    """Whether a weak player thinks of this place. The harder the move is to see, the less often."""
    style = mind.style
    chance = style.sees
    for _ in range(count(hooks)):
        chance = chance * style.sees_cross // SURE
    if length == 5:
        chance = chance * (style.sees_five if placed == 5 else style.sees_long) // SURE
    mind.random = next_random(mind.random)
    luck = scramble(mind.random) % SURE
    mind.notices_jokers = luck < chance * style.sees_joker // SURE
    return bool(luck < chance)
