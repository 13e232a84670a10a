"""What a board offers the player to move, whatever their rack: the measure of what a move opens.

Each place where a hand could lie is sorted into a kind by the cards that it needs, and given a
likely score. For the best score of each kind in each line, learnt weights say how much of it the
next player gains on balance: it may be out of their reach, or still be there a turn later.
"""

from gridpoker._core.kernel_cache import inlined, kernel
from gridpoker.crosscards._engine.kernels.bits import count, highest, lowest
from gridpoker.crosscards._engine.kernels.board import openings
from gridpoker.crosscards._engine.kernels.hands import (
    FIVE_OF_A_KIND,
    FLUSH,
    FULL_HOUSE,
    STRAIGHT,
    pips_of,
    rising,
    shape_of,
)
from gridpoker.crosscards._engine.kernels.rack import term
from gridpoker.crosscards._engine.kernels.state import (
    LINES,
    RANKS,
    SIDE,
    SUIT_FLAGS,
    THREAT_START,
    Game,
    Mind,
)

# Where the kinds start. The first 28 are pairs of `_group_need`s.
_SUITED_RANKS = 28  # ranks, one of them in a given suit x cards needed
_STRAIGHTS = _SUITED_RANKS + 5  # direction x cards needed
_FLUSHES = _STRAIGHTS + 10  # given ranks x cards needed

_LIKELY_PIPS = 9
# A kind has a weight for each point, and further ones for each point above these.
_GOOD_SCORE, _GREAT_SCORE = 45, 90


@kernel
def threat(mind: Mind, game: Game) -> int:
    total = 0
    for line in range(LINES):
        if game.stale >> line & 1:
            game.threats[line] = _line_threat(mind, game, line)
        total += game.threats[line]
    game.stale = 0
    return total


@inlined
def _line_threat(mind: Mind, game: Game, line: int) -> int:
    filled = game.filled[line] + 0
    anchors = filled | game.hooks[line] if game.opened else mind.starts[line] + 0
    if not anchors:
        return 0
    free = suited = 0
    for square in range(mind.lengths[line]):
        cards = game.fits[line, square]
        mind.shapes[square] = shape_of(cards, mind.ace_low)
        free |= (cards != 0) << square
        suited |= (mind.shapes[square] & RANKS == RANKS) << square
    suited &= game.hooks[line]

    mind.kinds = 0
    for length in range(2, 6):
        starts = openings(filled, free, anchors, length)
        while starts:
            _size_up(mind, game, line, lowest(starts), length, suited)
            starts &= starts - 1
    value, kinds = 0, mind.kinds
    while kinds:
        kind = lowest(kinds)
        kinds &= kinds - 1
        score, first = mind.best_of_kind[kind], THREAT_START + 3 * kind
        value += term(mind, first, score)
        value += term(mind, first + 1, max(score - _GOOD_SCORE, 0))
        value += term(mind, first + 2, max(score - _GREAT_SCORE, 0))
    return value


@kernel
def _note(mind: Mind, kind: int, score: int) -> None:
    if not mind.kinds >> kind & 1 or score > mind.best_of_kind[kind]:
        mind.best_of_kind[kind] = score
    mind.kinds |= 1 << kind


@kernel
def _group_need(ranks: int, cards: int) -> int:
    """0 to 4 cards of a given rank; or 5 for any pair, 6 for any three of a kind."""
    return min(cards, 3) + 3 if ranks == RANKS and cards > 1 else min(cards, 4)


@kernel
def _group_pips(ranks: int) -> int:
    return _LIKELY_PIPS if ranks == RANKS else highest(ranks) + 1


@kernel
def _size_up(mind: Mind, game: Game, line: int, start: int, length: int, suited: int) -> None:
    """Note each kind of hand that fits one place. `suited` are the hooks that end a flush."""
    a, b = mind.shapes[start], mind.shapes[start + 1]
    c = mind.shapes[start + 2] if length > 2 else -1
    d = mind.shapes[start + 3] if length > 3 else -1
    e = mind.shapes[start + 4] if length > 4 else -1
    gaps = ~game.filled[line] >> start & ((1 << length) - 1)
    hooks, needed = game.hooks[line] >> start & gaps, count(gaps)
    suited = suited >> start & gaps
    if hooks and needed == 1 and line >= SIDE:
        return

    times, pips = 1, 0
    for offset in range(length):
        if gaps >> offset & 1:
            times *= mind.hand_times[line, start + offset]
        else:
            pips += pips_of(game.cards[line, start + offset])
    base, worth, worth_by_offset, flush_points = pips * times, 0, 0, 0
    for offset in range(length):
        square = start + offset
        cross = mind.hand_times[line, square] * (hooks >> offset & 1)
        here = (times + cross) * mind.card_times[line, square] * (gaps >> offset & 1)
        base += game.beside[line, square] * cross
        worth += here
        worth_by_offset += here * offset
        flush_points += here * _group_pips(mind.shapes[square] & RANKS)
        mind.worth[offset] = worth
    pays = length == 5 and (mind.bonus_for_hand or needed == 5)
    if mind.bonus_for_hand:
        base += FLUSH * count(game.fives[line] >> start & gaps)

    shared = a & b & c & d & e
    rare = _SUITED_RANKS + needed - 1
    if shared & RANKS:
        need = _group_need(shared & RANKS, needed)
        score = base + worth * _group_pips(shared & RANKS) + FIVE_OF_A_KIND * pays
        _note(mind, rare if suited else need * (need + 1) // 2, score)
    for split in range(2, length - 1):
        first = a & b & RANKS & (c if split == 3 else -1)
        second = d & e & RANKS & (c if split == 2 else -1)
        if first and second and count(first | second) > 1:
            one = _group_need(first, count(gaps & ((1 << split) - 1)))
            two = _group_need(second, count(gaps >> split))
            kind = max(one, two) * (max(one, two) + 1) // 2 + min(one, two)
            score = base + FULL_HOUSE * pays + mind.worth[split - 1] * _group_pips(first)
            score += (worth - mind.worth[split - 1]) * _group_pips(second)
            _note(mind, rare if suited else kind, score)
    if length < 5:
        return

    if shared & SUIT_FLAGS:
        kind = _FLUSHES + 5 * min(count(hooks & ~suited), 2) + needed - 1
        _note(mind, kind, base + flush_points + FLUSH * pays)
    for down in range(2):
        lows = rising(e, d, c, b, a) if down else rising(a, b, c, d, e)
        if lows:
            steps = 4 * worth - worth_by_offset if down else worth_by_offset
            score = base + worth * (highest(lows) + 1) + steps + STRAIGHT * pays
            _note(mind, rare if suited else _STRAIGHTS + 5 * down + needed - 1, score)
