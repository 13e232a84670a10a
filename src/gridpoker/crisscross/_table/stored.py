"""The stored form of a round."""

from gridpoker._core.game import Json
from gridpoker.cards import Cards
from gridpoker.crisscross._rules.options import STANDARD, rules_from_json
from gridpoker.crisscross._rules.outcomes import Outcome
from gridpoker.crisscross._rules.settlement import Settlement, Wager
from gridpoker.crisscross._rules.stakes import Stakes
from gridpoker.crisscross._rules.state import Player, State
from gridpoker.crisscross._study.report import show_rules
from gridpoker.errors import BadInput


def dump_state(state: State) -> Json:
    players = [
        {
            **player.stakes._asdict(),
            "hole": " ".join(map(str, player.hole)),
            "face_down": list(player.face_down),
            "bets": list(player.bets),
            "settlement": player.settlement and dump_settlement(player.settlement),
        }
        for player in state.players
    ]
    return {
        "version": 1,
        "rules": {} if state.rules == STANDARD else show_rules(state.rules),
        "cross": " ".join(map(str, state.cross)),
        "stage": state.stage,
        "players": players,
    }


def load_state(data: Json) -> State:
    if data.get("version") != 1:
        raise BadInput("This round was stored by a newer release of gridpoker.")
    players = (
        Player(
            Stakes(*(stored[name] for name in Stakes._fields)),
            Cards(stored["hole"].split()),
            tuple(stored["face_down"]),
            tuple(stored["bets"]),
            stored["settlement"] and load_settlement(stored["settlement"]),
        )
        for stored in data["players"]
    )
    rules = rules_from_json(data["rules"]) if data["rules"] else STANDARD
    return State(rules, Cards(data["cross"].split()), tuple(players), data["stage"])


def dump_settlement(settlement: Settlement) -> Json:
    wagers = [
        [w.name, w.stake, w.result, w.net, " ".join(map(str, w.cards)), w.outcome.key]
        for w in settlement.wagers
    ]
    return {"wagers": wagers, "cut": settlement.cut}


def load_settlement(data: Json) -> Settlement:
    wagers = (
        Wager(name, stake, result, net, Cards(cards.split()), Outcome[outcome.upper()])
        for name, stake, result, net, cards, outcome in data["wagers"]
    )
    return Settlement(tuple(wagers), data["cut"])
