"""A whole game: the deal, turns, draws and the end."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random

from gridpoker._core.chance import Chance
from gridpoker.crosscards._rules.board import Board, draw
from gridpoker.crosscards._rules.move import PASS, Move
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.position import Play, Position
from gridpoker.crosscards._rules.tiles import RACK_SIZE, Rack, Tile, names
from gridpoker.crosscards._rules.view import EXCHANGE_MINIMUM, Ending, EndReason, Turn, View
from gridpoker.errors import BadInput, IllegalAction

MIN_PLAYERS, MAX_PLAYERS = 2, 4
IDLE_ROUNDS = 6


@dataclass(frozen=True, repr=False)
class Game:
    """A game with all its secrets. Players are numbered in the order of play, from 0.

    It never changes: `play` returns the next one. Cards are drawn from the front of the `bag`.
    """

    board: Board
    racks: tuple[Rack, ...]
    bag: tuple[Tile, ...]
    seats: tuple[int, ...]
    turns: tuple[Turn, ...] = ()
    ending: Ending | None = None

    @staticmethod
    def new(players: int = 2, rules: Rules | None = None, seed: int | None = None) -> Game:
        """Shuffle and deal. The same seed gives the same deal."""
        return deal(rules or Rules(), range(players), Random(seed))

    @staticmethod
    def of(view: View) -> Game:
        """The game behind a view of a finished one, where nothing is hidden."""
        if view.ending is None:
            raise IllegalAction("The game is not over yet.")
        racks = view.ending.racks
        bag = view.board.rest_of_deck(*racks)
        return Game(view.board, racks, bag, view.seats, view.turns, view.ending)

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def to_move(self) -> int | None:
        return None if self.ending else len(self.turns) % len(self.racks)

    @property
    def position(self) -> Position:
        """The board and the rack of the player to move."""
        return Position(self.board, self.racks[self._mover()])

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's total, with the racks counted once the game is over."""
        totals = list(self.ending.adjustments) if self.ending else [0] * len(self.racks)
        for turn in self.turns:
            totals[turn.player] += turn.score
        return tuple(totals)

    @property
    def winners(self) -> tuple[int, ...]:
        """The players with the highest total; none until the game is over."""
        scores = self.scores
        return tuple(p for p, score in enumerate(scores) if self.over and score == max(scores))

    def play(self, move: Move | Play | str, chance: Chance | None = None) -> Game:
        """Make a move. `chance` shuffles the bag after an exchange; left out, the deal decides."""
        player, position = self._mover(), self.position
        move = position.move(move)
        if move.thrown and len(self.bag) < EXCHANGE_MINIMUM:
            raise IllegalAction(
                f"An exchange needs {EXCHANGE_MINIMUM} cards in the bag, "
                f"and it holds {len(self.bag)}."
            )
        if any(tile is not tile.in_rack for tile in move.thrown):
            raise IllegalAction("A joker has no name until it is played. Throw it back as ?.")
        score = position.score(move)
        count = len(move.tiles)
        rack = Rack([*position.rack.without(move.tiles), *self.bag[:count]])
        bag = [*self.bag[count:], *move.thrown]
        if move.thrown:
            (chance or Random("".join(names(bag)))).shuffle(bag)
        text, hand = position.write(move), score.hands[0].hand if score.hands else None
        turn = Turn(player, position.rack, move, text, score.total, len(move.thrown), hand)
        racks = (*self.racks[:player], rack, *self.racks[player + 1 :])
        turns = (*self.turns, turn)
        board = self.board.placing(move.placed)
        return Game(board, racks, tuple(bag), self.seats, turns, _ending(racks, turns))

    def before(self, turn: int) -> Game:
        """The game as it stood after that many turns. The bag's order is not kept."""
        if not 0 <= turn <= len(self.turns):
            raise BadInput(f"The game has {len(self.turns)} turns, so none is number {turn}.")
        if turn == len(self.turns):
            return self
        racks = list(self.racks)
        for undone in reversed(self.turns[turn:]):
            racks[undone.player] = undone.rack or Rack()
        board = self.board.placing((s, None) for t in self.turns[turn:] for s, _ in t.move.placed)
        earlier = Game(
            board, tuple(racks), board.rest_of_deck(*racks), self.seats, self.turns[:turn]
        )
        return shuffled(earlier, Random(turn))

    def view(self, player: int | None) -> View:
        """All that one player may know, or with `None` a spectator."""
        if player is not None and not 0 <= player < len(self.racks):
            raise BadInput(f"The players are numbered from 0 to {len(self.racks) - 1}.")
        return View(
            board=self.board,
            player=player,
            rack=Rack() if player is None else self.racks[player],
            to_move=self.to_move,
            scores=self.scores,
            rack_sizes=tuple(map(len, self.racks)),
            bag=len(self.bag),
            turns=tuple(t if self.ending or t.player == player else _public(t) for t in self.turns),
            passes=_in_a_row(self.turns, _is_pass),
            idle=_in_a_row(self.turns, _is_idle),
            ending=self.ending,
            seats=self.seats,
        )

    def _mover(self) -> int:
        if self.to_move is None:
            raise IllegalAction("The game is over.")
        return self.to_move

    def __repr__(self) -> str:
        stage = "over" if self.over else f"player {self.to_move} to move"
        return f"<Game: {len(self.turns)} turns, scores {self.scores}, {stage}>"

    def _repr_svg_(self) -> str:
        return draw(self.board, () if self.over else self.position.rack)


def deal(rules: Rules, seats: Iterable[int], chance: Chance) -> Game:
    """A new game for these seats, in their order of play."""
    seats = tuple(seats)
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        raise BadInput(f"CrossCards is for {MIN_PLAYERS} to {MAX_PLAYERS} players.")
    bag = list(rules.layout.deck)
    chance.shuffle(bag)
    racks = tuple(Rack(bag[RACK_SIZE * p : RACK_SIZE * (p + 1)]) for p in range(len(seats)))
    return Game(Board.empty(rules), racks, tuple(bag[RACK_SIZE * len(seats) :]), seats)


def shuffled(game: Game, chance: Chance) -> Game:
    bag = list(game.bag)
    chance.shuffle(bag)
    return replace(game, bag=tuple(bag))


def _ending(racks: tuple[Rack, ...], turns: tuple[Turn, ...]) -> Ending | None:
    reason: EndReason
    if not all(racks):
        reason = "out"
    elif _in_a_row(turns, _is_pass) >= len(racks):
        reason = "passes"
    elif _in_a_row(turns, _is_idle) >= IDLE_ROUNDS * len(racks):
        reason = "idle"
    else:
        return None
    left = sum(rack.value for rack in racks)
    return Ending(reason, racks, tuple(-rack.value if rack else left for rack in racks))


def _in_a_row(turns: Sequence[Turn], test: Callable[[Turn], bool]) -> int:
    return len(list(takewhile(test, reversed(turns))))


def _is_idle(turn: Turn) -> bool:
    return not turn.move.placed


def _is_pass(turn: Turn) -> bool:
    return not turn.move.tiles


def _public(turn: Turn) -> Turn:
    if turn.thrown_count:
        return Turn(turn.player, None, PASS, f"-{turn.thrown_count}", 0, turn.thrown_count)
    return Turn(turn.player, None, turn.move, turn.text, turn.score, hand=turn.hand)
