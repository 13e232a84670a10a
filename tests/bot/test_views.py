"""From a table's messages, a bot rebuilds the very view that the engine gives in a match."""

import random

import pytest

from gridpoker._bot.player import TRANSLATORS
from gridpoker._core.bot import Seen
from gridpoker._core.game import Entrant
from gridpoker.room import GAMES
from tests.games import SAMPLES
from tests.random_play import played, shown, through_json

# So many of each game's random rounds are compared.
ROUNDS = 12


def seen(name, options, state, seat, stack=0):
    game = GAMES[name]
    return Seen(shown(game, state, seat), through_json(game.show_options(options)), stack)


def test_every_game_can_seat_a_bot():
    assert TRANSLATORS.keys() == SAMPLES.keys()


@pytest.mark.parametrize("name", ["crosscards", "slot"])
def test_every_view_of_whole_games(name):
    game, translator = GAMES[name], TRANSLATORS[name]
    for each in played(name)[:ROUNDS]:
        for number, step in enumerate(each.steps):
            for seat in game.to_act(step.state) or each.viewers[1:]:
                view = translator.view(seen(name, each.options, step.state, seat))
                assert view == game.view(step.state, seat), number


@pytest.mark.parametrize("name", ["crosscards", "slot"])
def test_views_after_time_outs_and_resignations(name):
    game, translator, rng = GAMES[name], TRANSLATORS[name], random.Random(1)
    options = game.parse_options(SAMPLES[name].TABLE_OPTIONS)
    state = game.start(options, [Entrant(seat, 40) for seat in (0, 2, 3)], None, rng).state
    if name == "crosscards":
        state = game.resign(state, 2, rng, "lost_on_time").state
    while to_act := game.to_act(state):
        [seat] = to_act
        fallback = translator.action(view := game.view(state, seat), translator.fallback(view))
        assert [fallback] == game.on_timeout(state, seat)
        state = game.apply(state, seat, fallback, rng, by_clock=True).state
        for seat in (0, 2, 3):
            assert translator.view(seen(name, options, state, seat)) == game.view(state, seat)


def test_every_position_and_ending_of_criss_cross_rounds():
    game, translator, budgets = GAMES["crisscross"], TRANSLATORS["crisscross"], set()
    for each in played("crisscross")[: 5 * ROUNDS]:
        stacks = {entrant.seat: entrant.stack for entrant in each.entrants}
        for state in (step.state for step in each.steps):
            for seat in game.to_act(state):
                if (view := game.view(state, seat)).you.known:
                    sent = seen("crisscross", each.options, state, seat, stacks[seat])
                    position = translator.view(sent)
                    assert position == view.position()
                    fallback = translator.action(position, translator.fallback(position))
                    assert [fallback] == game.on_timeout(state, seat)
                    budgets.add(position.budget)
        for player in state.players:
            ended = translator.ending(seen("crisscross", each.options, state, player.stakes.seat))
            assert (ended.hole, ended.cross, ended.bets) == (player.hole, state.cross, player.bets)
            assert ended.over and ended.settlement == player.settlement
    assert len(budgets) > 1
