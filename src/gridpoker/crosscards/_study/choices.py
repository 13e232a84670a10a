"""The engine's best moves in a position, and what each is worth."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gridpoker._core.jobs import chunk_seed
from gridpoker.crosscards._engine.levels import Level, Method
from gridpoker.crosscards._engine.moves import cards_and_squares, distinct
from gridpoker.crosscards._engine.sequel import Scored
from gridpoker.crosscards._rules.mirrors import images, mirrors_of
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.position import Play
from gridpoker.crosscards._rules.tiles import Rack
from gridpoker.crosscards._rules.view import View


@dataclass(frozen=True)
class Choice:
    """A move, with the cards that it `keeps`, and the points by which it is `behind` the best.

    `wins` is the mover's estimated chance of winning, in a game of two at level 8 or 9.
    `mirrors` are the moves that are the same but for a turn or a flip of the board.
    In an endgame, the best move and the one played have the `line` of play that follows them, and
    the mover's `lead` at its end.
    """

    move: Move
    text: str
    score: int
    keeps: Rack
    behind: float
    wins: float | None
    mirrors: tuple[str, ...] = ()
    line: tuple[Play, ...] = field(default=(), compare=False)
    lead: int | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        return f"<Choice {self.text} for {self.score}, {self.behind:.1f} behind>"


class Ranked(NamedTuple):
    choices: list[Choice]
    played: Choice | None
    method: Method
    proven: bool


def ranked(
    view: View, level: Level, count: int, played: Scored | None, seed: int, followed: int
) -> Ranked:
    """The best `count` moves. No count changes the first `followed`, or the one played."""
    found = _ranked(view, level, count, played, seed, followed)
    if found.method != "endgame" or count == followed:
        return found
    # A search for fewer moves gets further on its budget, so it has the last word on those.
    surer = _ranked(view, level, followed, played, seed, followed)
    known, least = {cards_and_squares(c.move) for c in surer.choices}, surer.choices[-1].behind
    others = [
        surer.played
        if surer.played and choice.move == surer.played.move
        else replace(choice, behind=max(choice.behind, least))
        for choice in found.choices
        if cards_and_squares(choice.move) not in known
    ]
    others.sort(key=lambda choice: choice.behind)
    return surer._replace(choices=[*surer.choices, *others][:count])


def _ranked(
    view: View, level: Level, count: int, played: Scored | None, seed: int, followed: int
) -> Ranked:
    from gridpoker.crosscards._engine.compiled_game import CompiledGame
    from gridpoker.crosscards._engine.thinking import rank_moves

    position, mirrors, compiled = view.position, mirrors_of(view.board), CompiledGame.of(view)
    compiled.seed(chunk_seed(seed))
    ranking = rank_moves(compiled, level, count, played, mirrors, followed)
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
            mirrors=tuple(map(position.write, images(move, mirrors)[1:])),
        )

    order = ranking.order.tolist()
    listed = distinct([moves[index] for index in order], mirrors)[:count]
    choices = [choice(order[place]) for place in listed]
    return Ranked(choices, choice(0) if played else None, ranking.method, ranking.proven)
