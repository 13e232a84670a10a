"""Real messages against the types that define them."""

import subprocess
import sys
from random import Random
from typing import get_args

import pytest

from gridpoker import BadInput
from gridpoker._core.game import Entrant
from gridpoker.slot import deal
from gridpoker.slot._rules.layouts import LAYOUTS, LayoutName
from gridpoker.slot._study.wire import EquityReport, MatchReport, Review, ShowdownReport
from gridpoker.slot._table import GAME, wire
from tests.shapes import assert_shaped
from tests.slot import sample

BOARD = "9c Td 3c Ah 2h 2c Jh Jd 6h"
HANDS = ("Th 6c 8s Jc", "3d 4h 7s 7c")


def test_random_play_sends_only_messages_of_their_types():
    rng, seen = Random(1), set()
    for _ in range(20):
        options = GAME.parse_options(sample.options(rng))
        assert_shaped(wire.OptionsRequest, GAME.show_options(options))
        entrants = [Entrant(seat, rng.randint(1, 40)) for seat in range(rng.randint(2, 5))]
        steps = [GAME.start(options, entrants, None, rng)]
        while (seat := (state := steps[-1].state).to_act) is not None:
            assert_shaped(list[wire.Action], GAME.on_timeout(state, seat))
            assert_shaped(wire.View, view := GAME.show(state.view(seat)))
            steps.append(GAME.apply(state, seat, sample.action(view, rng), rng))
        assert_shaped(wire.View, GAME.show(state.view()))
        assert_shaped(wire.Replay, GAME.ask(state.view(0), {"type": "replay"}))
        events = [event.data for step in steps for event in step.events]
        assert_shaped(list[wire.Event], events)
        seen |= {event["type"] for event in events}
    assert seen == {"deal", "move", "turn", "end"}


def test_the_coach_and_the_computers_answer_in_their_types():
    hand = deal(2, seed=1)
    for seat in (0, 1):
        assert_shaped(wire.Hint, GAME.ask(hand.view(seat), {"type": "hint"}))
    assert_shaped(wire.Action, GAME.think(hand.view(1), 0, seed=1))
    for ending in (["fold"], ["call"] * 8):
        assert_shaped(Review, GAME.ask(hand.play(*ending).view(1), {"type": "review"}))


@pytest.mark.parametrize(
    ("shape", "command"),
    [
        (ShowdownReport, ("showdown", *HANDS, "--board", BOARD)),
        (ShowdownReport, ("showdown", *HANDS, "--board", BOARD, "--eight-or-better")),
        (EquityReport, ("equity", *HANDS, "--board", BOARD)),
        (EquityReport, ("equity", *HANDS, "--samples", 100)),
        (MatchReport, ("match", "random", "random", "--deals", 2)),
    ],
)
def test_the_commands_print_their_types(cli, shape, command):
    assert_shaped(shape, cli("slot", *command, "--json").json)


def test_every_built_in_layout_can_be_asked_for():
    assert get_args(LayoutName) == tuple(LAYOUTS)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("fold", "An action must be a JSON object."),
        ({"to": 4}, "An action needs 'type'."),
        ({"type": "bet"}, "An action needs 'to'."),
        ({"type": "call", "by": 4}, "An action has no field 'by'. It takes type, to."),
        ({"type": "muck"}, "'type' is 'muck'. Choose from fold, check, call, bet, raise."),
    ],
)
def test_a_malformed_action_is_refused_in_plain_words(action, message):
    with pytest.raises(BadInput) as refusal:
        GAME.apply(deal(2), 1, action, Random())
    assert str(refusal.value) == message


def test_importing_the_game_and_choosing_options_loads_nothing_heavy():
    program = (
        "import sys, gridpoker.slot._table\n"
        "from gridpoker.cli.slot_flags import options_from\n"
        "options_from('iron-cross', '2', True, False, False, big_blind=10)\n"
        "print(*{'pydantic', 'numba', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []
