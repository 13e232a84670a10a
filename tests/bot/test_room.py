"""How the room treats a seat that says it is a bot."""

import pytest

from tests.room.regulars import place_cards, profile, rating

pytestmark = pytest.mark.long


def seat_a_bot(browser, host):
    tab = browser.watch(host.id)
    tab.do("sit", name="Hal", bot=True)
    return tab


def test_a_bot_is_marked_in_its_seat_the_history_and_the_ledger(room, visitor):
    ann, hal = visitor("Ann"), visitor()
    host = ann.open("slot")
    seat_a_bot(hal, host)
    host.do("start")
    room.restart()
    host = ann.watch(host.id)
    assert [seat["bot"] for seat in host.table["seats"]] == [False, True]
    assert host.table["round"]["bots"] == [1]
    hal.watch(host.id).do("leave")
    host.do("leave")
    host.until(lambda table: not table["seats"])
    assert ann.get(f"/api/tables/{host.id}/rounds")["rounds"][0]["bots"] == [1]
    lines = ann.get(f"/api/tables/{host.id}/ledger")["players"]
    assert {line["name"]: line["bot"] for line in lines} == {"Ann": False, "Hal": True}


@pytest.mark.parametrize("is_bot", [False, True])
def test_a_game_with_a_bot_is_not_rated_and_makes_no_friend(visitor, is_bot):
    ann = visitor("Ann")
    host = ann.open("crosscards")
    other = visitor().watch(host.id)
    other.do("sit", bot=is_bot)
    host.do("start")
    for _ in range(2):
        place_cards(host if host.sync()["you"]["decision"] else other)
    other.do("resign")
    assert (rating(ann)["last_unrated"], rating(ann)["games"]) == (
        ("bot", 0) if is_bot else (None, 1)
    )
    assert len(profile(ann)["friends"]) == (not is_bot)


def test_a_bot_never_becomes_the_host(visitor):
    host = visitor("Ann").open("slot")
    first = seat_a_bot(visitor(), host)
    assert "Only a person" in host.refusal("make_host", seat=1)
    host.do("leave")
    second = seat_a_bot(visitor(), host)
    assert not first.sync()["you"]["host"] and not second.sync()["you"]["host"]
    assert visitor("Bo").join(host.id).table["you"]["host"]
