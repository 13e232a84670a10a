"""Resigning, leaving and being removed."""

import pytest

from tests.crosscards import sample
from tests.room.evening import COMPUTER, ME


def match(evening, *guests, **plan):
    """A CrossCards game in which somebody has scored. Gives that leader first, then the rest."""
    evening.open("crosscards", "Ann", *guests, **plan).do("Ann", "start")
    evening.wait(0)
    leader = evening.mover
    while not evening.seen_by(leader)["round"]["under_way"]:
        leader = evening.mover
        evening.act(leader, **sample.action(evening.seen_by(leader)["round"]["view"], evening.rng))
    return [leader, *(player for player in ("Ann", *guests) if player != leader)]


def winners(evening):
    seats = evening.table.round.participants
    return [{seats[seat].name for seat in result.winners} for result in evening.results()]


@pytest.mark.parametrize(("order", "announced"), [("resign", "resigned"), ("leave", "left")])
def test_a_leader_who_gives_up_loses_at_once(evening, order, announced):
    leader, other = match(evening, "Bob")
    evening.do(leader, order)
    assert winners(evening) == [{other}]
    assert evening.announced("resigned", "left", "timeout") == [(announced, leader)]


def test_with_more_players_the_rest_play_on(evening):
    leader, *others = match(evening, "Bob", "Cy")
    evening.do(leader, "resign")
    assert evening.seat(leader)["resigned"] and evening.refusal(leader, "resign").code == "stale"
    while evening.table.live_round:
        assert evening.mover in others
        evening.act(evening.mover, type="pass")
    assert leader not in winners(evening)[0]


def test_a_new_game_over_one_under_way_is_kept_as_a_resignation(evening):
    leader, loser = match(evening, "Bob")
    if loser != "Ann":
        evening.do("Ann", "make_host", seat=1)
    assert evening.seen_by(loser)["round"]["under_way"]
    evening.do(loser, "start")
    assert winners(evening) == [{leader}]
    assert evening.table.live_round.number == 2


def test_a_new_game_does_not_end_one_that_others_are_still_playing(evening):
    match(evening, "Bob", "Cy")
    evening.do("Ann", "start")
    assert evening.table.live_round.number == 1 and evening.seat("Ann")["resigned"]
    assert "still playing" in str(evening.refusal("Ann", "start"))


@pytest.mark.parametrize("seats", [[ME, ME], [ME, COMPUTER, COMPUTER]])
def test_a_game_on_one_screen_or_with_computers_is_kept_too(evening, seats):
    match(evening, seats=seats)
    evening.do("Ann", "start")
    assert winners(evening) == [set()] and evening.table.live_round.number == 2


def test_computers_that_wait_to_be_told_are_not_left_waiting(evening):
    evening.open("crosscards", "Ann", seats=[ME, COMPUTER, COMPUTER], start=True)
    evening.do("Ann", "configure", settings={"computers_wait": True})
    evening.do("Ann", "leave")
    assert len(evening.results()) == 1 and not evening.table.seats_of("Ann")


def test_people_on_one_screen_say_who_resigns(evening):
    match(evening, seats=[ME, ME])
    assert "whose" in str(evening.refusal("Ann", "resign"))
    evening.do("Ann", "resign", seat=0)
    assert evening.results()[0].winners == {1}


def test_a_host_cannot_win_by_removing_the_opponent(evening):
    match(evening, "Bob")
    evening.do("Ann", "remove", seat=1)
    assert winners(evening) == [set()]


@pytest.mark.parametrize("game", ["crisscross", "crosscards", "slot"])
def test_a_removed_player_is_told_and_stays_out_until_let_back(evening, game):
    evening.open(game, "Ann", "Bob", "Cy")
    if game == "crisscross":
        evening.ready("Ann", "Bob", "Cy")
    else:
        evening.do("Ann", "start")
    if evening.you("Bob")["decision"] is None:
        evening.do("Ann", "make_host", seat=1)
        host, removed = "Bob", evening.mover
    else:
        host, removed = "Ann", "Bob"
    decision, seat = evening.you(removed)["decision"], evening.seat(removed)
    evening.do(host, "remove", seat=seat["seat"])
    assert evening.you(removed)["removed"] and evening.you(removed)["decision"] is None
    for _ in range(2):
        for order in ("sit", "leave", "rebuy"):
            assert "removed you" in str(evening.refusal(removed, order))
        assert evening.refusal(removed, "act", decision=decision, action={"type": "fold"})
        evening.wait(0)
    assert evening.announced("removed", "left", "timeout") == [("removed", removed)]
    assert evening.seen_by(host)["barred"] == [{"sitting": seat["sitting"], "name": removed}]
    assert evening.seen_by(removed)["barred"] == []
    assert evening.refusal(removed, "let_back", sitting=seat["sitting"])
    evening.do(host, "let_back", sitting=seat["sitting"])
    evening.do(removed, "sit")
    assert not evening.seat(removed)["leaving"]


def test_a_removed_player_cannot_come_in_by_a_seat_link(evening):
    evening.open("slot", "Ann", "Bob", "Cy").do("Ann", "remove", seat=1)
    with pytest.raises(ValueError, match="removed you"):
        evening.move_seat("Cy", "Bob")


def test_a_leaver_has_not_run_out_of_time(evening):
    evening.open("slot", "Ann", "Bob", "Cy").do("Ann", "start")
    leaver = evening.mover
    evening.do(leaver, "leave")
    evening.wait(0)
    evening.do(leaver, "sit")
    assert evening.announced("left", "timeout") == [("left", leaver)]
    assert not evening.seat(leaver)["out"]


def test_a_second_tap_on_rematch_deals_nothing(evening):
    leader, _ = match(evening, "Bob")
    evening.do(leader, "resign")
    evening.do("Bob", "start", after=1)
    for player in ("Ann", "Bob"):
        assert evening.refusal(player, "start", after=1).code == "stale"
    assert evening.table.round.number == 2
