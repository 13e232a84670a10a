"""The names that a joker on the board can take, and what each would score."""

from gridpoker.crosscards._rules.board import Board, Placed
from gridpoker.crosscards._rules.hands import hand_of, patterns
from gridpoker.crosscards._rules.layout import Square
from gridpoker.crosscards._rules.scoring import Score, require_hand, runs_made, score_play
from gridpoker.crosscards._rules.tiles import JOKER, NAMED_JOKERS, Tile
from gridpoker.errors import IllegalAction


def namings(board: Board, placed: Placed) -> dict[Tile, Score]:
    """Each name that fits the first unnamed joker, and the best score that it leads to.

    Trying every name for every joker would take 52 to the fifth tries. But once the pattern of
    the move's own line is fixed, each joker's name matters only to the run across it.
    """
    line, *crossing = runs = runs_made(board, placed)
    for run in runs:
        require_hand(run, board.rules.ace_low)
    jokers = [(place, square) for place, (square, tile) in enumerate(line) if tile is JOKER]
    choices = {square: _names(board, square, crossing) for _, square in jokers}
    table = patterns(len(line), board.rules.ace_low)
    found = table.matching([tile for _, tile in line])
    tries: set[tuple[Tile, ...]] = set()
    for pattern in (1 << bit for bit in range(found.bit_length()) if found >> bit & 1):
        first, *others = (
            [name for name in choices[square] if table.fits[place][name] & pattern]
            for place, square in jokers
        )
        if all(others):
            tries.update((name, *(names[0] for names in others)) for name in first)
    if not tries:
        raise IllegalAction("No name for the joker makes a hand both across and down.")
    best: dict[Tile, Score] = {}
    for names in sorted(tries):
        named = dict(placed) | dict(zip(choices, names, strict=True))
        score = score_play(board, tuple(named.items()))
        if names[0] not in best or score.total > best[names[0]].total:
            best[names[0]] = score
    return best


def _names(board: Board, square: Square, crossing: list[Placed]) -> list[Tile]:
    """The names that the run across a joker allows, those with the largest bonus first."""
    run = next((run for run in crossing if (square, JOKER) in run), None)
    if run is None:
        return list(NAMED_JOKERS)
    bonuses = {
        name: hand.bonus
        for name in NAMED_JOKERS
        if (hand := hand_of([name if t is JOKER else t for _, t in run], board.rules.ace_low))
    }
    return sorted(bonuses, key=lambda name: -bonuses[name])
