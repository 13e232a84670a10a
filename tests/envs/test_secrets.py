"""An observation does not change when the cards that its agent cannot see are dealt again."""

from dataclasses import replace
from random import Random

import numpy as np

from gridpoker import Cards, crisscross, crosscards, slot
from gridpoker.cards import DECK
from gridpoker.envs import crisscross_env, crosscards_env, slot_env
from tests.crosscards.sample import reshuffle
from tests.envs.episodes import pick


def assert_seen_alike(env, twin, agent):
    assert twin.game != env.game
    np.testing.assert_equal(twin.observe(agent), env.observe(agent))
    assert twin.infos == env.infos
    if agent == env.agent_selection:
        assert twin.render() == env.render()


def test_criss_cross_hides_the_cross():
    env, twin, rng = (
        crisscross_env(render_mode="ansi"),
        crisscross_env(render_mode="ansi"),
        Random(1),
    )
    for seed in range(20):
        observation, info = env.reset(seed=seed)
        while not (game := env.game).over:
            hidden = sorted(set(DECK) - {*game.hole, *game.cross, *game._state.cross})
            cross = (*game.cross, *rng.sample(hidden, 5 - len(game.cross)))
            other = crisscross.Round(replace(game._state, cross=cross))
            np.testing.assert_equal(twin.reset(options={"game": other}), (observation, info))
            assert twin.render() == env.render()
            observation, _, _, _, info = env.step(rng.randint(1, 3))


def test_crosscards_hides_racks_the_bag_and_thrown_cards():
    rules, rng = crosscards.Rules(crosscards.QUICK), Random(2)
    env, twin = (crosscards_env(3, rules, render_mode="ansi") for _ in range(2))
    env.reset(seed=2)
    game, steps, exchanges = env.game, [], 0
    while game.bag:
        for player, agent in enumerate(env.agents):
            twin.reset(options={"game": reshuffle(game, player, rng)})
            # Only the mover knows of the move that is half made.
            for action in steps if agent == env.agent_selection else ():
                twin.step(action)
            assert_seen_alike(env, twin, agent)
        steps.append(pick(env.last()[0]["action_mask"], rng))
        env.step(steps[-1])
        if env.game is not game:
            game, steps = env.game, []
            exchanges += bool(game.turns[-1].thrown_count)
    assert exchanges


def test_slot_machine_hides_holes_and_the_board():
    options, rng = slot.Options(limit="pot", hilo=True), Random(3)
    env, twin = (slot_env(3, options, render_mode="ansi") for _ in range(2))
    rounds = set()
    for seed in range(8):
        env.reset(seed=seed)
        while not (hand := env.game).outcome:
            for seat, agent in enumerate(env.agents):
                view = hand.view(seat)
                hidden = sorted(set(DECK) - {*view.hole, *view.board})
                rng.shuffle(hidden)
                board = Cards(card or hidden.pop() for card in view.board)
                holes = {s: Cards(hidden.pop() for _ in hole) for s, hole in hand.holes.items()}
                other = replace(hand, board=board, holes=holes | {seat: view.hole})
                twin.reset(options={"game": other})
                assert_seen_alike(env, twin, agent)
                rounds.add(view.round)
            env.step(1 if rng.random() < 0.7 else pick(env.last()[0]["action_mask"], rng))
    assert rounds == {0, 1, 2, 3}


def test_the_end_of_a_hand_shows_no_folded_cards():
    env = slot_env(render_mode="ansi")
    env.reset(seed=4)
    env.step(0)
    assert env.split(env.observe("player_1")["observation"])["board"].sum() == 0
    assert not any(str(card) in env.render() for card in env.game.holes[1])
