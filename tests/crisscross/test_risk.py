from collections import Counter
from fractions import Fraction

import pytest

from gridpoker import BadInput
from gridpoker.crisscross import Rules, bankroll_risk, solve
from gridpoker.crisscross._walk import Walk


@pytest.fixture(scope="module")
def solution():
    return solve(ante=500)


def walk_plainly(results, start, rounds):
    chances, steps = {start: 1.0}, [(int(net), float(p)) for net, p in results.items()]
    for _ in range(rounds):
        after = Counter()
        for antes, chance in chances.items():
            for net, p in steps if antes >= 5 else [(0, 1)]:
                after[max(0, antes + net)] += chance * p
        chances = after
    return chances


@pytest.mark.parametrize(("start", "rounds"), [(5, 1), (12, 6), (200, 4)])
def test_a_session_agrees_with_the_plain_twin(solution, start, rounds):
    chances = walk_plainly(solution.distribution, start, rounds)
    risk = bankroll_risk(solution, 500 * start + 30, rounds)
    end = risk.end
    assert end.broke == pytest.approx(sum(p for n, p in chances.items() if n < 5), abs=1e-9)
    assert end.ahead == pytest.approx(sum(p for n, p in chances.items() if n > start), abs=1e-9)
    assert end.mean == pytest.approx(sum((500 * n + 30) * p for n, p in chances.items()))
    for share, dollars in end.percentiles.items():
        below = sum(p for n, p in chances.items() if 500 * n + 30 < dollars)
        assert below < share / 100 <= below + chances[dollars // 500]
    assert sum(chance for _, _, chance in risk.spread) == pytest.approx(1)
    assert [outlook.rounds for outlook in risk.path] == list(range(rounds + 1))


def test_a_long_session_agrees_with_the_gamblers_ruin_formula():
    walk = Walk({Fraction(-1): Fraction(2, 5), Fraction(1): Fraction(3, 5)}, 8, 2000)
    for _ in range(2000):
        walk.step()
    assert walk.broke == pytest.approx((2 / 3) ** 4, abs=1e-8)


def test_a_win_between_whole_antes_keeps_its_mean():
    walk = Walk({Fraction(-2): Fraction(1, 2), Fraction(7, 3): Fraction(1, 2)}, 100, 3)
    for _ in range(3):
        walk.step()
    held = sum((walk.low + n) * chance for n, chance in enumerate(walk.chances))
    assert held == pytest.approx(100.5) == walk.mean


def test_sessions_that_make_no_sense_are_refused(solution, standard):
    with pytest.raises(BadInput, match=r"needs a bankroll of \$2,500"):
        bankroll_risk(solution, 2499, 10)
    with pytest.raises(BadInput, match="rounds cannot be less than 1"):
        bankroll_risk(solution, 5000, 0)
    with pytest.raises(BadInput, match="depends on the ante"):
        bankroll_risk(standard, 5000, 10)
    lavish = solve(Rules(pays={"two_pair": 10**6}, max_payout=None), ante=1)
    with pytest.raises(BadInput, match="spread too widely"):
        bankroll_risk(lavish, 5000, 10)
