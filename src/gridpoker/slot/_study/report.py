"""Results as the JSON that the commands print."""

from collections.abc import Iterator, Sequence

from gridpoker.slot._engine.equity import Equity
from gridpoker.slot._engine.exploit import Exploited
from gridpoker.slot._engine.master import Trained
from gridpoker.slot._engine.match import MatchResult
from gridpoker.slot._rules.best_hand import BestHand
from gridpoker.slot._rules.deciding import Call, Called
from gridpoker.slot._rules.episode import actions_in
from gridpoker.slot._rules.layouts import Layout
from gridpoker.slot._rules.options import Options
from gridpoker.slot._rules.showdown import Shown, call_shown
from gridpoker.slot._study import wire


def showdown_report(shown: Sequence[Shown], options: Options) -> wire.ShowdownReport:
    called = zip(shown, call_shown(shown), strict=True)
    return {"players": [_player(each, call, options) for each, call in called]}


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


def kept_report(result: MatchResult) -> Iterator[wire.KeptDeal]:
    assert result.results is not None
    for number, (chips, hands) in enumerate(zip(result.results, result.kept, strict=True)):
        yield {
            "deal": number,
            "result": chips.tolist(),
            "board": [str(card) for card in hands[0].board],
            "holes": [[str(card) for card in hole] for hole in hands[0].holes.values()],
            "button": hands[0].view().button,
            "actions": [[str(action) for action in actions_in(hand.view())] for hand in hands],
        }


def training_report(trained: Trained) -> wire.TrainingReport:
    return {
        "hands": trained.hands,
        "bytes": len(trained.data),
        "same_as_built_in": trained.same_as_built_in,
    }


def exploit_report(player: str, result: Exploited) -> wire.ExploitReport:
    return {
        "player": player,
        "bb_per_100": result.bb_per_100,
        "error": result.error,
        "buckets": result.buckets,
        "training_hands": result.training_hands,
        "seed": result.seed,
    }


def line_cells(hand: BestHand, layout: Layout) -> list[int]:
    """The cells of the hand's pay line, counted from 1 as people count them."""
    return [] if hand.line is None else [cell + 1 for cell in layout.lines[hand.line]]


def _player(shown: Shown, call: Call, options: Options) -> wire.ShowdownPlayer:
    player: wire.ShowdownPlayer = {
        "hole": [str(card) for card in shown.hole],
        "high": _hand(call.high, options.layout),
        "low": _hand(call.low, options.layout) if call.low else None,
        "share": float(shown.share),
        "share_exact": str(shown.share),
    }
    if not options.hilo:
        del player["low"]
    return player


def _hand(called: Called, layout: Layout) -> wire.ShowdownHand:
    hand = called.hand
    return {
        "category": str(hand.rank.category),
        "ranks": hand.rank.ranks,
        "name": str(hand),
        "full_name": called.name,
        "deciding_card": None if called.deciding is None else str(hand.cards[called.deciding]),
        "cards": [str(card) for card in hand.cards],
        "plays_as": [str(card) for card in hand.plays_as],
        "line": line_cells(hand, layout),
    }
