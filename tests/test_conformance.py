"""What the room relies on, checked for every game on seeded random play."""

import json
import random
from dataclasses import dataclass
from functools import cache

import pytest

from gridpoker import BadInput
from gridpoker._core.game import Entrant
from gridpoker.room.registry import GAMES
from tests.games import SAMPLES, words

ROUNDS = {"crisscross": 60, "crosscards": 6, "slot": 60}

pytestmark = pytest.mark.parametrize("name", GAMES)


@dataclass
class Played:
    options: object
    entrants: list
    steps: list

    @property
    def viewers(self):
        return [None, *(entrant.seat for entrant in self.entrants)]


def through_json(data):
    return json.loads(json.dumps(data))


def seat_players(name, options, rng):
    game, terms = GAMES[name], GAMES[name].terms(options)
    count = rng.randint(terms.min_players, terms.max_players)
    for seat in sorted(rng.sample(range(terms.max_players), count)):
        if terms.start == "ready":
            entry = game.enter(options, 5000, SAMPLES[name].wagers(rng))
            assert 0 < entry.stake <= 5000
            yield Entrant(seat, entry.stake, through_json(entry.wagers))
        else:
            yield Entrant(seat, rng.randint(1, terms.buy_in) if terms.buy_in else 0)


@cache
def played(name):
    game, rng, rounds, previous = GAMES[name], random.Random(name), [], None
    for _ in range(ROUNDS[name]):
        options = game.parse_options(SAMPLES[name].options(rng))
        entrants = list(seat_players(name, options, rng))
        steps = [game.start(options, entrants, previous, rng)]
        while to_act := game.to_act(state := steps[-1].state):
            seat = rng.choice(sorted(to_act))
            view = through_json(game.show(game.view(state, seat)))
            steps.append(game.apply(state, seat, SAMPLES[name].action(view, rng), rng))
        rounds.append(Played(options, entrants, steps))
        previous = state
    return rounds


def moments(name, share=1.0):
    rng = random.Random(0)
    chosen = [(each, step) for each in played(name) for step in each.steps if rng.random() < share]
    assert len(chosen) > 10
    return chosen


def test_a_round_has_a_result_exactly_when_nobody_may_act(name):
    game = GAMES[name]
    for each, step in moments(name):
        assert (game.result(step.state) is None) == bool(game.to_act(step.state))
        assert game.to_act(step.state) <= set(each.viewers)


def test_money_adds_up(name):
    game = GAMES[name]
    for each in played(name):
        final, terms = each.steps[-1].state, game.terms(each.options)
        scores = game.result(final).scores
        assert sorted(scores) == each.viewers[1:]
        assert all(type(score) is int for score in scores.values())
        if terms.chips == "none":
            best = max(scores.values())
            assert game.result(final).winners == {s for s in scores if scores[s] == best}
            continue
        assert all(entrant.stack + scores[entrant.seat] >= 0 for entrant in each.entrants)
        if name == "slot":
            assert sum(scores.values()) == 0
        else:
            for player in game.show(game.view(final, None))["players"]:
                wagers, cut = player["settlement"]["wagers"], player["settlement"]["cut"]
                assert sum(wager["stake"] for wager in wagers) == player["staked"]
                assert sum(wager["net"] for wager in wagers) - cut == scores[player["seat"]]


def test_options_and_state_survive_storing(name):
    game = GAMES[name]
    for each, step in moments(name):
        assert game.parse_options(through_json(game.show_options(each.options))) == each.options
        stored = through_json(game.dump(step.state))
        assert stored["version"] >= 1
        assert game.load(stored) == step.state


def test_a_state_from_a_newer_release_is_refused(name):
    stored = GAMES[name].dump(played(name)[0].steps[0].state)
    with pytest.raises(BadInput, match="newer"):
        GAMES[name].load(stored | {"version": stored["version"] + 1})


def test_reshuffling_what_a_seat_cannot_see_leaves_its_view_unchanged(name):
    game, rng, changed = GAMES[name], random.Random(1), 0
    for each, step in moments(name, 0.5):
        for seat in each.viewers:
            other = SAMPLES[name].reshuffle(step.state, seat, rng)
            changed += other != step.state
            assert game.view(other, seat) == game.view(step.state, seat)
            assert game.show(game.view(other, seat)) == game.show(game.view(step.state, seat))
    assert changed > 100


def test_no_view_or_event_names_a_hidden_card(name):
    game = GAMES[name]
    for each, step in moments(name, 0.5):
        for seat in each.viewers:
            events = [event.data for event in step.events if event.only in (None, seat)]
            sent = through_json([game.show(game.view(step.state, seat)), events])
            assert not words(sent) & SAMPLES[name].secrets(step.state, seat)


def test_a_seat_may_not_act_out_of_turn(name):
    game, rng = GAMES[name], random.Random(2)
    for each, step in moments(name, 0.3):
        if to_act := game.to_act(step.state):
            view = through_json(game.show(game.view(step.state, min(to_act))))
            action = SAMPLES[name].action(view, rng)
            for seat in set(each.viewers[1:]) - to_act:
                with pytest.raises(BadInput):
                    game.apply(step.state, seat, action, rng)


def test_time_outs_alone_end_any_round(name):
    game, rng = GAMES[name], random.Random(3)
    for _, step in moments(name, 0.2):
        state = step.state
        for _ in range(100):
            for seat in sorted(game.to_act(state))[:1]:
                for action in game.on_timeout(state, seat):
                    state = game.apply(state, seat, action, rng).state
        assert game.result(state) is not None
