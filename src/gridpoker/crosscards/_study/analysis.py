"""The engine's opinion of a position: its best moves, and what each is worth."""

from dataclasses import dataclass

from gridpoker._core.jobs import chunk_seed
from gridpoker.crosscards._engine.computer import require_turn
from gridpoker.crosscards._engine.levels import LADDER, STRONG, Method, level_named
from gridpoker.crosscards._engine.moves import as_even_game, cards_and_squares
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.position import Position
from gridpoker.crosscards._rules.tiles import Rack
from gridpoker.crosscards._rules.view import View
from gridpoker.errors import BadInput

MOST_CHOICES = 12


@dataclass(frozen=True)
class Choice:
    """A move, with the cards that it `keeps`, and the points by which it is `behind` the best.

    `wins` is the mover's estimated chance of winning, in a game of two at level 8 or 9.
    """

    move: Move
    text: str
    score: int
    keeps: Rack
    behind: float
    wins: float | None

    def __repr__(self) -> str:
        return f"<Choice {self.text} for {self.score}, {self.behind:.1f} behind>"


@dataclass(frozen=True)
class Analysis:
    """The best moves in order; and the move that was `played`, if one was asked about.

    It is `proven` when an endgame search has followed every line that could matter.
    """

    choices: tuple[Choice, ...]
    method: Method
    proven: bool
    played: Choice | None = None


def analyse(
    subject: View | Position,
    played: Move | str | None = None,
    *,
    count: int = 5,
    level: int = 9,
    seed: int = 0,
) -> Analysis:
    """The best `count` moves, by level 7, 8 or 9, and how the move `played` compares.

    A position is taken as a game of two with level scores, where all that is not on the board or
    in the rack is in the other rack or the bag.
    """
    from gridpoker.crosscards._engine.compiled_game import CompiledGame
    from gridpoker.crosscards._engine.thinking import rank_moves

    view = as_even_game(subject) if isinstance(subject, Position) else subject
    require_turn(view)
    require_analysis_level(level)
    if not 1 <= count <= MOST_CHOICES:
        raise BadInput(f"Ask for 1 to {MOST_CHOICES} moves, not {count}.")
    if view.rack_sizes.count(0) > len(view.resignations):
        raise BadInput("The game is over here, as a player has no cards left.")
    position = view.position
    asked = None if played is None else _checked(view, position.move(played))
    compiled = CompiledGame.of(view)
    compiled.seed(chunk_seed(seed))
    ranking = rank_moves(compiled, LADDER[level], count, asked)
    moves, best = compiled.decode(ranking.moves), ranking.values[ranking.order[0]]

    def choice(index: int) -> Choice:
        move = moves[index]
        return Choice(
            move=move,
            text=position.write(move),
            score=int(ranking.moves["score"][index]),
            keeps=view.rack.without(move.tiles),
            behind=round(float(best - ranking.values[index]), 1),
            wins=None if ranking.wins is None else round(float(ranking.wins[index]), 3),
        )

    distinct: dict[object, int] = {}
    for index in ranking.order.tolist():
        distinct.setdefault(cards_and_squares(moves[index]), index)
    choices = tuple(map(choice, list(distinct.values())[:count]))
    return Analysis(choices, ranking.method, ranking.proven, choice(0) if asked else None)


def require_analysis_level(level: int) -> None:
    if level_named(level) not in LADDER[LADDER.index(STRONG) :]:
        raise BadInput(f"Analysis is by level 7, 8 or 9, not {level}.")


def _checked(view: View, move: Move) -> tuple[Move, int]:
    if move.thrown and not view.can_exchange:
        raise BadInput(f"An exchange needs 8 cards in the bag, and it holds {view.bag}.")
    return move, view.position.score(move).total
