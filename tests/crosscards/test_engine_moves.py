"""The compiled generator and game, against the reference data and the plain rules."""

from dataclasses import replace
from random import Random

import pytest

from gridpoker.crosscards import (
    QUICK,
    STANDARD,
    Board,
    Game,
    Layout,
    Position,
    Rack,
    Rules,
    Tile,
    computer_move,
    legal_moves,
)
from gridpoker.crosscards._engine import moves
from gridpoker.crosscards._engine.compiled_game import TILE_OF_CODE, CompiledGame
from gridpoker.crosscards._engine.levels import LADDER
from gridpoker.errors import BadInput
from tests.reference import rows

NARROW = Layout.parse("decks: 3\njokers: 8\nstart: B1\n" + "3h . 2c . 2h 3c . 2h . . 3h .\n" * 4)
WIDEST = Layout.parse("decks: 1\nstart: Y25\n" + (". 2c . . 2h " * 5 + "\n") * 25)
RULES = [
    Rules(STANDARD),
    Rules(STANDARD, ace_low=True, bonus="hand"),
    Rules(QUICK, ace_low=True),
    Rules(QUICK, bonus="hand"),
    Rules(NARROW, ace_low=True, bonus="hand"),
    Rules(WIDEST),
]


def position(rack, move=None, **options):
    board = Board.empty(Rules(**options))
    if move:
        board = board.placing(Position(board, Rack()).move(move).placed)
    return Position(board, Rack(rack))


def secrets(compiled):
    """The racks of a compiled game, and its bag in the order of drawing."""
    game = compiled.game
    racks = (game["racks"][seat, : game["held"][seat]] for seat in range(game["players"]))
    bag = game["bag"][: game["in_bag"]][::-1]
    return tuple(Rack(map(TILE_OF_CODE.get, rack)) for rack in racks), tuple(
        map(TILE_OF_CODE.get, bag)
    )


def assert_agrees_with_the_twin(position):
    twin = position.plays()
    assert legal_moves(position) == twin, position
    assert [play.score for play in legal_moves(position, 5)] == [play.score for play in twin[:5]]
    greedy = computer_move(moves.as_even_game(position), "greedy")
    assert position.score(greedy).total == twin[0].score if twin else not greedy.placed


def test_reference_positions():
    for row in rows("crosscards-positions.jsonl"):
        keys = [f"{key}: {row[key]}" for key in ("rack", "ace_low", "bonus") if key in row]
        scores = [p.score for p in legal_moves(Position.parse("\n".join(keys + row["board"])))]
        found = {"moves": len(scores), "best": max(scores, default=0), "sum": sum(scores)}
        assert found == {key: row[key] for key in found}, row


@pytest.mark.parametrize("rules", RULES)
def test_agrees_with_the_twin_through_a_game(rules):
    rng, game, checked = Random(str(rules)), Game.new(2, rules, seed=1), 0
    while not game.over:
        # The twin takes seconds over the thousands of names of two jokers.
        if rng.random() < 0.4 and legal_moves(game.position, 400)[399:] == []:
            assert_agrees_with_the_twin(game.position)
            checked += 1
        game = game.play(computer_move(game.view(game.to_move), 4, rng.randrange(99)))
    assert checked


@pytest.mark.parametrize(
    ("rack", "move", "options"),
    [
        ("Th Jh Qh Kh ?", None, {}),
        ("Ah 2h 3h 4h ?", None, {"ace_low": True}),
        ("9s 9s 4s 4s ?", None, {}),
        ("9s 9s 9h 9h ? 2c", None, {}),
        ("7c ? ?", "8G 7s 7h", {}),
        ("Ad 9c ?", "8F 9h 9h 4h 4h", {"bonus": "hand"}),
        ("Qs Qs 5d ?", "8F Qh Qh Qd ?Qc", {"bonus": "hand"}),
        ("Ac Ad 2h 6s", "8E Ah 2c 3d 4s 5s", {"ace_low": True}),
    ],
)
def test_agrees_with_the_twin_where_hands_overlap(rack, move, options):
    assert_agrees_with_the_twin(position(rack, move, **options))


@pytest.mark.parametrize("rules", RULES)
def test_the_best_move_is_the_best_of_all_however_many_jokers(rules):
    game = Game.new(2, rules, seed=2)
    while not game.over:
        move = computer_move(game.view(game.to_move), "greedy")
        best = [play.score for play in legal_moves(game.position, 1)] or [0]
        game = game.play(move)
        assert [game.turns[-1].score] == best


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rules", RULES)
def test_a_compiled_game_follows_the_plain_rules(rules, players):
    compiled = CompiledGame(rules, players)
    compiled.deal(players)
    game = Game.new(players, rules)
    while not compiled.game["over"]:
        assert not game.over
        racks, bag = secrets(compiled)
        assert sorted(bag) == list(game.board.rest_of_deck(*racks))
        chosen = compiled.ranked(LADDER[7])[:1]
        game = replace(game, racks=racks, bag=bag).play(compiled.decode(chosen)[0])
        compiled.play(chosen[0])
        assert game.racks == secrets(compiled)[0]
    assert game.over
    assert game.scores == tuple(compiled.game["scores"][:players])


def test_a_flood_of_moves_is_refused_but_its_best_can_be_listed(monkeypatch):
    monkeypatch.setattr(moves, "MOST_MOVES", 5000)
    flood = position("As Ks ? ? ? ?")
    with pytest.raises(BadInput, match="over 5,000 moves"):
        legal_moves(flood)
    assert [play.score for play in legal_moves(flood, 2)] == [141, 141]
    with pytest.raises(BadInput, match="at least 1"):
        legal_moves(flood, 0)


@pytest.mark.parametrize("rack", [Rack("2c 3c 4c 5c 6c 7c 8c 9c Tc"), Rack([Tile("?As")])])
def test_an_impossible_rack_never_reaches_the_kernels(rack):
    with pytest.raises(BadInput, match="A rack holds up to 8"):
        legal_moves(Position(Board.empty(Rules()), rack))
