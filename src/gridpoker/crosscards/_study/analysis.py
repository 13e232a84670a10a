"""The engine's opinion of a position: its best moves, and why another falls short of them."""

from dataclasses import dataclass, replace

from gridpoker._core.jobs import chunk_seed
from gridpoker.crosscards._engine.computer import require_turn
from gridpoker.crosscards._engine.levels import LADDER, STRONG, Method, level_named
from gridpoker.crosscards._engine.moves import as_even_game
from gridpoker.crosscards._engine.sequel import Scored, Sequel
from gridpoker.crosscards._rules.ending import still_in
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.notation import write_move
from gridpoker.crosscards._rules.position import Play, Position
from gridpoker.crosscards._rules.view import View
from gridpoker.crosscards._study.choices import Choice, ranked
from gridpoker.crosscards._study.explanation import Explanation, explain
from gridpoker.errors import BadInput

MOST_CHOICES = 12
# Values are estimates, so a move that is less than this many points behind is as good as the best.
AS_GOOD = 2


@dataclass(frozen=True)
class Analysis:
    """The best moves in order; and the move that was `played`, if one was asked about.

    It is `proven` when an endgame search has followed every line that could matter.
    `why` explains a played move that is not as good as the best.
    """

    choices: tuple[Choice, ...]
    method: Method
    proven: bool
    played: Choice | None = None
    why: Explanation | None = None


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
    view = as_even_game(subject) if isinstance(subject, Position) else subject
    return analyse_turn(view, played, count, level, seed, followed=count)


def analyse_turn(
    view: View, move: Move | str | None, count: int, level: int, seed: int, *, followed: int
) -> Analysis:
    """With the same number of moves `followed`, the grade is the same for any `count`."""
    require_turn(view)
    require_analysis(level, count)
    if view.rack_sizes.count(0) > len(view.resignations):
        raise BadInput("The game is over here, as a player has no cards left.")
    asked = None if move is None else _checked(view, view.position.move(move))
    choices, played, method, proven = ranked(view, LADDER[level], count, asked, seed, followed)
    lines = None
    if method == "endgame":
        best, played, lines = _with_lines(view, choices[0], played, level)
        choices = [best, *(played if played and c == played else c for c in choices[1:])]
    why = None
    if played and played.behind >= AS_GOOD:
        replies_seed, looked_ahead = chunk_seed(seed, "replies"), method != "static"
        why = explain(view, played, choices[0], replies_seed, lines, looked_ahead=looked_ahead)
    return Analysis(tuple(choices), method, proven, played, why)


def require_analysis(level: int, count: int) -> None:
    if level_named(level) not in LADDER[LADDER.index(STRONG) :]:
        raise BadInput(f"Analysis is by level 7, 8 or 9, not {level}.")
    if not 1 <= count <= MOST_CHOICES:
        raise BadInput(f"Ask for 1 to {MOST_CHOICES} moves, not {count}.")


def _checked(view: View, move: Move) -> Scored:
    if move.thrown and not view.can_exchange:
        raise BadInput(f"An exchange needs 8 cards in the bag, and it holds {view.bag}.")
    return move, view.position.score(move).total


def _with_lines(
    view: View, best: Choice, played: Choice | None, level: int
) -> tuple[Choice, Choice | None, tuple[Sequel, Sequel] | None]:
    """Both moves of an endgame with their lines of play, and what follows each if they differ."""
    shown_best, after_best = _played_out(view, best, level)
    if played is None or played.move == best.move:
        return shown_best, played and shown_best, None
    shown, after = _played_out(view, played, level)
    # A search that was cut short may value a move otherwise than its line, which would mislead.
    if (shown_best.lead or 0) - (shown.lead or 0) != played.behind:
        return best, played, (after, after_best)
    return shown_best, shown, (after, after_best)


def _played_out(view: View, choice: Choice, level: int) -> tuple[Choice, Sequel]:
    """An endgame's move with its line of play."""
    from gridpoker.crosscards._engine.outlook import endgame_sequel

    sequel = endgame_sequel(view, (choice.move, choice.score), LADDER[level])
    board, line = view.board.placing(choice.move.placed), []
    for move, score in sequel.moves:
        line.append(Play(move, write_move(board, move), score))
        board = board.placing(move.placed)
    playing = still_in(len(view.scores), view.resignations)
    lead = sum(view.scores[player] * (1 if player == view.player else -1) for player in playing)
    lead += choice.score + round(sequel.own - sequel.rivals)
    return replace(choice, line=tuple(line), lead=lead), sequel
