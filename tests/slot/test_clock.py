"""What the clock plays is marked as the clock's, and is never taken for the player's choice."""

import json
from random import Random

from gridpoker.slot import deal
from gridpoker.slot._engine.clues import clues
from gridpoker.slot._table import GAME

CALLED = deal(2, seed=1).play("call")


def time_out(hand):
    (action,) = GAME.on_timeout(hand, hand.to_act)
    return GAME.apply(hand, hand.to_act, action, Random(), by_clock=True)


def ask(hand, seat, kind):
    return GAME.ask(hand.view(seat), {"type": kind})


def test_the_mark_is_in_the_event_the_view_the_stored_form_and_the_replay():
    checked = time_out(CALLED).state
    step = time_out(checked.play("check", "bet 2"))
    moves = [event.data for event in step.events if event.data["type"] == "move"]
    assert [(m["kind"], m["by_clock"]) for m in moves] == [("fold", True), ("return", False)]
    hand = GAME.load(json.loads(json.dumps(GAME.dump(step.state))))
    view = GAME.show(hand.view())
    assert [view["log"][index][1:3] for index in view["by_clock"]] == [(0, "check"), (0, "fold")]
    for moment in ask(hand, None, "replay")["moments"]:
        assert moment["by_clock"] == [index for index in (3, 6) if index < moment["log"]]


def test_the_review_has_only_the_players_own_decisions():
    hand = time_out(time_out(CALLED).state.play("check", "bet 2")).state
    rounds = ask(hand, 0, "review")["rounds"]
    assert [[each["action"] for each in r["decisions"]] for r in rounds] == [[], ["check"]]


def test_a_computer_reads_nothing_into_the_clocks_check():
    assert clues(CALLED.play("check").view(1))[0]
    assert not clues(time_out(CALLED).state.view(1))[0]
