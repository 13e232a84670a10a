"""Choosing a move without looking ahead, and whole games of that."""

from gridpoker._core.kernel_cache import inlined, kernel
from gridpoker.crosscards._engine.kernels.bits import copy, count, scramble
from gridpoker.crosscards._engine.kernels.board import drop_in_bag, lay, next_random, play, refill
from gridpoker.crosscards._engine.kernels.generate import generate
from gridpoker.crosscards._engine.kernels.rack import kept_value, weigh, weigh_last
from gridpoker.crosscards._engine.kernels.state import (
    LOWEST,
    POINT,
    RACK,
    SURE,
    TERMS,
    Array,
    Game,
    Mind,
    Move,
)
from gridpoker.crosscards._engine.kernels.threat import threat

# After this many rounds without a card placed, a player with a move stops exchanging.
_PATIENCE = 2
_EXPLORE_ONE_IN = 8


@kernel
def choose(mind: Mind, game: Game, moves: Array) -> int:
    """List moves, best first, and return how many: at least one, at most `style.width + 1`.

    This reads the board, the mover's rack and the size of the bag, and no other card.
    """
    style = mind.style
    sees = style.sees
    while True:
        listed = generate(mind, game, moves)
        if listed or style.sees == SURE:
            break
        # A weak player who finds nothing looks harder, and in the end sees whatever there is.
        style.sees = min(2 * style.sees, SURE)
    style.sees = sees

    may_exchange = game.in_bag >= RACK
    patient = style.exchanges and game.idle < _PATIENCE * game.players
    if not listed or (may_exchange and patient):
        move = moves[listed]
        move.length = move.score = move.cards = move.line = move.start = 0
        move.used = _best_exchange(mind) if may_exchange else 0
        move.value = move.kept = kept_value(mind, move.used + 0)
        listed += 1

    if style.weighs_threat and game.in_bag:
        threat(mind, game)
        for index in range(listed):
            moves[index].value -= threat_after(mind, game, moves[index])
    for index in range(1, listed):
        copy(mind.found, moves[index])
        place = index
        while place and moves[place - 1].value < mind.found.value:
            copy(moves[place], moves[place - 1])
            place -= 1
        copy(moves[place], mind.found)
    return listed


@kernel
def threat_after(mind: Mind, game: Game, move: Move) -> int:
    """The next player's gain from the board that a move leaves, as a loss against all rivals."""
    copy(mind.trial, game)
    lay(mind, mind.trial, move)
    shared: int = threat(mind, mind.trial) // (game.players - 1)
    return shared


@kernel
def static_value(mind: Mind, game: Game, move: Move) -> int:
    """The value that `choose`, just called, would give to a move that it did not list."""
    value: int = move.score * POINT + kept_value(mind, move.used + 0)
    if mind.style.weighs_threat and game.in_bag:
        value -= threat_after(mind, game, move)
    return value


@inlined
def _best_exchange(mind: Mind) -> int:
    naturals: int = mind.whole ^ mind.jokers
    best, best_value = naturals, LOWEST
    if mind.style.weighs_kept:
        # The jokers come last in the rack, and are always kept.
        for used in range(1, naturals + 1):
            if not (used & mind.twins) >> 1 & ~used and kept_value(mind, used) > best_value:
                best, best_value = used, kept_value(mind, used)
    return best


@kernel
def deal(game: Game, empty: Game, seed: int) -> None:
    """Start a game from an empty board whose bag holds the whole deck."""
    copy(game, empty)
    game.random, game.in_bag = seed, 0
    for index in range(empty.in_bag):
        drop_in_bag(game, empty.bag[index] + 0)
    for seat in range(game.players):
        refill(game, seat)


@kernel
def play_out(mind: Mind, game: Game, styles: Array, moves: Array, lessons: Array) -> int:
    """Play a game to its end with a style for each seat, and return the number of turns.

    If `lessons` has rows, some moves are made at random, and each turn leaves a row: the terms of
    the cards kept and of the board, the score, and whether the turn is one to learn from.
    """
    turns = 0
    while not game.over:
        copy(mind.style, styles[game.turn])
        listed = choose(mind, game, moves)
        move = moves[0]
        if turns < len(lessons):
            exploring = _explore(mind, game, moves, listed)
            _trace(mind, game, move)
            for index in range(TERMS):
                lessons[turns, index] = mind.terms[index]
            lessons[turns, TERMS] = move.score
            lessons[turns, TERMS + 1] = not exploring and game.in_bag > count(move.used)
        play(mind, game, move)
        turns += 1
    return turns


@kernel
def _explore(mind: Mind, game: Game, moves: Array, listed: int) -> bool:
    """Now and then put another move first, or any exchange, to learn what those lead to."""
    mind.random = next_random(mind.random)
    luck = scramble(mind.random)
    if luck % _EXPLORE_ONE_IN or game.in_bag < RACK:
        return False
    copy(moves[0], moves[(luck >> 8) % listed])
    if luck >> 32 & 3 == 0:
        moves[0].length = moves[0].score = 0
        moves[0].used = (luck >> 40 | luck >> 48 | 1) & (mind.whole ^ mind.jokers)
    return True


@inlined
def _trace(mind: Mind, game: Game, move: Move) -> None:
    for index in range(TERMS):
        mind.terms[index] = 0
    mind.tracing, game.stale = True, -1
    if game.in_bag:
        weigh(mind, mind.whole ^ move.used)
        threat_after(mind, game, move)
    else:
        weigh_last(mind, mind.whole ^ move.used)
    mind.tracing = False
