"""Filling one pattern in one place: which cards, in what order, and what the jokers are called.

Each step is skipped when even its best outcome would not pass `work.floor`.
"""

from gridpoker._core.kernel_cache import inlined, kernel
from gridpoker.crosscards._engine.kernels.bits import copy, count, lowest
from gridpoker.crosscards._engine.kernels.board import crossing, read_run
from gridpoker.crosscards._engine.kernels.hands import FLUSH, ROYAL_FLUSH, STRAIGHT, bonus_of
from gridpoker.crosscards._engine.kernels.rack import kept_value
from gridpoker.crosscards._engine.kernels.records import Records
from gridpoker.crosscards._engine.kernels.state import (
    FACE,
    HIGHEST,
    JOKER,
    LANES,
    POINT,
    RANKS,
    Game,
    Move,
    Workspace,
)

BONUS_SHIFT = 20
# The relative effort of trying a set of cards, a card in a gap, and a naming of the jokers.
_STEPS_FOR_SET, _STEPS_FOR_CARD, _STEPS_FOR_NAMING = 1, 2, 4


@kernel
def arrange(work: Workspace, game: Game, moves: Records[Move], pattern: int) -> None:
    """Offer the moves that fill the prepared place with this pattern."""
    kind, gaps = pattern >> BONUS_SHIFT, work.gaps
    jokers = work.jokers if work.notices_jokers else 0
    useful = 0
    for gap in range(gaps):
        if kind == FLUSH:
            slots = work.of_suit[pattern & 3]
        else:
            slots = work.of_rank[pattern >> 4 * work.offsets[gap] & 15]
        work.allowed[gap] = slots & work.fitting[gap] | jokers
        useful |= work.allowed[gap]

    used = 0
    while used != useful:
        # This steps through every subset of the useful slots.
        used = (used - useful) & useful
        work.steps += _STEPS_FOR_SET
        # Of twin cards, the first is always the one that is played.
        if count(used) != gaps or (used & work.twins) >> 1 & ~used:
            continue
        fillable = True
        for gap in range(gaps):
            fillable &= work.allowed[gap] & used != 0
        if not fillable:
            continue
        bonus = kind if work.pays_bonus else 0
        # A straight in one suit may earn up to a royal flush's bonus.
        if bonus == STRAIGHT and _one_suit(work, used):
            bonus = ROYAL_FLUSH
        kept = kept_value(work, used)
        most = work.base + bonus + work.cross_bonus + _most_pips(work, used, gaps)
        if most * POINT + kept > work.floor:
            work.found.used, work.found.kept = used, kept
            _try_orders(work, game, moves, pattern, bonus)


@kernel
def _one_suit(work: Workspace, used: int) -> bool:
    suits = work.old_suits
    for suit in range(4):
        suits |= (used & work.of_suit[suit] != 0) << suit
    return count(suits) <= 1


@kernel
def _most_pips(work: Workspace, slots: int, gaps: int) -> int:
    """The most that these slots could score in the last gaps, whether they fit or not."""
    points = 0
    for gap in range(work.gaps - gaps, work.gaps):
        points += work.worth[gap] * work.pips[lowest(slots)]
        slots &= slots - 1
    return points


@inlined
def _try_orders(
    work: Workspace, game: Game, moves: Records[Move], pattern: int, bonus: int
) -> None:
    """Try the orders of `found.used`, depth first."""
    found, last = work.found, work.gaps - 1
    found.line, found.start, found.length = work.line, work.start, work.length
    found.value = to_beat = work.floor
    extras = (bonus + work.cross_bonus) * POINT + found.kept
    left, points, gap = found.used + 0, work.base, 0
    work.untried[0] = work.allowed[0] & left
    while gap >= 0:
        if not work.untried[gap]:
            gap -= 1
            if gap >= 0:
                left |= 1 << work.chosen[gap]
                points -= work.worth[gap] * work.pips[work.chosen[gap]]
            continue
        work.steps += _STEPS_FOR_CARD
        slot = work.chosen[gap] = lowest(work.untried[gap])
        work.untried[gap] &= work.untried[gap] - 1
        if (work.twins & left << 1) >> slot & 1:
            continue
        rest, gained = left ^ 1 << slot, points + work.worth[gap] * work.pips[slot]
        if (gained + _most_pips(work, rest, last - gap)) * POINT + extras <= to_beat:
            continue
        if gap == last:
            _name_jokers(work, game, moves, pattern, gained, bonus == ROYAL_FLUSH)
            to_beat = work.floor if work.style.every else found.value
        else:
            left, points, gap = rest, gained, gap + 1
            work.untried[gap] = work.allowed[gap] & left
    if not work.style.every and found.value > work.floor:
        offer(work, moves, found)


@kernel
def _name_jokers(
    work: Workspace, game: Game, moves: Records[Move], pattern: int, points: int, suited: bool
) -> None:
    """Finish one order of cards under each name of its jokers that could matter."""
    found, kind = work.found, pattern >> BONUS_SHIFT
    every_name = work.style.every or suited
    for gap in range(work.gaps):
        card, offset = work.rack[work.chosen[gap]], work.offsets[gap]
        names = 1 << (card & FACE)
        if card == JOKER:
            rank = pattern >> 4 * offset & 15
            names = RANKS << 16 * (pattern & 3) if kind == FLUSH else LANES << (rank or 13)
            names &= game.fits[work.line, work.start + offset]
            crosses_five = (
                work.cross_bonus and game.five_hooks[work.line] >> (work.start + offset) & 1
            )
            if not (every_name or crosses_five):
                names &= -names
            if not names:
                return
        work.names[gap] = work.names_left[gap] = names

    gap = 0
    while gap < work.gaps:
        work.steps += _STEPS_FOR_NAMING
        cards = work.old_cards
        for each in range(work.gaps):
            card = lowest(work.names_left[each]) | work.rack[work.chosen[each]] & JOKER
            cards |= card << 8 * work.offsets[each]
        bonus = bonus_of(cards, work.ace_low) if work.length == 5 else kind
        # A hand that fits two patterns belongs to the one with the larger bonus.
        if bonus == kind or kind == STRAIGHT or not (work.style.every or work.pays_bonus):
            score = points + (bonus if work.pays_bonus else 0)
            if work.cross_bonus:
                score += _cross_bonuses(work, game, cards)
            value = score * POINT + found.kept
            if value > (work.floor if work.style.every else found.value):
                found.value, found.score, found.cards = value, score, cards
                if work.style.every:
                    offer(work, moves, found)
        # Go on to the next combination of names, as an odometer does.
        gap = 0
        while gap < work.gaps:
            work.names_left[gap] &= work.names_left[gap] - 1
            if work.names_left[gap]:
                break
            work.names_left[gap] = work.names[gap]
            gap += 1


@kernel
def _cross_bonuses(work: Workspace, game: Game, cards: int) -> int:
    total = 0
    for gap in range(work.gaps):
        offset = work.offsets[gap]
        if game.five_hooks[work.line] >> (work.start + offset) & 1:
            line, square = crossing(work.line, work.start + offset)
            run, _, _, place = read_run(game, line, square)
            total += bonus_of(run | (cards >> 8 * offset & FACE) << 8 * place, work.ace_low)
    return total


@kernel
def offer(work: Workspace, moves: Records[Move], move: Move) -> None:
    """Add a move that passes the floor to the list, and raise the floor as far as that allows."""
    style = work.style
    place = min(work.listed, style.width - 1)
    work.listed = place + 1
    while place and not style.unranked and moves[place - 1].value < move.value:
        copy(moves[place], moves[place - 1])
        place -= 1
        work.steps += 1
    copy(moves[place], move)
    if work.listed == style.width:
        work.floor = HIGHEST if style.unranked else max(work.floor, moves[work.listed - 1].value)
    if not place and not style.unranked:
        work.floor = max(work.floor, move.value - style.margin)
        while moves[work.listed - 1].value < work.floor:
            work.listed -= 1
