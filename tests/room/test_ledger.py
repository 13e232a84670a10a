"""One line for each person, and the fewest payments."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from gridpoker.room.model.debts import settle_up


def lose(evening, loser, winner, chips):
    """Play a hand in which exactly this much changes hands."""
    if not evening.table.live_round:
        evening.do(evening.table.host, "start")
    if evening.mover == winner:
        evening.act(winner, type="call")
    evening.act(loser, type="raise", to=chips)
    evening.act(winner, type="raise", to=evening.seat(winner)["stack"])
    evening.act(loser, type="fold")


@pytest.fixture
def table(evening):
    return evening.open("slot", "Ann", "Bob", options={"limit": "no", "stack": 200})


def lines(evening):
    return [(each["name"], each["bought"], each["stack"]) for each in evening.ledger()["players"]]


def test_a_winner_brings_the_stack_back(table):
    lose(table, "Ann", "Bob", 150)
    table.do("Bob", "leave")
    table.do("Bob", "sit")
    assert table.seat("Bob")["stack"] == 350
    assert lines(table) == [("Bob", 200, 350), ("Ann", 200, 50)]


def test_one_line_follows_a_person_through_sittings_names_and_devices(table):
    lose(table, "Bob", "Ann", 50)
    table.do("Bob", "leave")
    table.do("Bob", "sit")
    table.move_seat("Bob", "_phone")
    table.rename("_phone", "Robert")
    lose(table, "Ann", "_phone", 80)
    assert lines(table) == [("Robert", 250, 280), ("Ann", 200, 170)]
    assert table.ledger()["debts"] == [{"payer": "Ann", "payee": "Robert", "amount": 30}]


def test_a_name_in_the_ledger_is_the_name_at_the_table(evening):
    evening.open("slot", "Ann", "_first", options={"limit": "no"})
    lose(evening, "Ann", "_first", 20)
    evening.do("_first", "leave")
    evening.join("_second")
    assert evening.seat("_second")["name"] == "Guest 2"
    assert lines(evening) == [("Guest", 200, 220), ("Guest 2", 200, 200), ("Ann", 200, 180)]
    evening.rename("_second", "GUEST")
    evening.do("_first", "sit")
    assert [evening.seat(each)["name"] for each in ("_first", "_second")] == ["Guest", "GUEST 2"]


@cache
def most_groups(nets):
    """By trying every group that the first person could be in."""
    if not nets:
        return 0
    rest = range(1, len(nets))
    groups = (group for size in range(len(nets)) for group in combinations(rest, size))
    return max(
        1 + most_groups(tuple(nets[i] for i in rest if i not in group))
        for group in groups
        if nets[0] + sum(nets[i] for i in group) == 0
    )


def left_owing(nets):
    owed, debts = Counter(dict(enumerate(nets))), settle_up(dict(enumerate(nets)))
    for debt in debts:
        assert nets[debt["payer"]] < 0 < nets[debt["payee"]] and debt["amount"] > 0
        owed.update({debt["payer"]: debt["amount"], debt["payee"]: -debt["amount"]})
    return [net for net in owed.values() if net], len(debts)


def test_debts_are_settled_in_the_fewest_payments():
    assert left_owing([50, 40, -40, -30, -20]) == ([], 3)
    rng = random.Random(0)
    for _ in range(300):
        nets = [rng.randint(-12, 12) for _ in range(rng.randint(1, 9))]
        nets = tuple(net for net in [*nets, -sum(nets)] if net)
        assert left_owing(nets) == ([], len(nets) - most_groups(nets)), nets


def test_a_long_ledger_is_squared_and_the_houses_share_is_left():
    triples = [net for n in range(1, 7) for net in (3 * 10**n, -(10**n), -2 * 10**n)]
    assert left_owing(triples) == ([], 12)
    many = [random.Random(n).randint(-500, 500) for n in range(60)]
    assert left_owing([*many, -sum(many)])[0] == []
    assert left_owing([-70, 25, -5]) == ([-45, -5], 1)
