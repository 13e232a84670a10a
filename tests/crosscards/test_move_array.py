"""Moves as arrays, against the plain rules."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest

from gridpoker import BadInput
from gridpoker.crosscards import Move, Position, Rack, Tile, move_array
from gridpoker.crosscards._engine import lister
from gridpoker.crosscards._engine.moves import cards_and_squares
from tests.crosscards.games import position, random_game


def scored(moves):
    return dict(zip(moves, moves.scores.tolist(), strict=True))


def small_positions(seed):
    games = [game for game in random_game(seed) if not game.over]
    return [game.position for game in games if len(move_array(game.position)) < 300]


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (1, 2, 3))])
def test_the_arrays_hold_the_plain_rules_moves(seed):
    positions = small_positions(seed)
    assert len(positions) > 5
    for each in positions:
        moves, squares = move_array(each), each.rules.layout.squares
        assert moves.complete and len(moves) == len(plays := each.plays())
        assert scored(moves) == {play.move: play.score for play in plays}
        assert moves.tiles.shape == moves.squares.shape == (len(moves), 5)
        for row, move in enumerate(moves):
            blank = [-1] * (5 - len(move.placed))
            assert moves.tiles[row].tolist() == [*move.tiles, *blank]
            assert moves.squares[row].tolist() == [squares.index(s) for s, _ in move.placed] + blank
            kept = np.array(each.rack)[moves.kept[row]]
            assert Rack(kept) == each.rack.without(move.tiles)


def test_a_list_depends_neither_on_the_last_call_nor_on_later_ones():
    positions = [each for seed in (4, 5) for each in small_positions(seed)]
    in_order = [move_array(each) for each in positions]
    numbers = Random(1).sample(range(len(positions)), len(positions))
    with ThreadPoolExecutor(2) as threads:
        shuffled = list(threads.map(move_array, (positions[n] for n in numbers)))
    assert [scored(moves) for moves in shuffled] == [scored(in_order[n]) for n in numbers]


def test_cards_that_are_no_move_are_laid_as_they_lie():
    """A row's two far ends are new at once, and then the two cards of a diagonal."""
    moves = ["8G 7s 7h"]
    for added in (["8F 7d", "8I 7c"], ["9F 7d", "7I 7c"], ["10A 2c", "10E 2d"]):
        move_array(position("7d 2h", *moves))
        after = position("7d 2h 2s", *(moves := moves + added))
        continued = scored(move_array(after))
        move_array(position("7d"))
        move_array(position("7d", "1A 3c"))
        assert continued == scored(move_array(after)) != {}


def test_too_many_moves_are_thinned_to_the_best_of_each_set_of_cards(monkeypatch):
    monkeypatch.setattr(lister, "_ROOM", 16)
    monkeypatch.setattr(lister, "_threads", type(lister._threads)())
    start = position("5s 6s 7s 9d ?", "8G 8s 8h")
    every = move_array(start, None)
    thinned = move_array(start, len(every) - 1)
    assert move_array(start, len(every)).complete and not thinned.complete
    assert len(scored(thinned)) == len(thinned) < len(every) / 2
    assert scored(thinned).items() <= scored(every).items()

    def best(moves):
        ranked = sorted(scored(moves).items(), key=lambda item: item[1])
        return {cards_and_squares(move): score for move, score in ranked}

    assert best(thinned) == best(every)


def test_no_moves_and_misuse():
    none = move_array(Position.parse("rack: 2c 5d"))
    assert (bool(none), none.tiles.shape, none.squares.shape) == (False, (0, 5), (0, 5))
    assert none.kept.shape == (0, 2)
    moves = move_array(Position.parse("rack: 2c 2d"))
    assert isinstance(moves[moves.scores.argmax()], Move) and moves[-1] == moves[len(moves) - 1]
    assert set(Random(1).choice(moves).tiles) == {Tile("2c"), Tile("2d")}
    with pytest.raises(IndexError):
        moves[len(moves)]
    for rows in (slice(2), moves.scores > 0):
        with pytest.raises(TypeError, match="index the arrays"):
            moves[rows]
    with pytest.raises(BadInput, match="not a Position"):
        move_array("rack: 2c 2d")
    with pytest.raises(BadInput, match="negative"):
        move_array(Position.parse("rack: 2c 2d"), -1)
