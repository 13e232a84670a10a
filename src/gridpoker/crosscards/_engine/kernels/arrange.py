"""Filling one pattern in one place: which cards, in what order, and what the jokers are called.

Each step is skipped when even its best outcome would not pass `mind.floor`.
"""

from gridpoker._core.kernel_cache import inlined, kernel
from gridpoker.crosscards._engine.kernels.bits import copy, count, lowest
from gridpoker.crosscards._engine.kernels.board import crossing, read_run
from gridpoker.crosscards._engine.kernels.hands import FLUSH, ROYAL_FLUSH, STRAIGHT, bonus_of
from gridpoker.crosscards._engine.kernels.rack import kept_value
from gridpoker.crosscards._engine.kernels.state import (
    JOKER,
    LANES,
    POINT,
    RANKS,
    Array,
    Game,
    Mind,
    Move,
)

BONUS_SHIFT = 20


@kernel
def arrange(mind: Mind, game: Game, moves: Array, pattern: int) -> None:
    kind, gaps = pattern >> BONUS_SHIFT, mind.gaps
    jokers = mind.jokers if mind.notices_jokers else 0
    useful = 0
    for gap in range(gaps):
        if kind == FLUSH:
            slots = mind.of_suit[pattern & 3]
        else:
            slots = mind.of_rank[pattern >> 4 * mind.offsets[gap] & 15]
        mind.allowed[gap] = slots & mind.fitting[gap] | jokers
        useful |= mind.allowed[gap]

    used = 0
    while used != useful:
        used = (used - useful) & useful
        mind.steps += 1
        # Of twin cards, the first is always the one that is played.
        if count(used) != gaps or (used & mind.twins) >> 1 & ~used:
            continue
        served = True
        for gap in range(gaps):
            served &= mind.allowed[gap] & used != 0
        if not served:
            continue
        bonus = kind if mind.pays_bonus else 0
        if bonus == STRAIGHT and _one_suit(mind, used):
            bonus = ROYAL_FLUSH
        kept = kept_value(mind, used)
        most = mind.base + bonus + mind.cross_bonus + _most_pips(mind, used, gaps)
        if most * POINT + kept > mind.floor:
            mind.found.used, mind.found.kept = used, kept
            _order(mind, game, moves, pattern, bonus)


@kernel
def _one_suit(mind: Mind, used: int) -> bool:
    suits = mind.lying_suits
    for suit in range(4):
        suits |= (used & mind.of_suit[suit] != 0) << suit
    return count(suits) <= 1


@kernel
def _most_pips(mind: Mind, slots: int, gaps: int) -> int:
    """The last gaps' points with the highest card on the best square, whether it fits or not."""
    points = 0
    for gap in range(mind.gaps - gaps, mind.gaps):
        points += mind.worth[gap] * mind.pips[lowest(slots)]
        slots &= slots - 1
    return points


@inlined
def _order(mind: Mind, game: Game, moves: Array, pattern: int, bonus: int) -> None:
    """Try the orders of `found.used`, depth first."""
    found, last = mind.found, mind.gaps - 1
    found.line, found.start, found.length = mind.line, mind.start, mind.length
    found.value = bar = mind.floor
    hope = (bonus + mind.cross_bonus) * POINT + found.kept
    left, points, gap = found.used + 0, mind.base, 0
    mind.untried[0] = mind.allowed[0] & left
    while gap >= 0:
        if not mind.untried[gap]:
            gap -= 1
            if gap >= 0:
                left |= 1 << mind.chosen[gap]
                points -= mind.worth[gap] * mind.pips[mind.chosen[gap]]
            continue
        mind.steps += 2
        slot = mind.chosen[gap] = lowest(mind.untried[gap])
        mind.untried[gap] &= mind.untried[gap] - 1
        if (mind.twins & left << 1) >> slot & 1:
            continue
        rest, gained = left ^ 1 << slot, points + mind.worth[gap] * mind.pips[slot]
        if (gained + _most_pips(mind, rest, last - gap)) * POINT + hope <= bar:
            continue
        if gap == last:
            _name(mind, game, moves, pattern, gained, bonus == ROYAL_FLUSH)
            bar = mind.floor if mind.style.every else found.value
        else:
            left, points, gap = rest, gained, gap + 1
            mind.untried[gap] = mind.allowed[gap] & left
    if not mind.style.every and found.value > mind.floor:
        offer(mind, moves, found)


@kernel
def _name(mind: Mind, game: Game, moves: Array, pattern: int, points: int, suited: bool) -> None:
    """Finish one order of cards under each name of its jokers that could matter."""
    found, kind = mind.found, pattern >> BONUS_SHIFT
    every_name = mind.style.every or suited
    for gap in range(mind.gaps):
        card, offset = mind.rack[mind.chosen[gap]], mind.offsets[gap]
        names = 1 << (card & 63)
        if card == JOKER:
            rank = pattern >> 4 * offset & 15
            names = RANKS << 16 * (pattern & 3) if kind == FLUSH else LANES << (rank or 13)
            names &= game.fits[mind.line, mind.start + offset]
            crosses_five = mind.cross_bonus and game.fives[mind.line] >> (mind.start + offset) & 1
            if not (every_name or crosses_five):
                names &= -names
            if not names:
                return
        mind.names[gap] = mind.names_left[gap] = names

    gap = 0
    while gap < mind.gaps:
        mind.steps += 4
        cards = mind.lying
        for each in range(mind.gaps):
            card = lowest(mind.names_left[each]) | mind.rack[mind.chosen[each]] & JOKER
            cards |= card << 8 * mind.offsets[each]
        bonus = bonus_of(cards, mind.ace_low) if mind.length == 5 else kind
        # A hand that fits two patterns belongs to the one with the larger bonus.
        if bonus == kind or kind == STRAIGHT or not (mind.style.every or mind.pays_bonus):
            score = points + (bonus if mind.pays_bonus else 0)
            if mind.cross_bonus:
                score += _cross_bonuses(mind, game, cards)
            value = score * POINT + found.kept
            if value > (mind.floor if mind.style.every else found.value):
                found.value, found.score, found.cards = value, score, cards
                if mind.style.every:
                    offer(mind, moves, found)
        gap = 0
        while gap < mind.gaps:
            mind.names_left[gap] &= mind.names_left[gap] - 1
            if mind.names_left[gap]:
                break
            mind.names_left[gap] = mind.names[gap]
            gap += 1


@kernel
def _cross_bonuses(mind: Mind, game: Game, cards: int) -> int:
    total = 0
    for gap in range(mind.gaps):
        offset = mind.offsets[gap]
        if game.fives[mind.line] >> (mind.start + offset) & 1:
            line, square = crossing(mind.line, mind.start + offset)
            run, _, _, place = read_run(game, line, square)
            total += bonus_of(run | (cards >> 8 * offset & 63) << 8 * place, mind.ace_low)
    return total


@kernel
def offer(mind: Mind, moves: Array, move: Move) -> None:
    """Add a move that passes the floor to the list, and raise the floor as far as that allows."""
    style = mind.style
    place = min(mind.listed, style.width - 1)
    mind.listed = place + 1
    while place and not style.unranked and moves[place - 1].value < move.value:
        copy(moves[place], moves[place - 1])
        place -= 1
        mind.steps += 1
    copy(moves[place], move)
    if mind.listed == style.width:
        mind.floor = 1 << 60 if style.unranked else max(mind.floor, moves[mind.listed - 1].value)
    if not place and not style.unranked:
        mind.floor = max(mind.floor, move.value - style.margin)
        while moves[mind.listed - 1].value < mind.floor:
            mind.listed -= 1
