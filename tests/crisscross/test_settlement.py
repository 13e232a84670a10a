import pytest

from gridpoker import BadInput, Cards
from gridpoker.crisscross import Outcome, Rules, settle
from gridpoker.crisscross._rules.outcomes import outcome_of
from tests.reference import rows

ROUND = {"across": "Jh 9s", "down": "2c 7d", "middle": "Kh", "ante": 5, "bets": "1,1,3"}


def wagers(settlement):
    return {wager.name: (wager.result, wager.net) for wager in settlement.wagers}


@pytest.mark.parametrize("row", rows("crisscross-settlements.jsonl"))
def test_reference_settlements(row):
    given = {key: value for key, value in row.items() if key not in ("net", "note")}
    assert settle(**given).net == row["net"]


def test_each_wager_names_the_five_cards_that_decided_it():
    settlement = settle("Jc 4d", **ROUND, bonus=10)
    assert wagers(settlement) == {
        "across_ante": ("win", 5),
        "down_ante": ("lose", -5),
        "across": ("win", 5),
        "down": ("lose", -5),
        "middle": ("win", 15),
        "bonus": ("lose", -10),
    }
    across, down, cross = map(Cards, ("Jc 4d Jh 9s Kh", "Jc 4d 2c 7d Kh", "Jh 9s 2c 7d Kh"))
    assert [wager.cards for wager in settlement.wagers] == [across, down] * 2 + [across, cross]


def test_the_middle_bet_takes_the_higher_odds_and_not_the_higher_hand():
    odd = Rules(pays={"straight": 20})
    paid = settle(
        "9h 8h", across="2h Kh", down="7c 6d", middle="Th", ante=1, bets="1,1,1", rules=odd
    )
    assert [wager.net for wager in paid.wagers] == [1, 1, 8, 20, 20]


def test_a_win_at_odds_of_nothing_still_pays_the_ante():
    paid = wagers(settle("Jc 4d", **ROUND, rules=Rules(pays={"high_pair": 0})))
    assert (paid["across_ante"], paid["middle"]) == (("win", 5), ("win", 0))


def test_the_maximum_payout_counts_the_bonus():
    paid = settle(
        "Ah Kh", across="Qh Jh", down="Qc Jc", middle="Th", ante=500, bets="1,1,1", bonus=100
    )
    assert wagers(paid)["bonus"] == ("win", 300)
    assert (paid.net, paid.cut) == (50_000, 2 * 500 + 2 * 250_000 + 2_500 + 300 - 50_000)


@pytest.mark.parametrize(
    ("cards", "outcome"),
    [
        ("5c 5d", Outcome.NOTHING),
        ("6c 6d", Outcome.MIDDLE_PAIR),
        ("Tc Td 2h 3h", Outcome.MIDDLE_PAIR),
        ("Jc 2h 3h Jd", Outcome.HIGH_PAIR),
        ("2c 2d 3h 3s", Outcome.TWO_PAIR),
        ("Ah Kh Qh Jh", Outcome.NOTHING),
        ("Qc Kd Ah 2s 3s", Outcome.NOTHING),
        ("Ah 2h 3h 4h 5h", Outcome.STRAIGHT_FLUSH),
    ],
)
def test_hands_made_so_far(cards, outcome):
    assert outcome_of(Cards(cards)) is outcome


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"middle": "Jc"}, "Jc is given twice"),
        ({"across": "Jh"}, "Across: give two cards, not 1"),
        ({"middle": "Kh Ks"}, "The middle: give one card, not 2"),
        ({"bets": "1,1"}, "three bets"),
        ({"bets": "1,1,1,1"}, "three bets, not 4"),
        ({"bets": "fold,1"}, "no bet can follow"),
        ({"bets": "1,4,1"}, "'4' is not a bet"),
        ({"ante": 501}, "ante is too large: the most is 500"),
        ({"ante": 0}, "ante cannot be less than 1"),
        ({"ante": 2.5}, "ante must be a whole number"),
        ({"bonus": 101}, "the most is 100"),
    ],
)
def test_a_round_that_cannot_have_happened_is_refused(change, message):
    with pytest.raises(BadInput, match=message):
        settle("Jc 4d", **ROUND | change)
