"""CrossCards' actions make just the moves that the plain rules allow."""

from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from gridpoker import IllegalAction, crosscards
from gridpoker.crosscards import PASS, QUICK, Game, Layout, Move, Rack, Rules, Tile
from gridpoker.crosscards._engine.encoding import DONE, PLACE, THROW, GameEncoding
from gridpoker.crosscards._rules.placements import legal_plays
from gridpoker.envs import as_strategy, crosscards_env
from tests.crosscards.games import dealt, played
from tests.crosscards.sample import SMALL_BOARD
from tests.envs.episodes import final_rewards, marked, pick


def every_way(encoding, view, steps=()):
    """Each move that the masks lead to, with its steps. Cards are thrown in rising order only."""
    actions = marked(encoding.mask(view, steps))
    assert actions, f"{steps} leads to no move"
    for action in actions:
        if not (steps and THROW <= action < steps[-1] < DONE):
            further = (*steps, action)
            move = encoding.move(view, further)
            yield from every_way(encoding, view, further) if move is None else [(move, further)]


def assert_every_move_is_made_once(game):
    view, encoding = game.view(game.to_move), GameEncoding(game.rules, len(game.racks))
    legal = {PASS, *legal_plays(view.board, view.rack)}
    if view.can_exchange:
        legal |= {Move(thrown=cards) for n in range(9) for cards in combinations(view.rack, n)}
    ways = list(every_way(encoding, view))
    assert len(ways) == len(legal) and {move for move, _ in ways} == legal
    assert all(encoding.steps(view, move) == steps for move, steps in ways)
    return legal


def holding(game, rack):
    return replace(game, racks=(Rack(rack), *game.racks[1:]))


@pytest.mark.long
def test_every_move_is_made_with_a_joker_twins_and_hands_both_ways():
    game = played(dealt("7s 7h 7d 7c 8s 8s 9s ?", "7s 7h 2c 3c 4c 5c 6c 9d"), "8G 7s 7h", "G8 . 7h")
    legal = assert_every_move_is_made_once(holding(game, "7d 7c 8s 8s Kd 2h 3d ?"))
    both_ways, joker = game.position.move("9G . 7d"), game.position.move("8G . . ?7c 8s 8s")
    assert {both_ways, joker, Move(thrown=Rack("8s 8s ?"))} <= legal


def test_no_exchange_is_offered_from_a_short_bag():
    legal = assert_every_move_is_made_once(dealt("2c 2d 5h 9s Js Qd Kd Ac", "3c", bag=7))
    assert PASS in legal and not any(move.thrown for move in legal)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4))
def test_every_move_is_made_throughout_random_games(seed):
    layout = Layout.parse(SMALL_BOARD) if seed % 2 else QUICK
    rules = Rules(layout, ace_low=seed > 1, bonus="hand" if seed > 1 else "rack")
    game, rng, checked = Game.new(2, rules, seed), Random(seed), 0
    while not game.over:
        moves = crosscards.move_array(game.position)
        if len(moves) < 1500:
            checked += bool(assert_every_move_is_made_once(game))
        game = game.play(rng.choice(moves) if moves else PASS)
    assert checked > 5


@pytest.mark.long
def test_every_name_of_two_jokers_is_made():
    game = played(dealt("5h 6h 7h 8h 9h", "2c 2d"), "8D 5h 6h 7h 8h 9h", "-")
    legal = assert_every_move_is_made_once(holding(game, "5s 6s ? ?"))
    assert game.position.move("F6 5s 6s . ?8c ?9d") in legal


def test_a_rack_of_jokers_makes_a_royal_flush():
    rules = Rules(replace(QUICK, jokers=8))
    env = crosscards_env(2, rules)
    env.reset(options={"game": dealt("? ? ? ? ? ? ? ?", "2c 2d", layout=rules.layout)})
    for action in env.actions_for("6B ?Ts ?Js ?Qs ?Ks ?As"):
        env.step(action)
    assert env.game.scores == (100, 0)


def test_the_observation_is_as_documented():
    env = crosscards_env(3)
    game = dealt("7s 7h ? 2c 2d 3c 4c 5c", "7d 7c 9s 9s Kd Kh Ac ?", "3d 4d 5d 6d 8d 9d Td Jd")
    env.reset(options={"game": played(game, "8H 7s ?7h", "-", "- 3d 4d", "-")})
    place, first, second = env.actions_for("8H . . 9s 9s")
    assert (place, first) == (PLACE + ((0 * 4 + 4 - 2) * 15 + 7) * 15 + 7, Tile("9s"))
    assert (THROW, DONE, PLACE, env.action_space("player_1").n) == (104, 157, 158, 1958)
    env.step(place)
    env.step(first)
    seen = env.observe("player_1")
    parts = env.split(seen["observation"])
    assert marked(seen["action_mask"]) == [second, *(Tile(f"?9{suit}") for suit in "cdhs")]
    board = parts.pop("board")
    assert [marked(board[7, column]) for column in range(7, 12)] == [
        [5, 16, 20],
        [5, 15, 17, 20],
        [7, 16, 20],
        [20, 21],
        [18],
    ]
    assert (board[0, 4, 19], board[0, 7, 18]) == (2, 2)
    assert marked(parts.pop("rack")) == [*Rack("7c 7d 9s Kd Kh Ac"), 52]
    unseen = parts.pop("unseen")
    assert (unseen.sum(), unseen[Tile("9s")], unseen[Tile("7h")], unseen[52]) == (98, 0, 2, 2)
    assert not parts.pop("thrown").any()
    assert {name: pytest.approx(part.tolist()) for name, part in parts.items()} == {
        "scores": [0, 0, 0.07],
        "rack_sizes": [8, 8, 8],
        "exchanged": [0, 2, 0],
        "to_move": [1, 0, 0],
        "bag": [82 / 108],
        "passes": [1],
        "idle": [3],
    }
    with pytest.raises(IllegalAction, match="half made"):
        env.actions_for("-")


def test_thrown_cards_leave_the_rack_until_done():
    env = crosscards_env()
    env.reset(options={"game": dealt("7s 7s ? 2c 2d 3c 4c 5c", "3d")})
    for action in (THROW + 52, THROW + Tile("7s")):
        env.step(action)
    parts = env.split(env.observe("player_0")["observation"])
    assert (marked(parts["thrown"]), parts["rack"].sum()) == ([Tile("7s"), 52], 6)
    env.step(DONE)
    assert (env.game.turns[0].text, env.agent_selection) == ("- 7s ?", "player_1")


@pytest.mark.parametrize(
    ("racks", "rewards"),
    [(("2c", "3c"), [1, -1]), (("2c", "2d"), [0, 0]), (("9c", "2c", "2d"), [-0.5, 0.25, 0.25])],
)
def test_winners_share_what_the_losers_lose(racks, rewards):
    env = crosscards_env(len(racks))
    env.reset(options={"game": dealt(*racks)})
    for _ in racks:
        env.step(DONE)
    assert final_rewards(env) == rewards
    with pytest.raises(IllegalAction, match="reset"):
        env.step(None)


def test_a_policy_plays_alike_in_the_environment_and_as_a_strategy():
    def policy(observation, mask):
        return pick(mask, Random(observation.tobytes()))

    env, game = crosscards_env(2, Rules(QUICK)), Game.new(2, Rules(QUICK), seed=5)
    env.reset(seed=5)
    while not game.over:
        game = game.play(as_strategy(policy)(game.view(game.to_move)))
    while not env.game.over:
        seen = env.last()[0]
        assert env.observation_space(env.agent_selection).contains(seen)
        env.step(np.int16(policy(seen["observation"], seen["action_mask"])))
    assert env.game == game and len(game.turns) > 10
    with pytest.raises(IllegalAction, match="not this player's turn"):
        as_strategy(policy)(game.view(0))
