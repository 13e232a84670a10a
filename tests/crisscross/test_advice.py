import csv
import random
from fractions import Fraction
from itertools import combinations_with_replacement

import numpy as np
import pytest

from gridpoker import BadInput, Card
from gridpoker.cards import DECK
from gridpoker.crisscross import FOLD, Position, Rules, advise
from gridpoker.crisscross._engine.kernels.outcomes import fill_outcomes
from gridpoker.crisscross._rules.bets import ACTION_NAMES
from gridpoker.crisscross._rules.limits import MAX_ODDS
from gridpoker.crisscross._rules.outcomes import outcome_of
from tests.crisscross import plain
from tests.reference import DATA, rows

ODD_RULES = [
    Rules(),
    Rules(pays={"straight": 30, "royal_flush": 0, "high_pair": 0}, max_payout=777),
    Rules(max_payout=1),
    Rules(pays=dict.fromkeys(Rules().pays, MAX_ODDS), max_payout=10**9),
]


@pytest.mark.parametrize("row", rows("crisscross-advice.jsonl"))
def test_reference_advice(row):
    advice = advise(**{key: value for key, value in row.items() if key != "ev"})
    found = {ACTION_NAMES[action]: float(ev) for action, ev in advice.ev.items()}
    assert found == pytest.approx(row["ev"], abs=1e-9)


def test_reference_first_decisions(standard):
    table = list(csv.DictReader((DATA / "crisscross-first-decision.csv").read_text().splitlines()))
    assert len(table) == 169
    for row in table:
        name = row["hand"]
        advice = advise([name[1] + "d", name[0] + ("d" if name.endswith("s") else "c")])
        expected = [-2, *(float(row[f"ev_{bet}x"]) for bet in (1, 2, 3))]
        assert list(map(float, advice.ev.values())) == pytest.approx(expected, abs=1e-9), name
        assert [ACTION_NAMES[action] for action in advice.best] == [row["best_bet"]]
        assert standard.first_bets[name] == tuple(advice.ev.values())


def test_the_kernel_ranks_every_kind_of_hand_as_the_rules_do():
    arms, middles = np.array([[0, 1]]), np.array([2])
    found = np.empty((1, 1), np.int8)
    for ranks in combinations_with_replacement(range(2, 15), 5):
        for flush in {False, len(set(ranks)) == 5} if len(set(ranks)) > 1 else ():
            cards = [Card(4 * (rank - 2) + (0 if flush else n % 4)) for n, rank in enumerate(ranks)]
            suited = np.full(3, int(flush))
            fill_outcomes(*ranks[:2], np.array(ranks[2:]), suited, arms, middles, found)
            assert found[0, 0] == outcome_of(cards), cards


@pytest.mark.parametrize("rules", ODD_RULES, ids=["standard", "odd", "tiny maximum", "huge"])
def test_the_middle_bet_agrees_with_the_plain_twin(rules):
    rng = random.Random(1)
    # A short deck makes big hands, and so the maximum payout, common.
    for deck in (DECK, DECK[32:], [*DECK[3::4], *DECK[44:46]]) * 8:
        cards, bets = rng.sample(deck, 6), rng.choices((1, 2, 3), k=2)
        position = Position(
            cards[:2],
            across=cards[2:4],
            down=cards[4:],
            bets=bets,
            ante=rng.choice([None, 7, 500]),
            rules=rules,
            budget=min(9, sum(bets) + rng.randint(1, 5)),
        )
        assert advise(position).ev == plain.values(position), position


def test_the_down_bet_agrees_with_the_plain_twin_on_a_short_stack():
    position = Position("9h 8h", across="Th 2h", bets="2", ante=35, rules=ODD_RULES[1], budget=5)
    assert advise(position).ev == plain.values(position)


def test_a_short_stack_lowers_the_value_of_the_first_bet():
    flat = advise(Position("As Ah", budget=3))
    assert list(flat.ev) == [FOLD, 1]
    assert flat.ev[1] < advise(Position("As Ah", budget=5)).ev[1] < advise("As Ah").ev[1]


def test_tied_actions_are_all_best():
    # A made pair cannot lose the Middle bet, and these odds win it nothing.
    advice = advise(
        "Kc Qd",
        across="Js 9h",
        down="6c 6d",
        bets="1,1",
        rules=Rules(pays=dict.fromkeys(Rules().pays, 0)),
    )
    assert advice.best == (1, 2, 3)
    assert advice.cost(2) == 0 < advice.cost(FOLD)
    assert all(isinstance(ev, Fraction) for ev in advice.ev.values())


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"bets": "1"}, "give the Across cards"),
        ({"across": "2c 3c"}, "exactly one bet has been made"),
        ({"across": "2c 3c", "down": "4c 5c", "bets": "1"}, "two bets have been made"),
        ({"down": "4c 5c", "bets": "1"}, "Across cards turn before"),
        ({"across": "2c 3c", "bets": "fold"}, "nothing to decide"),
        ({"across": "2c As", "bets": "1"}, "As is given twice"),
        ({"ante": 10**30}, "too large"),
    ],
)
def test_an_impossible_position_is_refused(given, message):
    with pytest.raises(BadInput, match=message):
        advise("As Kd", **given)
