import json
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpoker import BadInput, IllegalAction
from gridpoker.crisscross import Rules
from gridpoker.crisscross._table import GAME
from tests.crisscross.rigged import ask, bet, deal, play, shown, time_out

CROSS = "Jh 9s 2c 7d Kh"


def test_cards_turn_once_everyone_still_in_has_decided():
    state = play(deal(CROSS, "Jc 4d", "8c 8d", "3s 5h"), 1)
    assert GAME.to_act(state) == {2, 4}
    assert shown(state)["cross"]["across"] == [None, None]
    with pytest.raises(IllegalAction, match="once everyone has decided"):
        play(state, 1)
    state = play(play(state, 0, seat=4), 3, seat=2)
    view = shown(state)
    assert view["cross"] == {"across": ["Jh", "9s"], "down": [None, None], "middle": None}
    assert [player["hole"] for player in view["players"]] == [["Jc", "4d"], *[[None, None]] * 2]
    assert view["players"][0]["hands"]["across"]["name"] == "pair of jacks"
    assert view["players"][1]["hands"] is None
    assert GAME.to_act(state) == {0, 2}
    with pytest.raises(IllegalAction, match="You have folded"):
        play(state, 1, seat=4)
    with pytest.raises(IllegalAction, match="not in this round"):
        play(state, 1, seat=1)

    for _ in range(2):
        state = play(play(state, 1), 3, seat=2)
    assert GAME.result(state).scores == {0: 10, 2: 0, 4: -20}
    assert GAME.result(state).winners == {0}
    assert shown(state, None)["players"][2]["hole"] == ["3s", "5h"]


def test_a_fold_leaves_the_bonus_live_and_turns_the_cross():
    step = GAME.apply(deal("Jh Js 2c 2d Kh", "3c 4d", bonus=10), 0, bet(0), None)
    assert [event.data["type"] for event in step.events] == ["fold", *["reveal"] * 3, "settle"]
    assert GAME.result(step.state).scores == {0: 30 - 20}


def test_a_slow_roll_hides_the_cards_until_each_is_turned():
    state = deal(CROSS, "Jc 4d", slow_roll=True)
    state = GAME.apply(state, 0, {"type": "turn", "card": 1}, None).state
    assert shown(state)["players"][0]["hole"] == [None, "4d"]
    assert shown(state)["you"] == {"seat": 0, "turn": [0], "spot": None, "bets": []}
    for attempt in (lambda: play(state, 1), lambda: play(state, 0), lambda: ask(state, "hint")):
        with pytest.raises(IllegalAction, match="Turn both"):
            attempt()
    with pytest.raises(IllegalAction, match="already face up"):
        GAME.apply(state, 0, {"type": "turn", "card": 1}, None)
    assert GAME.on_timeout(state, 0) == [{"type": "turn", "card": 0}, bet(0)]


@pytest.mark.parametrize(
    ("hole", "bets", "times"),
    [
        ("6c 6d", [], 1),
        ("5c 5d", [], 0),
        ("9c 4d", [], 0),
        ("9c 4d", [1], 1),
        ("7c 4d", [1], 0),
        ("7c 4d", [1, 1], 1),
        ("Kc 4d", [1, 1], 0),
    ],
)
def test_a_time_out_bets_only_on_a_hand_already_made(hole, bets, times):
    assert GAME.on_timeout(play(deal(CROSS, hole), *bets), 0) == [bet(times)]


def test_the_clocks_bets_and_folds_are_marked_as_its_own():
    state = deal(CROSS, "6c 6d", "5c 4d", "3s 5h", slow_roll=True)
    state = time_out(time_out(state), seat=2)
    assert [each["by_clock"] for each in shown(state, None)["players"]] == [["across"]] * 2 + [[]]
    assert GAME.load(GAME.dump(state)) == state

    state = play(deal(CROSS, "6c 6d"), 1)
    for times in (0, 1):
        for by_clock in (False, True):
            step = GAME.apply(state, 0, bet(times), None, by_clock=by_clock)
            assert step.events[0].data["by_clock"] is by_clock
            assert shown(step.state)["players"][0]["by_clock"] == ["down"] * by_clock


def test_what_is_wagered_grows_with_each_bet_and_not_with_a_fold():
    assert GAME.enter(Rules(), 5000, {"ante": 10, "bonus": 5}).wagered == 25
    state = deal(CROSS, "Jc 4d", "8c 8d", bonus=5)
    assert GAME.wagered(state, 0) == 25
    state = play(play(state, 3), 1, seat=2)
    assert (GAME.wagered(state, 0), GAME.wagered(state, 2)) == (55, 35)
    state = play(play(state, 0), 2, 3, seat=2)
    assert (GAME.wagered(state, 0), GAME.wagered(state, 2)) == (55, 85)


def test_nobody_is_forced_to_fold_for_want_of_chips():
    with pytest.raises(IllegalAction, match=r"You need \$55 .* and have \$54"):
        GAME.enter(Rules(), 54, {"ante": 10, "bonus": 5})
    assert GAME.enter(Rules(), 74, {"ante": 10, "bonus": 5}).stake == 74
    assert GAME.enter(Rules(), 5000, {"ante": 10, "bonus": 5}).stake == 115

    state = deal(CROSS, "Ac Ad", stack=74, bonus=5)
    assert shown(state)["you"]["bets"] == [1, 2]
    hint = ask(state, "hint")
    assert hint["ev"]["3x"] is None
    assert "3x" not in hint["best"]
    with pytest.raises(IllegalAction, match="The most you can bet is 2x"):
        play(state, 3)
    assert shown(play(state, 2))["you"]["bets"] == shown(play(state, 2, 1))["you"]["bets"] == [1]


@pytest.mark.parametrize("wagers", [{}, {"ante": 501}, {"ante": 4}, {"ante": 5, "bonus": 101}, []])
def test_wagers_outside_the_limits_are_refused(wagers):
    with pytest.raises(BadInput):
        GAME.enter(Rules(), 5000, wagers)


def test_changed_rules_use_chips_of_their_own_and_the_hints_follow_them():
    options = {"pays": {"high_pair": 5}}
    assert GAME.terms(GAME.parse_options({})).chips == "bankroll"
    assert GAME.terms(GAME.parse_options(options)).chips == "table"
    assert ask(deal(CROSS, "Ac Kd"), "hint")["best"] == ["1x"]
    assert ask(deal(CROSS, "Ac Kd", options=options), "hint")["best"] == ["3x"]


def test_a_hint_is_for_the_real_ante():
    assert ask(deal(CROSS, "Qs Js"), "hint")["best"] == ["3x"]
    hint = ask(deal(CROSS, "Qs Js", ante=25), "hint")
    assert (hint["best"], hint["dollars"]["1x"]) == (["1x"], 47.43)


def test_a_round_stored_in_version_1_opens_with_its_outcome():
    stored = """{"version": 1, "rules": {}, "cross": "Jh 9s 2c 7d Kh", "stage": 3, "players": [
        {"seat": 0, "stack": 110, "ante": 10, "bonus": 0, "slow_roll": false, "hole": "Jc 4d",
         "face_down": [], "bets": [0], "settlement": {"cut": 0, "wagers": [
            ["across_ante", 10, "fold", -10, "Jc 4d Jh 9s Kh", "high_pair"],
            ["down_ante", 10, "fold", -10, "Jc 4d 2c 7d Kh", "nothing"]]}}]}"""
    assert GAME.load(json.loads(stored)) == play(deal(CROSS, "Jc 4d", stack=110), 0)
    with pytest.raises(BadInput, match="newer release"):
        GAME.load({"version": 3})


def test_the_table_loads_no_kernel():
    code = "import sys, gridpoker.crisscross._table; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_only_reading_a_message_loads_pydantic():
    code = """
import sys
from gridpoker.crisscross import Round, Rules, _engine, _rules, _study, _table
_table.GAME.load(_table.GAME.dump(Round.deal(rules=Rules.parse("max_payout = 9")).play(1)._state))
assert "pydantic" not in sys.modules
_table.GAME.enter(Rules(), 25, {"ante": 5})
assert "pydantic" in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


KEYS = "type times card action ante bonus pays flush max_payout limits version slow_roll"
WORDS = st.sampled_from(["bet", "fold", "turn", "hint", "coach", "grade", "none", "$5"])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 6) | st.integers() | st.floats() | WORDS,
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=3)
    ),
    max_leaves=6,
)


@given(ANY_JSON)
def test_any_json_is_taken_or_refused(data):
    state = deal(CROSS, "Jc 4d")
    with suppress(BadInput):
        assert GAME.apply(state, 0, data, None).state != state
    with suppress(BadInput):
        assert GAME.ask(GAME.view(state, 0), data)["best"]
    with suppress(BadInput):
        assert GAME.enter(Rules(), 5000, data).stake > 0
    with suppress(BadInput):
        rules = GAME.parse_options(data)
        assert GAME.parse_options(GAME.show_options(rules)) == rules
