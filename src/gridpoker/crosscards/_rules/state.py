"""A whole game: the deal, turns, draws and the end."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random

from gridpoker._core.chance import Chance
from gridpoker._core.game import Forfeit
from gridpoker._core.integers import plain
from gridpoker._core.remembered import remembered
from gridpoker.crosscards._rules.board import Board, draw
from gridpoker.crosscards._rules.ending import (
    cut_short,
    ending_of,
    next_player,
    quiet_turns,
    still_in,
    winners_of,
)
from gridpoker.crosscards._rules.move import PASS, Move
from gridpoker.crosscards._rules.notation import write_run
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.position import Play, Position
from gridpoker.crosscards._rules.tiles import RACK_SIZE, Rack, Tile, names
from gridpoker.crosscards._rules.view import EXCHANGE_MINIMUM, Ending, Resignation, Turn, View
from gridpoker.errors import BadInput, IllegalAction

MIN_PLAYERS, MAX_PLAYERS = 2, 4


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
    resignations: tuple[Resignation, ...] = ()
    # What a record says before the first turn.
    note: str = field(default="", compare=False)

    @staticmethod
    def new(players: int = 2, rules: Rules | None = None, seed: int | None = None) -> Game:
        """Shuffle and deal. The same seed gives the same deal."""
        return deal(rules or Rules(), range(players), Random(plain(seed)))

    @staticmethod
    def of(view: View) -> Game:
        """The game behind a view of a finished one, where nothing is hidden."""
        if view.ending is None:
            raise IllegalAction("The game is not over yet.")
        racks = view.ending.racks
        bag = view.board.rest_of_deck(*racks)
        return Game(
            view.board,
            racks,
            bag,
            view.seats,
            view.turns,
            view.ending,
            view.resignations,
            view.note,
        )

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def to_move(self) -> int | None:
        if self.ending:
            return None
        last = self.turns[-1].player if self.turns else -1
        if self.resignations:
            return next_player(last, playing(self))
        return (last + 1) % len(self.racks)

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
        """The highest scorers among those still in; none in a live game or one that nobody won."""
        return winners_of(self.ending, self.scores, self.resignations)

    def play(self, move: Move | Play | str, chance: Chance | None = None) -> Game:
        """Make a move. `chance` shuffles the bag after an exchange; left out, the deal decides."""
        player = self._mover()
        position = Position(self.board, self.racks[player])
        move = position.move(move)
        if move.thrown and len(self.bag) < EXCHANGE_MINIMUM:
            raise IllegalAction(
                f"An exchange needs {EXCHANGE_MINIMUM} cards in the bag, "
                f"and it holds {len(self.bag)}."
            )
        if any(tile is not tile.in_rack for tile in move.thrown):
            raise IllegalAction("A joker has no name until it is played. Throw it back as ?.")
        score = position.score(move)
        tiles = move.tiles
        count = len(tiles)
        if count and self.resignations:
            # A rack that went back into an empty bag lets the short racks fill up again.
            count += RACK_SIZE - len(position.rack)
        rack = Rack([*position.rack.without(tiles), *self.bag[:count]])
        bag = [*self.bag[count:], *move.thrown]
        if move.thrown:
            (chance or Random("".join(names(bag)))).shuffle(bag)
        if score.hands:
            line = score.hands[0]
            run = tuple(zip(line.squares, line.tiles, strict=True))
            text, hand = write_run(run, move), line.hand
        else:
            text, hand = position.write(move), None
        turn = Turn(player, position.rack, move, text, score.total, len(move.thrown), hand)
        racks = (*self.racks[:player], rack, *self.racks[player + 1 :])
        turns = (*self.turns, turn)
        board = self.board.placing(move.placed)
        ending = ending_of(racks, turns, self.resignations)
        return Game(
            board, racks, tuple(bag), self.seats, turns, ending, self.resignations, self.note
        )

    def before(self, turn: int) -> Game:
        """The game after that many turns, as the next mover found it, but for the bag's order."""
        if not 0 <= turn <= len(self.turns):
            raise BadInput(f"The game has {len(self.turns)} turns, so none is number {turn}.")
        if turn == len(self.turns):
            return self
        racks = next(islice(earlier_racks(self), len(self.turns) - turn - 1, None))
        board = self.board.placing((s, None) for t in self.turns[turn:] for s, _ in t.move.placed)
        bag = board.rest_of_deck(*racks)
        resignations = tuple(each for each in self.resignations if each.turn <= turn)
        earlier = Game(
            board, racks, bag, self.seats, self.turns[:turn], None, resignations, self.note
        )
        return shuffled(earlier, Random(turn))

    def view(self, player: int | None) -> View:
        """All that one player may know, or with `None` a spectator."""
        if player is not None and not 0 <= player < len(self.racks):
            raise BadInput(f"The players are numbered from 0 to {len(self.racks) - 1}.")
        passes, idle = quiet_turns(self.turns, playing(self))
        turns = [t if self.ending or t.player == player else _public(t) for t in self.turns]
        return View(
            board=self.board,
            player=player,
            rack=Rack() if player is None else self.racks[player],
            to_move=self.to_move,
            scores=self.scores,
            rack_sizes=tuple(map(len, self.racks)),
            bag=len(self.bag),
            turns=tuple(turns),
            passes=passes,
            idle=idle,
            ending=self.ending,
            seats=self.seats,
            resignations=tuple(
                each if self.ending or each.player == player else replace(each, rack=None)
                for each in self.resignations
            ),
            note=self.note if self.ending else "",
        )

    def _mover(self) -> int:
        if (player := self.to_move) is None:
            raise IllegalAction("The game is over.")
        return player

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


def playing(game: Game) -> list[int]:
    """The players who have not resigned."""
    return still_in(len(game.racks), game.resignations)


def time_out(game: Game) -> Game:
    """Pass for the player to move, and mark the pass as the clock's."""
    passed = game.play(PASS)
    return replace(passed, turns=(*game.turns, replace(passed.turns[-1], by_clock=True)))


def resign(game: Game, player: int, chance: Chance, how: Forfeit = "resigned") -> Game:
    """Take a player out, on their turn or off it, and shuffle their rack into the bag."""
    _require_still_in(game, player)
    rack = game.racks[player]
    racks = (*game.racks[:player], Rack(), *game.racks[player + 1 :])
    gone = (*game.resignations, Resignation(player, len(game.turns), rack, how))
    ending = ending_of(racks, game.turns, gone)
    game = replace(game, racks=racks, bag=(*game.bag, *rack), ending=ending, resignations=gone)
    return shuffled(game, chance)


def abandon(game: Game) -> Game:
    """End the game as it stands, with no winner."""
    if game.over:
        raise IllegalAction("The game is over.")
    return replace(game, ending=cut_short("abandoned", game.racks))


def take_back(game: Game, player: int, chance: Chance) -> Game:
    """Undo the player's last turn and all since. Whoever has resigned meanwhile stays out."""
    _require_still_in(game, player)
    own = [at for at, turn in enumerate(game.turns) if turn.player == player]
    if not own:
        raise IllegalAction("You have no move to take back.")
    earlier = shuffled(game.before(own[-1]), chance)
    for later in game.resignations[len(earlier.resignations) :]:
        earlier = resign(earlier, later.player, chance, later.how)
    return earlier


def _require_still_in(game: Game, player: int) -> None:
    if game.over:
        raise IllegalAction("The game is over.")
    if player not in playing(game):
        raise IllegalAction("That player is out of the game.")


def earlier_racks(game: Game) -> Iterator[tuple[Rack, ...]]:
    """Everyone's rack as each turn began, from the last turn back to the first."""
    racks = list(game.racks)
    for number, turn in reversed(list(enumerate(game.turns))):
        for resignation in game.resignations:
            if resignation.turn == number + 1:
                racks[resignation.player] = resignation.rack or Rack()
        racks[turn.player] = turn.rack or Rack()
        yield tuple(racks)


@remembered
def _public(turn: Turn) -> Turn:
    if turn.thrown_count:
        return Turn(turn.player, None, PASS, f"-{turn.thrown_count}", 0, turn.thrown_count)
    return Turn(turn.player, None, turn.move, turn.text, turn.score, 0, turn.hand, turn.by_clock)
