"""Results as JSON and CSV, the same from the command line and in the browser."""

import csv
import io
from collections.abc import Iterable
from fractions import Fraction

from gridpoker._core.game import Json
from gridpoker.crisscross._engine.bankroll import Risk
from gridpoker.crisscross._engine.solution import ReturnLine, Solution
from gridpoker.crisscross._engine.solver import bonus_returns
from gridpoker.crisscross._engine.strategy_card import StrategyCard
from gridpoker.crisscross._engine.strategy_card_rules import POINTS
from gridpoker.crisscross._rules.bets import ACTION_NAMES
from gridpoker.crisscross._rules.options import rules_to_json


def show_solution(solution: Solution) -> Json:
    bonus = bonus_returns(solution.rules)
    bonus_ev = sum((line.returns for line in bonus), Fraction())
    return {
        **_terms(solution),
        "seen": solution.seen,
        "ev": float(solution.ev),
        "ev_exact": _exact(solution.ev),
        "house_edge": {
            "one_ante": float(solution.edge_one_ante),
            "both_antes": float(solution.edge_both_antes),
            "all_wagered": float(solution.edge_all_wagered),
        },
        "average_wager": float(solution.average_wager),
        "standard_deviation": solution.standard_deviation,
        "fold_rates": {spot: float(rate) for spot, rate in solution.fold_rates.items()},
        "deals": solution.deals,
        "returns": _lines(solution.returns),
        "bonus": {
            "ev_exact": _exact(bonus_ev),
            "house_edge": float(-bonus_ev),
            "returns": _lines(bonus),
        },
        "first_bets": {name: _first_bet(values) for name, values in solution.first_bets.items()},
        "distribution": [[float(net), float(p)] for net, p in solution.distribution.items()],
    }


def solution_csv(shown: Json) -> str:
    """One long table, which a spreadsheet can filter or pivot."""
    rows: list[Iterable[object]] = [("section", "item", "figure", "value")]
    rows += [("terms", key, "", shown[key] or "none") for key in ("ante", "max_payout", "seen")]
    for name in ("pays", "bonus"):
        rows += [("odds", hand, name, odds) for hand, odds in shown["rules"][name].items()]
    exact = Fraction(shown["ev_exact"])
    # As one cell, a spreadsheet would take the fraction for a date or a formula.
    rows += [("summary", "ev", part, getattr(exact, part)) for part in ("numerator", "denominator")]
    for key in ("ev", "average_wager", "standard_deviation"):
        rows.append(("summary", key, "antes", shown[key]))
    for key in ("house_edge", "fold_rates"):
        rows += [("summary", key, figure, number) for figure, number in shown[key].items()]
    rows.append(("summary", "house_edge", "bonus", shown["bonus"]["house_edge"]))
    for section, lines in (("returns", shown["returns"]), ("bonus", shown["bonus"]["returns"])):
        for line in lines:
            rows += [(section, line["name"], key, line[key]) for key in line if key != "name"]
    for hand, first in shown["first_bets"].items():
        rows.append(("first_bets", hand, "best", " ".join(first["best"])))
        rows += [("first_bets", hand, action, ev) for action, ev in first["ev"].items()]
    rows += [("distribution", net, "probability", p) for net, p in shown["distribution"]]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def show_card(card: StrategyCard) -> Json:
    return {
        **_terms(card.perfect),
        "grid": {name: ACTION_NAMES[action] for name, action in card.grid.items()},
        "steps": [
            {"spot": spot, "action": ACTION_NAMES[action], "when": when}
            for spot, action, when in card.steps
        ],
        "points": POINTS,
        "cost": float(card.cost),
        "cost_exact": _exact(card.cost),
        "house_edge": float(card.played.edge_both_antes),
        "perfect_house_edge": float(card.perfect.edge_both_antes),
    }


def show_risk(risk: Risk) -> Json:
    return {
        **risk.end._asdict(),
        "path": [outlook._asdict() for outlook in risk.path],
        "spread": [{"from": low, "below": high, "probability": p} for low, high, p in risk.spread],
    }


def _terms(solution: Solution) -> Json:
    """`max_payout` is the one that was applied, so null without an ante."""
    applied = solution.ante and solution.rules.max_payout
    return {"rules": rules_to_json(solution.rules), "ante": solution.ante, "max_payout": applied}


def _first_bet(values: tuple[Fraction, ...]) -> Json:
    ev = dict(zip(ACTION_NAMES, values, strict=True))
    best = [action for action in ev if ev[action] == max(values)]
    return {"best": best, "ev": {action: float(each) for action, each in ev.items()}}


def _lines(lines: Iterable[ReturnLine]) -> list[Json]:
    return [
        line._asdict() | {"probability": float(line.probability), "returns": float(line.returns)}
        for line in lines
    ]


def _exact(number: Fraction) -> str:
    return f"{number.numerator}/{number.denominator}"
