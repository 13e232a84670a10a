import pickle
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import combinations
from math import sqrt

import numpy as np
import pytest

from gridpoker import BadInput, Cards
from gridpoker.cards import DECK
from gridpoker.crisscross import (
    FOLD,
    Position,
    Rules,
    advise,
    bonus_returns,
    card_play,
    match,
    perfect_play,
    simulate,
    solve,
)
from gridpoker.crisscross._engine.advice import payouts_of
from gridpoker.crisscross._engine.kernels.runouts import Runouts
from gridpoker.crisscross._engine.starting_hands import STARTING_HANDS
from gridpoker.crisscross._rules.limits import MAX_ODDS
from gridpoker.crisscross._rules.outcomes import outcome_of
from tests.crisscross import plain
from tests.reference import rows

# Generous, oddly ordered and tightly capped, which also keeps a simulation's error small.
ODD = Rules(pays={"straight": 9, "high_pair": 3, "royal_flush": 2}, max_payout=153)


@pytest.fixture(scope="module")
def odd():
    return solve(ODD, ante=7)


@pytest.mark.parametrize("row", rows("crisscross-solves.jsonl"), ids=str)
def test_reference_solves(row):
    solution = solve(Rules(pays=row.get("pays")), ante=row["ante"], seen=row.get("seen"))
    if "ev_exact" in row:
        assert solution.ev == Fraction(row["ev_exact"])
    else:
        assert float(solution.ev) == pytest.approx(row["ev"], abs=5e-7)
        assert f"{float(-solution.edge_both_antes):.2%}" == "49.37%"


def test_the_published_figures(standard):
    edges = standard.edge_one_ante, standard.edge_both_antes, standard.edge_all_wagered
    assert [round(100 * float(edge), 3) for edge in edges] == [8.657, 4.329, 1.476]
    assert round(float(standard.average_wager), 3) == 5.864
    assert round(standard.standard_deviation, 2) == 9.60
    assert sum(line.returns for line in bonus_returns()) == Fraction(-91_836, 2_598_960)
    # 5-4 to 3-2 unsuited are the six hands folded.
    assert standard.fold_rates["across"] == Fraction(6 * 12, 1326)


def test_the_tables_add_up_to_the_value_of_the_first_decision(odd):
    first = sum(hand.copies * max(odd.first_bets[hand.name]) for hand in STARTING_HANDS) / 1326
    assert odd.ev == first > 0
    assert odd.deals == 1326 * 1225 * 1128 * 46
    assert sum(line.probability for line in odd.returns) == sum(odd.distribution.values()) == 1
    assert sum(line.returns for line in odd.returns) == odd.ev
    assert sum(net * chance for net, chance in odd.distribution.items()) == odd.ev
    assert max(odd.distribution) == Fraction(153, 7)


def test_the_largest_odds_do_not_overflow():
    largest = Rules(pays=dict.fromkeys(Rules().pays, MAX_ODDS), max_payout=None)
    for hole in ("As Ah", "Js Ts"):
        assert advise(hole, rules=largest, ante=500).ev == advise(hole, rules=largest).ev


def test_a_seeded_simulation_through_the_rules_agrees(odd):
    played = simulate(perfect_play, 3000, ante=7, rules=ODD, seed=1)
    assert played.error == pytest.approx(odd.standard_deviation / sqrt(3000), rel=0.05)
    assert abs(played.ev - odd.ev) < 3 * played.error


def sums(runouts, rules=ODD, ante=7):
    return runouts.down_sums(payouts_of(rules, ante), 9)[0]


def test_a_seen_down_card_is_the_mean_over_its_partner():
    hole, across, seen = Cards("9h 8h"), Cards("Th 2c"), Cards("Jh")
    runouts = Runouts(hole, across, seen)
    position = Position(hole, across=across, bets="2", ante=7, rules=ODD)
    partners = [card for card in DECK if card not in (*hole, *across, *seen)]
    later = [advise(plain.turned(position, (*seen, card), (2, 3))) for card in partners]
    expected = sum(max(advice.ev.values()) for advice in later) / len(later)
    assert Fraction(int(sums(runouts)[0, 1, 3]), 7 * runouts.total) == expected


def test_a_seen_across_card_is_the_mean_over_its_partner():
    hole, seen = Cards("9h 8h"), Cards("Th")
    runouts = Runouts(hole, seen)
    partners = [card for card in DECK if card not in (*hole, *seen)]
    later = [advise(hole, across=(*seen, card), bets="3", ante=7, rules=ODD) for card in partners]
    expected = sum(max(advice.ev.values()) for advice in later) / len(later)
    total = runouts.across_sums(payouts_of(ODD, 7), sums(runouts))[3]
    assert Fraction(total, 7 * runouts.total) == expected


def test_a_seen_middle_card_agrees_with_the_rules():
    hole, across, middle = Cards("9h 8h"), Cards("Th 2h"), Cards("Jh")
    runouts = Runouts(hole, across, middle=middle)
    position = Position(hole, across=across, bets="1", ante=7, rules=ODD)
    best = []
    for down in combinations(set(DECK) - {*hole, *across, *middle}, 2):
        last = plain.turned(position, down, (1, 2))
        best.append(max(plain.net(last, middle[0], (1, 2, bet)) for bet in (FOLD, 1, 2, 3)))
    assert Fraction(int(sums(runouts)[0, 0, 2]), 7 * runouts.total) == sum(best) / len(best)


@pytest.mark.parametrize(("across", "down"), [("Th", "Jh 2c"), ("Th Jh", "")])
def test_the_endings_agree_with_dealing_every_card(across, down):
    hole, across, down = Cards("9h 8h"), Cards(across), Cards(down)

    def bets(across_ranks, down_ranks):
        """Any actions will do, if they vary with the cards and include folds."""
        return across_ranks % 4, (across_ranks + down_ranks) // 2 % 4

    def arms(known, dealt):
        unseen = [card for card in DECK if card not in dealt]
        return [(*known, *rest) for rest in combinations(unseen, 2 - len(known))]

    expected = np.zeros((4, 4, 11, 11), np.int64)
    for row in arms(across, (*hole, *across, *down)):
        for column in arms(down, (*hole, *row, *down)):
            actions = bets(*(sum(card.rank for card in arm) for arm in (row, column)))
            for middle in set(DECK) - {*hole, *row, *column}:
                if FOLD in actions:
                    expected[actions[0], 0, 0, 0] += 1
                else:
                    hands = (outcome_of((*hole, *arm, middle)) for arm in (row, column))
                    expected[*actions, *hands] += 1

    runouts = Runouts(hole, across, down)
    rows, columns = (
        runouts.rank[arm].sum(axis=1) for arm in (runouts.deals.across, runouts.deals.down)
    )
    down_bets, middle_bets = bets(rows[:, None], columns)
    assert np.count_nonzero(expected) > 20
    assert (runouts.endings(down_bets.flatten(), middle_bets.astype(np.int8)) == expected).all()


class Pickling(ThreadPoolExecutor):
    """Sends work and results through pickle, as a cluster does."""

    def submit(self, *call):
        work, chunk = pickle.loads(pickle.dumps(call))
        return super().submit(lambda: pickle.loads(pickle.dumps(work(chunk))))


def test_any_executor_gives_the_same_results(standard):
    with Pickling(3) as executor:
        assert solve(executor=executor) == standard
        played = simulate(card_play, 600, seed=4, executor=executor)
    paired = match(card_play, card_play, 600, seed=4)
    assert paired.first == paired.second == played
    assert paired.lead == (0, 0)


def test_progress_can_cancel_a_solve():
    reports = []

    def progress(done, total):
        reports.append((done, total))
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(progress=progress)
    [(done, total)] = reports
    assert done < total


def test_an_unknown_place_is_refused():
    with pytest.raises(BadInput, match="middle, across or down, not 'hole'"):
        solve(seen="hole")
