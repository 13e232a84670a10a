"""The room at a Criss Cross table: readiness, decisions, resending and the bankroll."""

import json

import pytest

from tests.live import LiveRoom, visitors

# The cross (left, right, top, bottom, middle), then the holes.
JACKS_ACROSS = "Jh 9s 2c 7d Kh Jc 4d 3s 8h"


def ready(socket, ante=5, **wagers):
    socket.do("ready", decision=socket.decision, wagers={"ante": ante, **wagers})


def test_a_round_moves_exactly_its_result_into_the_bankroll(room, visitor):
    room.rig(JACKS_ACROSS)
    ann = visitor()
    table = ann.open("crisscross")
    ready(table)
    assert table.table["you"]["bankroll"] + table.my_seat["stack"] == 5000
    for times in (1, 1, 3):
        table.act(type="bet", times=times)
    assert table.table["round"]["result"]["scores"] == {"0": 15}
    assert table.table["you"]["bankroll"] == ann.get("/api/me")["bankroll"] == 5015
    assert ann.get("/api/me")["results"][0]["result"]["scores"] == {"0": 15}


def test_a_resent_request_and_a_double_click_bet_once(visitor):
    table = visitor().open("crisscross")
    ready(table)
    bet = {"type": "act", "decision": table.decision, "action": {"type": "bet", "times": 2}}
    for request_id in ("same", "same", "another"):
        table.raw.send(json.dumps(bet | {"id": request_id}))
    replies = [table.reply(request_id) for request_id in ("same", "same", "another")]
    assert [reply.get("code") for reply in replies] == [None, None, "stale"]
    assert table.sync()["round"]["view"]["players"][0]["bets"] == [2]


def test_a_restart_brings_back_the_hand_and_remembers_requests(room, visitor):
    ann = visitor()
    before = ann.open("crisscross")
    ready(before, ante=25, bonus=5)
    bet = {"id": "once", "decision": before.decision, "action": {"type": "bet", "times": 1}}
    before.do("act", **bet)
    room.restart()
    after = ann.watch(before.id)
    after.do("act", **bet)
    for field in ("seq", "round", "you", "seats"):
        assert after.table[field] == before.table[field]


@pytest.mark.parametrize(
    "action", [{"type": "bet", "times": 4}, {"type": "bet"}, {"type": "dance"}, {}]
)
def test_a_refused_action_changes_nothing(visitor, action):
    table = visitor().open("crisscross")
    ready(table)
    before = table.table
    assert table.refusal("act", decision=table.decision, action=action)
    assert table.sync()["seq"] == before["seq"]


def test_a_decision_survives_other_seats_and_is_never_reused(visitor):
    ann = visitor().open("crisscross")
    bob = visitor().join(ann.id)
    seen = [ann.decision, bob.decision]
    ready(ann)
    assert ann.table["round"] is None and ann.table["starts_at"] > ann.table["now"] + 14
    ready(bob)
    for _ in range(3):
        ann.sync(), bob.sync()
        seen += [ann.decision, bob.decision]
        ann.act(type="bet", times=1)
        assert "already been made" in ann.refusal("act", decision=seen[-1], action={"type": "fold"})
        bob.act(type="bet", times=1)
    assert len(set(seen)) == len(seen) == 8


def test_those_not_ready_in_time_sit_the_round_out(tmp_path):
    room = LiveRoom(tmp_path / "room.db", ready_seconds=0.2)
    with visitors(room.url) as visitor:
        ann = visitor().open("crisscross")
        bob = visitor("Bob").join(ann.id)
        ready(bob)
        table = ann.until(lambda table: table["round"])
    room.stop()
    assert table["round"]["players"] == {"1": "Bob"}
    assert table["you"]["decision"] is None


def test_one_bankroll_serves_several_tables_and_is_never_overdrawn(visitor):
    ann = visitor()
    first, second = ann.open("crisscross"), ann.open("crisscross")
    ready(first, ante=400)
    assert ann.get("/api/me")["bankroll"] == 600
    assert second.refusal("ready", decision=second.decision, wagers={"ante": 125})
    ready(second, ante=120)
    assert "still have $5,000" in second.refusal("rebuy")
    first.act(type="fold")
    second.act(type="fold")
    assert ann.get("/api/me")["bankroll"] == 5000 - 800 - 240


def test_only_an_empty_bankroll_is_refilled_and_the_refill_is_counted(room, visitor):
    ann = visitor()
    table = ann.open("crisscross")
    assert "empty" in table.refusal("rebuy")
    room.rig("2c 9s 3d 7d Kh Jc 4d")
    ready(table, ante=500)
    for times in (3, 2, 3):
        table.act(type="bet", times=times)
    assert table.table["you"]["bankroll"] == 0 and table.table["you"]["can_rebuy"]
    table.do("rebuy")
    assert [ann.get("/api/me")[field] for field in ("bankroll", "refills")] == [5000, 1]


@pytest.mark.parametrize("change_of_mind", ["unready", "leave"])
def test_a_stake_goes_home_if_the_round_is_not_played(visitor, change_of_mind):
    ann = visitor()
    table = ann.open("crisscross")
    visitor().join(table.id)
    ready(table, ante=100)
    table.do(change_of_mind)
    assert ann.get("/api/me")["bankroll"] == 5000


def test_leaving_in_mid_round_settles_it(room, visitor):
    room.rig(JACKS_ACROSS)
    ann = visitor()
    table = ann.open("crisscross")
    ready(table)
    table.do("leave")
    table.until(lambda table: not table["seats"])
    assert [ann.get("/api/me")[field] for field in ("bankroll", "tables")] == [4990, []]


def test_changed_pays_are_played_with_the_tables_own_chips(visitor):
    ann = visitor()
    table = ann.open("crisscross", options={"pays": {"high_pair": 9}})
    ready(table)
    table.act(type="fold")
    assert table.my_seat["stack"] == 4990
    assert ann.get("/api/me")["bankroll"] == 5000
    assert "new table" in table.refusal("configure", options={})


def test_hints_need_the_tables_leave(visitor):
    table = visitor().open("crisscross")
    ready(table)
    assert "does not allow hints" in table.refusal("ask", question={"type": "hint"})
    table.do("configure", settings={"hints": True})
    assert table.do("ask", question={"type": "hint"})["ev"]["fold"] == -2
