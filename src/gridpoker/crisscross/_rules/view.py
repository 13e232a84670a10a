"""What one seat, or a spectator, may know of a round."""

from dataclasses import dataclass

from gridpoker.cards import Card
from gridpoker.crisscross._rules.cross import FACE_UP
from gridpoker.crisscross._rules.options import Rules
from gridpoker.crisscross._rules.position import Position, dealt_position
from gridpoker.crisscross._rules.settlement import Settlement
from gridpoker.crisscross._rules.stakes import Stakes
from gridpoker.crisscross._rules.state import OVER, Player, State
from gridpoker.errors import IllegalAction


@dataclass(frozen=True)
class PlayerView:
    stakes: Stakes
    hole: tuple[Card | None, ...]
    bets: tuple[int, ...]
    by_clock: tuple[int, ...]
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
    # This holds only the cards that are face up.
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
        """Each decision that the seat has made, with its action. The clock's are left out."""
        if (you := self.you) is None:
            return []
        made = enumerate(you.bets)
        return [(self._position(you, n), bet) for n, bet in made if n not in you.by_clock]

    def _position(self, you: PlayerView, stage: int) -> Position:
        cards = (*you.known, *self.cross[: FACE_UP[stage]])
        return dealt_position(cards, you.bets[:stage], you.stakes, self.rules)


def view_of(state: State, seat: int | None) -> View:
    def seen(player: Player) -> PlayerView:
        shown = state.stage == OVER or player.stakes.seat == seat
        hole = tuple(
            card if shown and place not in player.face_down else None
            for place, card in enumerate(player.hole)
        )
        waiting = state.waits_for(player)
        return PlayerView(
            player.stakes, hole, player.bets, player.by_clock, waiting, player.settlement
        )

    players = tuple(map(seen, state.players))
    you = next((player for player in players if player.stakes.seat == seat), None)
    return View(state.rules, state.stage, state.cross[: FACE_UP[state.stage]], players, you)
