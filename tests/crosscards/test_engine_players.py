"""The computer players, matches between them, and their training."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from gridpoker.crosscards import (
    PASS,
    QUICK,
    Game,
    Layout,
    Rack,
    Rules,
    computer_move,
    legal_moves,
    match,
)
from gridpoker.crosscards._engine import training
from gridpoker.crosscards._engine.levels import GREEDY, LADDER
from gridpoker.crosscards._engine.match import summarise
from gridpoker.crosscards._engine.selfplay import SelfPlay
from gridpoker.crosscards._engine.weights import learnt_weights
from gridpoker.errors import BadInput, IllegalAction
from tests.crosscards.games import dealt

TINY = Layout.parse("decks: 1\njokers: 8\n3h . 2c\n. . .\n2h . 3c")
CRAMPED = Layout.parse("decks: 1\nstart: A1\n" + "2h . . 3c . . 3h\n" * 6)


def with_hidden_cards_shuffled(game, rng):
    hidden = list(game.view(game.to_move).unseen)
    rng.shuffle(hidden)
    racks = tuple(
        rack if player == game.to_move else Rack(hidden.pop() for _ in rack)
        for player, rack in enumerate(game.racks)
    )
    return replace(game, racks=racks, bag=tuple(hidden))


@pytest.mark.parametrize("level", range(1, 8))
def test_each_level_beats_the_one_below(level):
    assert match(level, level - 1, 1000, seed=level).win_rate >= 0.55


def test_level_0_scores_under_half_of_greedy():
    novice, greedy = match(0, "greedy", 200, seed=1).mean_scores
    assert novice < greedy / 2


def test_level_7_beats_greedy():
    assert match(7, "greedy", 400, seed=1).win_rate >= 0.62


def test_looking_ahead_gains_points():
    assert match(8, 7, 24, rules=Rules(QUICK), seed=1).mean_spread > 0


def test_level_7_beats_greedy_with_four_players_on_another_board():
    table, lead = SelfPlay(Rules(CRAMPED, bonus="hand"), players=4), 0
    for seed in range(400):
        levels = [LADDER[7] if seat == seed % 4 else GREEDY for seat in range(4)]
        scores = table.game(levels, seed // 4)
        lead += scores[seed % 4] - sum(scores) / 4
    assert lead > 0


@pytest.mark.parametrize(("layout", "players"), [(QUICK, 3), (CRAMPED, 4), (TINY, 2)])
def test_every_level_plays_legally_and_the_weak_never_pass_up_a_move(layout, players):
    game = Game.new(players, Rules(layout, ace_low=True), seed=players)
    while not game.over:
        level = len(game.turns) % 9
        move = computer_move(game.view(game.to_move), level, seed=len(game.turns))
        if level <= 5:
            assert bool(move.placed) == bool(legal_moves(game.position, 1))
        elif level <= 7 and move == PASS:
            assert not legal_moves(game.position, 1)
        game = game.play(move)


def test_no_level_depends_on_a_hidden_card():
    game = Game.new(3, Rules(QUICK), seed=4)
    for level in (0, 5, 6, 7, 8):
        view = game.view(game.to_move)
        other = with_hidden_cards_shuffled(game, Random(level)).view(game.to_move)
        move = computer_move(view, level, seed=1)
        assert computer_move(other, level, seed=1) == move
        game = game.play(move)


def test_a_compiled_game_hides_the_cards_from_a_static_level():
    table = SelfPlay(Rules())
    for seed in range(20):
        table.compiled.deal(seed)
        before = table.compiled.ranked(LADDER[7]).tolist()
        game = table.compiled.game
        game["racks"][1], game["bag"][:8] = game["bag"][:8].copy(), game["racks"][1].copy()
        assert table.compiled.ranked(LADDER[7]).tolist() == before


def test_a_strong_level_keeps_its_joker_and_exchanges_a_poor_rack():
    view = dealt("Ks Kd ? 2c 5d 7h 9s Jc", "").view(0)
    view = replace(view, rack_sizes=(8, 8), bag=92)
    assert any(tile.is_joker for tile in computer_move(view, 7).tiles) is False
    poor = replace(view, rack=Rack("2c 2d Ah Kh Qh Jh 4s 7c"))
    assert computer_move(poor, "greedy").placed
    assert Rack(computer_move(poor, 7).thrown) == Rack("2c 2d 4s 7c")


def test_a_winning_pass_is_taken():
    game = Game.new(2, seed=3)
    game = game.play(computer_move(game.view(0), "greedy")).play(PASS)
    ahead = replace(game.view(0), scores=(150, 0))
    assert computer_move(ahead, 8) == PASS
    assert computer_move(replace(ahead, scores=(0, 150)), 8) != PASS
    three = replace(ahead, passes=2, rack_sizes=(8, 8, 8), bag=ahead.bag - 8)
    assert computer_move(replace(three, scores=(300, 200, 200)), 8) == PASS
    assert computer_move(replace(three, scores=(300, 400, 0)), 8) != PASS


def test_only_the_player_to_move_gets_a_move():
    game = Game.new(2, seed=1)
    with pytest.raises(IllegalAction, match="another player's turn"):
        computer_move(game.view(1), 3)
    with pytest.raises(IllegalAction, match="over"):
        computer_move(game.play(PASS).play(PASS).view(0), 3)
    for level in (10, -1, "best", None, 2.5, True):
        with pytest.raises(BadInput, match="level from 0 to 9"):
            computer_move(game.view(0), level)


def test_a_match_is_paired_and_the_same_on_any_executor():
    even = match("greedy", "greedy", 9, seed=1)
    assert (even.games, even.win_rate, even.error, even.mean_spread) == (10, 0.5, 0, 0)
    with ThreadPoolExecutor(1) as one, ThreadPoolExecutor(3) as three:
        results = [match(2, 3, 450, seed=7, executor=each) for each in (one, three)]
    assert results[0] == results[1] != match(2, 3, 450, seed=8)


def test_the_errors_are_over_pairs():
    result = summarise([(10, 0), (10, 0), (5, 5), (0, 4)], seed=0)
    assert (result.win_rate, result.mean_spread, result.mean_scores) == (0.625, 4, (6.25, 2.25))
    assert (result.error, result.spread_error) == pytest.approx((0.375, 6))
    assert summarise([(1, 0), (1, 0)], seed=0).error is None


def test_a_strategy_of_ones_own_enters_a_match():
    def lowest(view):
        return (legal_moves(view.position, 30) or [PASS])[-1]

    result = match(lowest, "greedy", 4, rules=Rules(QUICK), seed=1)
    assert (result.games, result.win_rate) == (4, 0)


@pytest.mark.parametrize(("move", "cause"), [("8H", "places no card"), (None, "not a Move")])
def test_a_strategy_is_told_what_it_did_wrong(move, cause):
    def careless(view):
        return move

    with pytest.raises(BadInput, match=f"careless, holding .*{cause}"):
        match(careless, 1, 2)


def test_training_is_repeatable_and_learns_to_beat_greedy():
    with ThreadPoolExecutor(1) as one:
        weights = training.train(1, 300, seed=1, executor=one)
    assert np.array_equal(weights, training.train(1, 300, seed=1))
    assert weights.shape == learnt_weights().shape
    table = SelfPlay(Rules(), weights=weights)
    orders = [(LADDER[7], GREEDY), (GREEDY, LADDER[7])]
    scores = [table.game(orders[n % 2], n // 2)[:: -1 if n % 2 else 1] for n in range(200)]
    assert summarise(scores, seed=0).win_rate > 0.55
