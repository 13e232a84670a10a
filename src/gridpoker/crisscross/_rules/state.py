"""One round at a table of one to six players."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gridpoker._core.chance import Chance
from gridpoker.cards import DECK, Card
from gridpoker.crisscross._rules.bets import FOLD, SPOTS, legal_actions
from gridpoker.crisscross._rules.cross import FACE_UP
from gridpoker.crisscross._rules.options import Rules
from gridpoker.crisscross._rules.outcomes import Outcome, outcome_of
from gridpoker.crisscross._rules.settlement import Settlement, pay
from gridpoker.crisscross._rules.stakes import Stakes
from gridpoker.errors import IllegalAction

OVER = len(SPOTS)


@dataclass(frozen=True)
class Player:
    stakes: Stakes
    hole: tuple[Card, ...]
    # A slow roller has yet to turn the hole cards at these indexes.
    face_down: tuple[int, ...] = ()
    bets: tuple[int, ...] = ()
    settlement: Settlement | None = None
    # The clock made the decisions at these indexes of `bets`.
    by_clock: tuple[int, ...] = ()


@dataclass(frozen=True)
class State:
    rules: Rules
    cross: tuple[Card, ...]
    players: tuple[Player, ...]
    # This is the decision being made, as an index into SPOTS, or it is OVER.
    stage: int = 0

    def player(self, seat: int) -> Player:
        for player in self.players:
            if player.stakes.seat == seat:
                return player
        raise IllegalAction("You are not in this round.")

    def waits_for(self, player: Player) -> bool:
        return self.stage < OVER and len(player.bets) == self.stage and FOLD not in player.bets


def deal(rules: Rules, entries: Sequence[Stakes], chance: Chance) -> State:
    """Deal the cross first, then two cards to each player."""
    deck = list(DECK)
    chance.shuffle(deck)
    players = (
        Player(stakes, tuple(deck[5 + 2 * n : 7 + 2 * n]), (0, 1) if stakes.slow_roll else ())
        for n, stakes in enumerate(entries)
    )
    return State(rules, tuple(deck[:5]), tuple(players))


def turn_card(state: State, seat: int, index: int) -> State:
    player = state.player(seat)
    if index not in player.face_down:
        raise IllegalAction("That card is already face up.")
    face_down = tuple(place for place in player.face_down if place != index)
    return _with_player(state, player, replace(player, face_down=face_down))


def decide(state: State, seat: int, action: int, *, by_clock: bool = False) -> State:
    """Fold or bet. Cards turn once everyone still in has decided."""
    player = state.player(seat)
    if state.stage == OVER:
        raise IllegalAction("The round is over.")
    if FOLD in player.bets:
        raise IllegalAction("You have folded.")
    if not state.waits_for(player):
        raise IllegalAction("You have made this bet. The cards turn once everyone has decided.")
    if player.face_down:
        raise IllegalAction("Turn both of your cards first.")
    legal = legal_actions(player.bets, player.stakes.budget)
    if action not in legal:
        reason = "cover that" if state.stage == OVER - 1 else "leave enough for the later bets"
        raise IllegalAction(f"Your chips would not {reason}. The most you can bet is {legal[-1]}x.")

    clocked = (*player.by_clock, state.stage) if by_clock else player.by_clock
    decided = replace(player, bets=(*player.bets, action), by_clock=clocked)
    state = _with_player(state, player, decided)
    while state.stage < OVER and not any(map(state.waits_for, state.players)):
        state = replace(state, stage=state.stage + 1)
    if state.stage < OVER:
        return state
    return replace(state, players=tuple(_settled(state, player) for player in state.players))


def timeout_action(state: State, seat: int) -> int:
    return clock_action(state.player(seat).hole, state.cross[: FACE_UP[state.stage]])


def clock_action(hole: Sequence[Card], up: Sequence[Card]) -> int:
    """Bet 1x on a hand that already pays or pushes, and otherwise fold."""
    best = max(outcome_of((*hole, *up[:2])), outcome_of((*hole, *up[2:4])))
    return FOLD if best is Outcome.NOTHING else 1


def _with_player(state: State, old: Player, new: Player) -> State:
    return replace(state, players=tuple(new if p is old else p for p in state.players))


def _settled(state: State, player: Player) -> Player:
    ante, bonus = player.stakes.ante, player.stakes.bonus
    settlement = pay(state.rules, player.hole, state.cross, ante, player.bets, bonus)
    return replace(player, settlement=settlement)
