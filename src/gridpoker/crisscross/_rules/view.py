"""What one seat, or a spectator, may know of a round."""

from collections.abc import Iterable
from dataclasses import dataclass

from gridpoker._core.game import Json
from gridpoker.cards import Card
from gridpoker.crisscross._rules.bets import FOLD, SPOTS, legal_actions
from gridpoker.crisscross._rules.cross import FACE_UP
from gridpoker.crisscross._rules.options import Rules
from gridpoker.crisscross._rules.outcomes import made, outcome_of
from gridpoker.crisscross._rules.position import Position
from gridpoker.crisscross._rules.settlement import Settlement, show_settlement
from gridpoker.crisscross._rules.state import OVER, Player, Stakes, State
from gridpoker.errors import IllegalAction


@dataclass(frozen=True)
class PlayerView:
    stakes: Stakes
    hole: tuple[Card | None, ...]
    bets: tuple[int, ...]
    to_act: bool
    settlement: Settlement | None

    @property
    def known(self) -> tuple[Card, ...]:
        """Both hole cards, or neither while one is face down."""
        cards = tuple(card for card in self.hole if card)
        return cards if len(cards) == 2 else ()


@dataclass(frozen=True)
class View:
    rules: Rules
    stage: int
    # Only the cards that are face up.
    cross: tuple[Card, ...]
    players: tuple[PlayerView, ...]
    you: PlayerView | None

    def position(self) -> Position:
        """The decision that the seat faces now."""
        if self.you is None or not self.you.to_act:
            raise IllegalAction("You have no decision to make now.")
        if not self.you.known:
            raise IllegalAction("Turn both of your cards first.")
        return self._position(self.you, self.stage)

    def decisions(self) -> list[tuple[Position, int]]:
        """Each decision that the seat has made, with its action."""
        you = self.you
        return [(self._position(you, n), bet) for n, bet in enumerate(you.bets)] if you else []

    def _position(self, you: PlayerView, stage: int) -> Position:
        up = self.cross[: FACE_UP[stage]]
        return Position(
            you.known,
            across=up[:2],
            down=up[2:4],
            bets=you.bets[:stage],
            ante=you.stakes.ante,
            rules=self.rules,
            budget=you.stakes.budget,
        )


def view_of(state: State, seat: int | None) -> View:
    def seen(player: Player) -> PlayerView:
        shown = state.stage == OVER or player.stakes.seat == seat
        hole = tuple(
            card if shown and place not in player.face_down else None
            for place, card in enumerate(player.hole)
        )
        waiting = state.waits_for(player)
        return PlayerView(player.stakes, hole, player.bets, waiting, player.settlement)

    players = tuple(map(seen, state.players))
    you = next((player for player in players if player.stakes.seat == seat), None)
    return View(state.rules, state.stage, state.cross[: FACE_UP[state.stage]], players, you)


def show_view(view: View) -> Json:
    cross = _names([*view.cross, *[None] * (5 - len(view.cross))])
    return {
        "stage": (*SPOTS, "over")[view.stage],
        "cross": {"across": cross[:2], "down": cross[2:4], "middle": cross[4]},
        "players": [_show_player(player, view.cross) for player in view.players],
        "you": view.you and _show_choices(view.you),
    }


def _show_player(player: PlayerView, cross: tuple[Card, ...]) -> Json:
    ante, bonus = player.stakes.ante, player.stakes.bonus
    bets = dict(zip(SPOTS, (ante * times for times in (*player.bets, 0, 0, 0)), strict=False))
    spots = {"across_ante": ante, "down_ante": ante, **bets, "bonus": bonus}
    hands = None
    if hole := player.known:
        hands = {
            "across": _show_hand((*hole, *cross[:2], *cross[4:])),
            "down": _show_hand((*hole, *cross[2:])),
        }
    return {
        "seat": player.stakes.seat,
        "ante": ante,
        "hole": _names(player.hole),
        "bets": [times for times in player.bets if times != FOLD],
        "folded": FOLD in player.bets,
        "to_act": player.to_act,
        "spots": spots,
        "staked": sum(spots.values()),
        "hands": hands,
        "settlement": player.settlement and show_settlement(player.settlement),
    }


def _show_choices(you: PlayerView) -> Json:
    deciding = you.to_act and you.known
    return {
        "seat": you.stakes.seat,
        "turn": [place for place, card in enumerate(you.hole) if card is None],
        "spot": SPOTS[len(you.bets)] if deciding else None,
        "bets": list(legal_actions(you.bets, you.stakes.budget)[1:]) if deciding else [],
    }


def _show_hand(cards: tuple[Card, ...]) -> Json:
    outcome = outcome_of(cards)
    return {"name": str(made(cards)), "outcome": outcome.key, "result": outcome.result}


def _names(cards: Iterable[Card | None]) -> list[str | None]:
    return [str(card) if card else None for card in cards]
