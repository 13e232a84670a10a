"""Results as JSON, the same from the command line and in the browser."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from gridpoker.crisscross._engine.advice import Advice
from gridpoker.crisscross._engine.bankroll import Outlook, Risk
from gridpoker.crisscross._engine.bonus import WithBonus, bonus_deviation, bonus_returns
from gridpoker.crisscross._engine.match import MatchResult
from gridpoker.crisscross._engine.results import ReturnLine
from gridpoker.crisscross._engine.solution import Solution
from gridpoker.crisscross._engine.strategy_card import StrategyCard
from gridpoker.crisscross._engine.strategy_card_rules import POINTS
from gridpoker.crisscross._rules.bets import ACTION_NAMES, CHEAPEST_ROUND, SPOTS, ActionName
from gridpoker.crisscross._rules.limits import MAX_ANTE, MAX_BONUS, MIN_ANTE
from gridpoker.crisscross._rules.options import STANDARD, Rules
from gridpoker.crisscross._rules.outcomes import hand_made
from gridpoker.crisscross._rules.position import Position
from gridpoker.crisscross._rules.settlement import Settlement, WagerName
from gridpoker.crisscross._study import wire

_WAGER_LABELS: dict[WagerName, str] = {
    "across_ante": "Across ante",
    "down_ante": "Down ante",
    "across": "Across bet",
    "down": "Down bet",
    "middle": "Middle bet",
    "bonus": "5 Card Bonus",
}


def show_rules(rules: Rules) -> wire.Rules:
    return {"max_payout": rules.max_payout or "none", "pays": rules.pays, "bonus": rules.bonus}


def show_limits() -> wire.Limits:
    return {
        "min_ante": MIN_ANTE,
        "max_ante": MAX_ANTE,
        "max_bonus": MAX_BONUS,
        "antes_to_cover": CHEAPEST_ROUND,
    }


def show_settlement(settlement: Settlement) -> wire.Settlement:
    wagers: list[wire.Settled] = [
        {
            "wager": wager.name,
            "label": _WAGER_LABELS[wager.name],
            "stake": wager.stake,
            "result": wager.result,
            "odds": wager.net // wager.stake if wager.result == "win" else None,
            "net": wager.net,
            "cards": [str(card) for card in wager.cards],
            "hand": str(hand_made(wager.cards)),
            "outcome": wager.outcome.key,
        }
        for wager in settlement.wagers
    ]
    return {"net": settlement.net, "cut": settlement.cut, "wagers": wagers}


def show_position(position: Position) -> wire.Position:
    shown: wire.Position = {
        "spot": position.spot,
        "hole": [str(card) for card in position.hole],
        "across": [str(card) for card in position.across],
        "down": [str(card) for card in position.down],
        "bets": list(position.bets),
        "ante": position.ante,
        "budget": position.budget,
        "legal": list(position.legal),
        "rules": None if position.rules == STANDARD else show_rules(position.rules),
    }
    if position.dead:
        shown["dead"] = [str(card) for card in position.dead]
    if position.seen:
        shown["seen"] = {spot: [str(c) for at, c in position.seen if at == spot] for spot in SPOTS}
    return shown


def show_advice(advice: Advice) -> wire.Hint:
    def scaled(ante: int, digits: int) -> dict[ActionName, float | None]:
        return {
            name: round(float(advice.ev[action] * ante), digits) if action in advice.ev else None
            for action, name in enumerate(ACTION_NAMES)
        }

    ante = advice.position.ante
    return {
        "spot": advice.position.spot,
        "max_payout": ante and advice.position.rules.max_payout,
        "ev": scaled(1, digits=12),
        "dollars": scaled(ante, digits=2) if ante else None,
        "best": [ACTION_NAMES[action] for action in advice.best],
    }


def show_solution(solution: Solution) -> wire.SolutionFigures:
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
            "standard_deviation": bonus_deviation(solution.rules),
        },
        "with_bonus": _with_bonus(solution.with_bonus) if solution.with_bonus else None,
        "first_bets": {name: _first_bet(values) for name, values in solution.first_bets.items()},
        "distribution": [(float(net), float(p)) for net, p in solution.distribution.items()],
    }


def show_strategy_card(card: StrategyCard) -> wire.Card:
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


def show_risk(risk: Risk) -> wire.Risk:
    return {
        **_outlook(risk.end),
        "path": [_outlook(outlook) for outlook in risk.path],
        "spread": [{"from": low, "below": high, "probability": p} for low, high, p in risk.spread],
        "stopped": risk.stopped,
        "reached_goal": risk.reached_goal,
        "rounds_played": risk.rounds_played,
        "play": risk.play,
        "bonus": risk.bonus,
        "stop_loss": risk.stop_loss,
        "win_goal": risk.win_goal,
    }


def _terms(solution: Solution) -> wire.AppliedTerms:
    applied = solution.ante and solution.rules.max_payout
    return {"rules": show_rules(solution.rules), "ante": solution.ante, "max_payout": applied}


def _with_bonus(whole: WithBonus) -> wire.WithBonus:
    return {
        "bonus": whole.bonus,
        "ev": float(whole.ev),
        "ev_exact": _exact(whole.ev),
        "house_edge": {
            "opening_wagers": float(whole.edge_opening_wagers),
            "all_wagered": float(whole.edge_all_wagered),
            "bonus": float(whole.edge_bonus),
        },
        "average_wager": float(whole.average_wager),
        "standard_deviation": whole.standard_deviation,
        "withheld": float(whole.withheld),
        "correlation": whole.correlation,
        "distribution": [(float(net), float(p)) for net, p in whole.distribution.items()],
    }


def _first_bet(values: tuple[Fraction, ...]) -> wire.FirstBet:
    ev = dict(zip(ACTION_NAMES, values, strict=True))
    best = [action for action in ev if ev[action] == max(values)]
    return {"best": best, "ev": {action: float(each) for action, each in ev.items()}}


def _lines(lines: Iterable[ReturnLine]) -> list[wire.Line]:
    return [
        {"name": name, "deals": deals, "probability": float(chance), "returns": float(returns)}
        for name, deals, chance, returns in lines
    ]


def _outlook(outlook: Outlook) -> wire.Outlook:
    return {
        "rounds": outlook.rounds,
        "broke": outlook.broke,
        "ahead": outlook.ahead,
        "mean": outlook.mean,
        "percentiles": outlook.percentiles,
    }


def _exact(number: Fraction) -> str:
    return f"{number.numerator}/{number.denominator}"


def show_kept(result: MatchResult) -> Iterator[wire.KeptDeal]:
    for number, rounds in enumerate(result.kept):
        yield {
            "deal": number,
            "result": [each.settlement.net for each in rounds],
            "hole": [str(card) for card in rounds[0].hole],
            "cross": [str(card) for card in rounds[0].cross],
            "bets": [list(each.bets) for each in rounds],
        }
