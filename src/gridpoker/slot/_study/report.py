"""Showdowns, equities and matches as the JSON that the commands print."""

from collections.abc import Iterable

from gridpoker.slot._engine.equity import Equity
from gridpoker.slot._engine.match import MatchResult
from gridpoker.slot._rules.best_hand import BestHand
from gridpoker.slot._rules.layouts import Layout
from gridpoker.slot._rules.options import Options
from gridpoker.slot._rules.showdown import Shown
from gridpoker.slot._study import wire


def showdown_report(shown: Iterable[Shown], options: Options) -> wire.ShowdownReport:
    return {"players": [_player(each, options) for each in shown]}


def equity_report(found: Equity) -> wire.EquityReport:
    return {
        "equity": list(found.shares),
        "exact": found.exact,
        "error": found.error,
        "errors": list(found.errors),
        "equity_exact": [str(share) for share in found.fractions] if found.exact else None,
        "deals": found.deals,
    }


def match_report(first: str, second: str, seats: int, result: MatchResult) -> wire.MatchReport:
    return {
        "a": first,
        "b": second,
        "hands": 2 * result.deals,
        "seats": seats,
        "bb_per_100": result.bb_per_100,
        "error": result.error,
        "deals": result.deals,
        "chips": result.chips,
        "seed": result.seed,
    }


def line_cells(hand: BestHand, layout: Layout) -> list[int]:
    """The cells of the hand's pay line, counted from 1 as people count them."""
    return [] if hand.line is None else [cell + 1 for cell in layout.lines[hand.line]]


def _player(shown: Shown, options: Options) -> wire.ShowdownPlayer:
    player: wire.ShowdownPlayer = {
        "hole": [str(card) for card in shown.hole],
        "high": _hand(shown.high, options.layout),
        "low": _hand(shown.low, options.layout) if shown.low else None,
        "share": float(shown.share),
        "share_exact": str(shown.share),
    }
    if not options.hilo:
        del player["low"]
    return player


def _hand(hand: BestHand, layout: Layout) -> wire.ShowdownHand:
    return {
        "category": str(hand.rank.category),
        "ranks": hand.rank.ranks,
        "name": str(hand),
        "cards": [str(card) for card in hand.cards],
        "plays_as": [str(card) for card in hand.plays_as],
        "line": line_cells(hand, layout),
    }
