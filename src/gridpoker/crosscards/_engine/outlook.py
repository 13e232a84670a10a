"""What follows a move, for a review to tell: the worth of the cards kept, and the play to come."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gridpoker.crosscards._engine.compiled_game import CompiledGame
from gridpoker.crosscards._engine.kernels.choose import static_value
from gridpoker.crosscards._engine.kernels.state import POINT
from gridpoker.crosscards._engine.levels import ROLLOUT, Level
from gridpoker.crosscards._engine.sequel import Scored, Sequel
from gridpoker.crosscards._engine.thinking import best_move
from gridpoker.crosscards._rules.view import View

# The average of this many replies is good to about two points.
_SAMPLES = 200
# Playing to the end of the game takes several times as long as a round.
_SAMPLES_TO_THE_END = 100


def kept_worth(view: View, moves: Sequence[Scored]) -> list[float]:
    """The learnt worth, in points, of the cards that each move leaves in the rack."""
    compiled = CompiledGame.of(view)
    compiled.ranked(ROLLOUT)
    values = (static_value(compiled.work, compiled.game, compiled.encode(*m)[0]) for m in moves)
    return [value / POINT - score for value, (_, score) in zip(values, moves, strict=True)]


def sampled_sequel(view: View, move: Scored, seed: int, *, to_the_end: bool) -> Sequel:
    """Play on for a round, or to the end, against racks that only the `seed` decides."""
    compiled = CompiledGame.of(view)
    compiled.ranked(ROLLOUT)
    game, first, rng = compiled.game, compiled.encode(*move)[0], np.random.default_rng(seed)
    root, me, players = compiled.games[:1].copy(), int(game["turn"]), int(game["players"])
    others = [game["racks"][seat, : game["held"][seat]] for seat in range(players) if seat != me]
    hidden = [game["bag"][: game["in_bag"]], *others]
    unseen, cuts = np.concatenate(hidden), np.cumsum([len(cards) for cards in hidden])[:-1]
    samples = _SAMPLES_TO_THE_END if to_the_end else _SAMPLES
    replies, totals = [], np.zeros(players)
    for _ in range(samples):
        compiled.games[:1] = root
        for cards, dealt in zip(hidden, np.split(rng.permutation(unseen), cuts), strict=True):
            cards[:] = dealt
        game["random"] = rng.integers(1 << 62)
        compiled.play(first)
        turns = 0
        while not game["over"] and (to_the_end or turns < players):
            chosen = compiled.ranked(ROLLOUT)[:1]
            if not turns:
                replies.append((compiled.decode(chosen)[0], int(chosen["score"][0])))
            compiled.play(chosen[0])
            turns += 1
        totals += game["scores"][:players] - root["scores"][0, :players]
    means = (totals / samples).tolist()
    own = means.pop(me) - move[1]
    return Sequel(tuple(replies), own, sum(means) / len(means))


def endgame_sequel(view: View, move: Scored, level: Level) -> Sequel:
    """The best play that the level finds for both sides, from a move to the end of the game."""
    compiled = CompiledGame.of(view)
    compiled.ranked(ROLLOUT)
    game, thorough = compiled.game, replace(level, endgame_budget=level.analysis_budget)
    me, before, line = int(game["turn"]), game["scores"].copy(), []
    compiled.play(compiled.encode(*move)[0])
    while not game["over"]:
        chosen = best_move(compiled, thorough)
        line.append((compiled.decode(chosen)[0], int(chosen["score"][0])))
        compiled.play(chosen[0])
    gains = (game["scores"] - before).tolist()
    return Sequel(tuple(line), gains[me] - move[1], gains[1 - me])
