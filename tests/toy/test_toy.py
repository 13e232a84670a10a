"""The room runs a game that it has never heard of. The shared suites cover the rest."""

import pytest

from gridpoker.room.registry import GAMES
from tests.games import toy_added
from tests.live import LiveRoom
from tests.room import crowd


@pytest.fixture
def room(tmp_path, warm_kernels):
    with toy_added():
        live = LiveRoom(tmp_path / "room.db", pace=0, ready_seconds=1)
        yield live
        live.stop()


def test_no_other_test_sees_the_toy():
    with toy_added():
        assert "toy" in GAMES
    assert "toy" not in GAMES


def events(tab):
    tab.sync()
    return [event for message in tab.received for event in message.get("events", ())]


def test_a_round_with_a_take_back_a_restart_and_a_ledger(room, visitor):
    browsers = [visitor("Ann"), visitor("Bo")]
    ann = browsers[0].open("toy", options={"ante": 10}, settings={"take_backs": True})
    bo, spectator = browsers[1].join(ann.id), visitor().watch(ann.id)
    assert "no computer" in ann.refusal("add_computer", level=0)
    room.rig("2c As")
    ann.do("start")
    assert events(bo) == [{"type": "deal"}, {"type": "card", "card": "As"}]
    assert events(spectator) == [{"type": "deal"}]
    assert "for chips" in ann.refusal("start")
    ann.act(type="stay")
    ann.do("take_back")
    bo.do("consent", agree=True)
    assert ann.sync()["round"]["view"]["stayed"] == []

    room.restart()
    ann, bo = (browser.watch(ann.id) for browser in browsers)
    for tab in (ann, bo):
        tab.sync()
        tab.act(type="stay")
    assert bo.table["round"]["result"] == {"scores": {"0": -20, "1": 20}, "winners": [1]}
    assert [seat["stack"] for seat in bo.table["seats"]] == [30, 70]
    ledger = browsers[0].get(f"/api/tables/{ann.id}/ledger")
    assert ledger["debts"] == [{"payer": "Ann", "payee": "Bo", "amount": 20}]
    assert [past["game"] for past in browsers[1].get("/api/me")["results"]] == ["toy"]


def test_a_crowd_plays_it_beside_the_real_games(room, visitor):
    players = crowd.gather(visitor, [room.url])
    crowd.carry_on(players, actions=5)
    crowd.send_home(players)
    assert "toy" in {player.table["game"] for player in players}
    crowd.audit(f"sqlite:///{room.db}", players)
