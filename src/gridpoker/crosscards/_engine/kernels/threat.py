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
from gridpoker.crosscards._engine.kernels.rack import weighted
from gridpoker.crosscards._engine.kernels.state import (
    LINES,
    RANKS,
    SIDE,
    SUIT_FLAGS,
    THREAT_START,
    Game,
    Workspace,
)

# These say where each family of kinds starts. The first 28 kinds are hands of one or two ranks,
# told apart by the `_group_need` of each rank.
_SUITED_RANKS = 28  # ranks, one of them in a given suit x cards needed
_STRAIGHTS = _SUITED_RANKS + 5  # direction x cards needed
_FLUSHES = _STRAIGHTS + 10  # given ranks x cards needed

# The pips that are expected on a square where any rank fits.
_LIKELY_PIPS = 9
# A kind has a weight for each point, and further ones for each point above these.
_GOOD_SCORE, _GREAT_SCORE = 45, 90


@kernel
def threat(work: Workspace, game: Game) -> int:
    total = 0
    for line in range(LINES):
        if game.stale >> line & 1:
            game.threats[line] = _line_threat(work, game, line)
        total += game.threats[line]
    game.stale = 0
    return total


@inlined
def _line_threat(work: Workspace, game: Game, line: int) -> int:
    filled = game.filled[line] + 0
    anchors = filled | game.hooks[line] if game.opened else work.starts[line] + 0
    if not anchors:
        return 0
    free = suited = 0
    for square in range(work.lengths[line]):
        cards = game.fits[line, square]
        work.shapes[square] = shape_of(cards, work.ace_low)
        free |= (cards != 0) << square
        suited |= (work.shapes[square] & RANKS == RANKS) << square
    suited &= game.hooks[line]

    work.kinds = 0
    for length in range(2, 6):
        starts = openings(filled, free, anchors, length)
        while starts:
            _score_place(work, game, line, lowest(starts), length, suited)
            starts &= starts - 1
    value, kinds = 0, work.kinds
    while kinds:
        kind = lowest(kinds)
        kinds &= kinds - 1
        score, first = work.best_of_kind[kind], THREAT_START + 3 * kind
        value += weighted(work, first, score)
        value += weighted(work, first + 1, max(score - _GOOD_SCORE, 0))
        value += weighted(work, first + 2, max(score - _GREAT_SCORE, 0))
    return value


@kernel
def _keep_best(work: Workspace, kind: int, score: int) -> None:
    if not work.kinds >> kind & 1 or score > work.best_of_kind[kind]:
        work.best_of_kind[kind] = score
    work.kinds |= 1 << kind


@kernel
def _group_need(ranks: int, cards: int) -> int:
    """What a group lacks: 0 to 4 cards of a given rank, 5 for any pair, or 6 for any three."""
    return min(cards, 3) + 3 if ranks == RANKS and cards > 1 else min(cards, 4)


@kernel
def _group_pips(ranks: int) -> int:
    return _LIKELY_PIPS if ranks == RANKS else highest(ranks) + 1


@kernel
def _score_place(
    work: Workspace, game: Game, line: int, start: int, length: int, suited: int
) -> None:
    """Note each kind of hand that fits one place. `suited` are the hooks that end a flush."""
    a, b = work.shapes[start], work.shapes[start + 1]
    c = work.shapes[start + 2] if length > 2 else -1
    d = work.shapes[start + 3] if length > 3 else -1
    e = work.shapes[start + 4] if length > 4 else -1
    gaps = ~game.filled[line] >> start & ((1 << length) - 1)
    hooks, needed = game.hooks[line] >> start & gaps, count(gaps)
    suited = suited >> start & gaps
    if hooks and needed == 1 and line >= SIDE:
        return

    times, pips = 1, 0
    for offset in range(length):
        if gaps >> offset & 1:
            times *= work.hand_times[line, start + offset]
        else:
            pips += pips_of(game.cards[line, start + offset])
    base, worth, worth_by_offset, flush_points = pips * times, 0, 0, 0
    for offset in range(length):
        square = start + offset
        cross = work.hand_times[line, square] * (hooks >> offset & 1)
        here = (times + cross) * work.card_times[line, square] * (gaps >> offset & 1)
        base += game.cross_pips[line, square] * cross
        worth += here
        worth_by_offset += here * offset
        flush_points += here * _group_pips(work.shapes[square] & RANKS)
        work.worth[offset] = worth
    pays = length == 5 and (work.bonus_for_hand or needed == 5)
    if work.bonus_for_hand:
        base += FLUSH * count(game.five_hooks[line] >> start & gaps)

    shared = a & b & c & d & e
    suited_kind = _SUITED_RANKS + needed - 1
    if shared & RANKS:
        need = _group_need(shared & RANKS, needed)
        score = base + worth * _group_pips(shared & RANKS) + FIVE_OF_A_KIND * pays
        _keep_best(work, suited_kind if suited else need * (need + 1) // 2, score)
    for split in range(2, length - 1):
        first = a & b & RANKS & (c if split == 3 else -1)
        second = d & e & RANKS & (c if split == 2 else -1)
        if first and second and count(first | second) > 1:
            one = _group_need(first, count(gaps & ((1 << split) - 1)))
            two = _group_need(second, count(gaps >> split))
            kind = max(one, two) * (max(one, two) + 1) // 2 + min(one, two)
            score = base + FULL_HOUSE * pays + work.worth[split - 1] * _group_pips(first)
            score += (worth - work.worth[split - 1]) * _group_pips(second)
            _keep_best(work, suited_kind if suited else kind, score)
    if length < 5:
        return

    if shared & SUIT_FLAGS:
        kind = _FLUSHES + 5 * min(count(hooks & ~suited), 2) + needed - 1
        _keep_best(work, kind, base + flush_points + FLUSH * pays)
    for down in range(2):
        lows = rising(e, d, c, b, a) if down else rising(a, b, c, d, e)
        if lows:
            steps = 4 * worth - worth_by_offset if down else worth_by_offset
            score = base + worth * (highest(lows) + 1) + steps + STRAIGHT * pays
            _keep_best(work, suited_kind if suited else _STRAIGHTS + 5 * down + needed - 1, score)
