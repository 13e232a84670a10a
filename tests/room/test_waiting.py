"""Nobody can hold a table up."""

import pytest

from tests.live import LiveRoom, eventually, visitors
from tests.room.evening import COMPUTER, ME

DAY = 24 * 3600


@pytest.fixture
def casino(evening):
    """Ann has bet on a $500 ante, and waits for Bob."""
    evening.open("crisscross", "Ann", "Bob").ready("Ann", "Bob", ante=500)
    evening.act("Ann", type="bet", times=1)
    return evening


def dealt(evening, game, **plan):
    """Two people, with the first of them to act and the second waiting."""
    evening.open(game, "Ann", "Bob", **plan)
    if game == "crisscross":
        evening.ready("Ann", "Bob")
        evening.act("Ann", type="bet", times=1)
    else:
        evening.do("Ann", "start")
    return sorted(("Ann", "Bob"), key=lambda player: player != evening.mover)


@pytest.mark.parametrize("game", ["crisscross", "slot"])
def test_an_absent_player_gets_45_seconds_that_everyone_sees(evening, game):
    slow, waiting = dealt(evening, game)
    evening.wait(600)
    evening.vanish(slow)
    hurries = [seat["hurry"] for seat in evening.seen_by("a watcher")["seats"] if seat["hurry"]]
    assert hurries == [{"reason": "away", "deadline": evening.now + 45}]
    evening.wait(44)
    assert evening.mover == slow
    evening.wait(1)
    assert evening.announced("timeout") == [("timeout", slow)]
    assert evening.seat(slow)["timed_out"] and not evening.seat(waiting)["out"]


@pytest.mark.parametrize("game", ["crisscross", "slot"])
def test_coming_back_in_time_lifts_the_limit(evening, game):
    slow, _ = dealt(evening, game)
    evening.vanish(slow)
    evening.wait(44)
    evening.arrive(slow)
    evening.wait(DAY)
    assert evening.mover == slow and evening.seat(slow)["hurry"] is None


def test_a_hand_that_everyone_has_left_keeps_until_somebody_waits_again(evening):
    slow, waiting = dealt(evening, "slot")
    evening.vanish(slow, waiting)
    evening.wait(DAY)
    evening.arrive(waiting)
    assert evening.seat(slow)["hurry"]["deadline"] == evening.now + 45


@pytest.mark.parametrize("how", ["leave", "vanish", "pause"])
def test_a_stake_is_never_out_of_reach_for_long(casino, how):
    casino.act("Bob", type="fold")
    if how == "pause":
        casino.do("Ann", "pause", paused=True)
        casino.do("Bob", "pause", paused=False)
    elif how == "leave":
        casino.do("Bob", "leave")
    casino.vanish("Ann", "Bob")
    assert casino.profile("Bob").bankroll == 0
    casino.wait(45 + 5)
    assert (casino.profile("Bob").bankroll, casino.profile("Bob").staked) == (4000, 0)


def test_a_stake_comes_home_from_a_seat_that_moved_and_was_forgotten(evening):
    evening.open("crisscross", "Ann").ready("Ann", ante=500)
    evening.move_seat("Ann", "_phone")
    evening.vanish("Ann", "_phone")
    evening.wait(60)
    assert evening.profile("Ann").staked == 0


@pytest.mark.parametrize(("game", "seats"), [("crisscross", [ME]), ("slot", [ME, COMPUTER])])
def test_someone_alone_with_computers_is_never_hurried(evening, game, seats):
    evening.open(game, "Ann", seats=seats, start=True)
    if game == "crisscross":
        evening.ready("Ann")
    evening.arrive("a watcher")
    evening.vanish("Ann")
    evening.wait(DAY)
    assert evening.table.live_round and evening.mover == "Ann"
    assert not evening.announced("timeout")


@pytest.mark.parametrize("game", ["crisscross", "slot"])
def test_the_clock_can_be_called_after_30_seconds_and_gives_45(evening, game):
    slow, waiting = dealt(evening, game)
    assert evening.you(waiting)["can_call_clock_at"] == evening.now + 30
    assert evening.you(slow)["can_call_clock_at"] is None
    evening.wait(29)
    assert "30 seconds" in str(evening.refusal(waiting, "call_clock"))
    evening.wait(1)
    assert "no seat" in str(evening.refusal("a watcher", "call_clock"))
    evening.do(waiting, "call_clock")
    assert evening.seat(slow)["hurry"] == {"reason": "clock_called", "deadline": evening.now + 45}
    evening.wait(44)
    assert evening.refusal(waiting, "call_clock").code == "stale"
    assert evening.mover == slow
    evening.wait(1)
    assert evening.announced("clock_called", "timeout") == [
        ("clock_called", slow),
        ("timeout", slow),
    ]


def test_the_30_seconds_count_from_when_the_caller_began_to_wait(evening):
    evening.open("crisscross", "Ann", "Bob").ready("Ann", "Bob")
    evening.wait(100)
    assert evening.you("Ann")["can_call_clock_at"] is None
    evening.act("Ann", type="bet", times=1)
    assert evening.you("Ann")["can_call_clock_at"] == evening.now + 30


def test_a_table_with_a_clock_goes_by_it(evening):
    slow, waiting = dealt(evening, "slot", settings={"clock": 300})
    evening.vanish(slow)
    evening.wait(299)
    assert evening.mover == slow and evening.you(waiting)["can_call_clock_at"] is None


def test_no_deal_waits_for_someone_who_timed_out_until_they_come_back(casino):
    casino.vanish("Bob")
    casino.wait(45)
    casino.act("Ann", type="fold")
    casino.wait(10)
    casino.ready("Ann")
    assert casino.seen_by("Ann")["round"]["players"] == {"0": "Ann"}
    casino.act("Ann", type="fold")
    casino.arrive("Bob")
    casino.do("Bob", "sit_out", out=False)
    casino.ready("Ann")
    assert casino.table.starts_at == casino.now + 15


def test_only_one_deal_waits_for_someone_who_went_between_rounds(evening):
    evening.open("crisscross", "Ann", "Bob").ready("Ann")
    evening.wait(15)
    evening.act("Ann", type="fold")
    evening.ready("Ann")
    assert evening.table.round.number == 2 and evening.seat("Bob")["timed_out"]


def test_a_match_waits_for_a_day_and_can_then_be_ended_with_no_winner(evening):
    slow, waiting = dealt(evening, "crosscards")
    evening.vanish(slow)
    evening.wait(DAY - 1)
    assert evening.you(waiting)["can_call_clock_at"] is None
    assert "a day" in str(evening.refusal(waiting, "abandon"))
    evening.wait(DAY)
    assert evening.mover == slow and evening.refusal(slow, "abandon")
    evening.do(waiting, "abandon")
    assert [result.winners for result in evening.results()] == [set()]


def test_a_real_room_frees_a_stake_with_nobody_connected_even_after_a_restart(
    tmp_path, warm_kernels
):
    room = LiveRoom(tmp_path / "room.db", hurry_seconds=3600)
    with visitors(room.url) as visitor:
        ann = visitor()
        first = ann.open("crisscross")
        second = visitor().join(first.id)
        for tab in (first, second):
            tab.do("ready", decision=tab.decision, wagers={"ante": 500})
        first.sync()
        first.act(type="fold")
        second.close()
        table = first.until(lambda table: table["seats"][1]["hurry"])
        assert table["seats"][1]["hurry"]["reason"] == "away"
    room.stop()
    room = LiveRoom(tmp_path / "room.db", hurry_seconds=0.1)
    # The stored row says to look again in an hour.
    with visitors(room.url) as visitor:
        ann = visitor(secret=ann.secret)
        ann.watch(first.id).close()
        assert eventually(lambda: ann.get("/api/me")["bankroll"] == 4000)
    room.stop()


def test_a_stake_that_waits_is_marked_for_any_server_to_look_at(casino):
    assert casino.run(casino.store.due(casino.now + 44)) == []
    assert casino.run(casino.store.due(casino.now + 45)) == [casino.table.id]
